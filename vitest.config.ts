import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["tools/pack/lua-shims.ts"],
    // Tests assert counts and modelled times. These limits only end a hang, and leave room for a first build.
    testTimeout: 1_200_000,
    hookTimeout: 1_200_000,
  },
});

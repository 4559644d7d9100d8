import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["tools/pack/lua-shims.ts"],
    // Tests assert counts and modelled times. These limits only end a hang, and leave room for a first build.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});

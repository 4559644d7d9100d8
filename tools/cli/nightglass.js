#!/usr/bin/env node
// The `nightglass` command. Plain JavaScript, so that Node runs it as it is.
import { join } from "node:path";
import { bundleForNode, importBundle } from "../pack/node-bundle.js";
import { PROJECT_ROOT } from "../pack/project.js";
import { installMissing } from "./install.js";

// Every failure ends here, as one message. NIGHTGLASS_DEBUG=1 shows the stack trace instead.
process.on("uncaughtException", (error) => {
  const message = error instanceof Error ? error.message : String(error);
  console.error(process.env.NIGHTGLASS_DEBUG === "1" ? error : `error: ${message}`);
  process.exit(1);
});

installMissing(process.argv[2] === "check");
await importBundle(await bundleForNode(join(PROJECT_ROOT, "tools", "cli", "main.ts")));

#!/usr/bin/env node
// The `nightglass` command. Plain JavaScript, so that Node runs it as it is.
import { join } from "node:path";
import { bundleForNode, importBundle } from "../pack/node-bundle.js";
import { PROJECT_ROOT } from "../pack/project.js";
import { exitWithMessage } from "./failure.js";
import { installMissing } from "./install.js";

process.on("uncaughtException", exitWithMessage);
installMissing(["check", "bench"].includes(process.argv[2]));
await importBundle(await bundleForNode(join(PROJECT_ROOT, "tools", "cli", "main.ts")));

/** Starts to replace the folder that it is given, and dies before it can finish or tidy up. */
import { replaceFolder } from "../../../tools/pack/write-bundle";

replaceFolder(process.argv[2], () => process.exit(9));

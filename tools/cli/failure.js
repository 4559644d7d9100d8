/**
 * Ends the process with one message. Set NIGHTGLASS_DEBUG=1 to see the stack trace instead.
 * @param {unknown} error
 * @returns {never}
 */
export function exitWithMessage(error) {
  const message = error instanceof Error ? error.message : String(error);
  console.error(process.env.NIGHTGLASS_DEBUG === "1" ? error : `error: ${message}`);
  process.exit(1);
}

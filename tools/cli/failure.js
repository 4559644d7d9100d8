/**
 * Every failure ends here, as one message. NIGHTGLASS_DEBUG=1 shows the stack trace instead.
 * @param {unknown} error
 * @returns {never}
 */
export function exitWithMessage(error) {
  const message = error instanceof Error ? error.message : String(error);
  console.error(process.env.NIGHTGLASS_DEBUG === "1" ? error : `error: ${message}`);
  process.exit(1);
}

/** The text after `name=` in the launch arguments. */
function launchArgument(name: string): string | undefined {
  const prefix = `${name}=`;
  const argument = (playdate.argv ?? []).find((each) => each.startsWith(prefix));
  return argument === undefined ? undefined : string.sub(argument, prefix.length + 1);
}

/** Far past any world, and still safe in int32 arithmetic. */
const LIMIT = 1 << 29;

/** The whole numbers, with commas between, of the launch argument `name`. */
export function launchNumbers(name: string, count: number): number[] | undefined {
  const text = launchArgument(name);
  if (text === undefined) return undefined;
  const numbers: number[] = [];
  for (const part of text.split(",")) {
    const value = tonumber(part);
    if (value !== undefined) numbers.push(Math.floor(Math.max(-LIMIT, Math.min(LIMIT, value))));
  }
  if (numbers.length !== count)
    throw `the launch argument ${name}=${text} should be ${count} numbers with commas between`;
  return numbers;
}

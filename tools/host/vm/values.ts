import type { Arguments } from "./arguments";

/** A Lua value as plain data. A table with the keys 1 to n, or none, is an array; functions and objects are left out. */
export type LuaData = undefined | boolean | number | string | LuaData[] | { [key: string]: LuaData };

/** A number that Lua must see as a float even when it is whole. */
export class LuaFloat {
  constructor(readonly value: number) {}
}

/** Several return values. */
export class Results {
  readonly values: readonly LuaValue[];

  constructor(...values: LuaValue[]) {
    this.values = values;
  }
}

/** A Lua value that the host keeps, such as a function to call later. */
export class LuaReference {
  constructor(readonly reference: number) {}
}

/** Something of the host's that Lua holds as userdata. */
export abstract class HostObject {
  /** The name under which its methods were defined. */
  abstract readonly className: string;

  /** Called once Lua has collected it. */
  finalize?(): void;
}

/** A function that Lua can call. Whatever it throws stops the program: `pcall` cannot hide a broken rule. */
export type Native = ((args: Arguments) => LuaValue | Results) | ((args: Arguments) => void);

export interface LuaRecord {
  readonly [key: string]: LuaValue;
}

/** What the host can hand to Lua. Text becomes UTF-8, and bytes become a string. */
export type LuaValue =
  | undefined
  | null
  | boolean
  | number
  | string
  | Uint8Array
  | LuaFloat
  | LuaReference
  | HostObject
  | Native
  | readonly LuaValue[]
  | LuaRecord;

/** The program stopped. The traceback lists the calls that led there, innermost first. */
export class LuaError extends Error {
  constructor(
    message: string,
    readonly traceback: string = "",
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

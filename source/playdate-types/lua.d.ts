// The parts of Lua's own library that the game calls. Positions count from 1, strings are bytes.

/** @noSelf */
interface LuaStringLibrary {
  byte(text: string, position: number): number;
  byte(text: string, first: number, last: number): LuaMultiReturn<number[]>;
  char(...bytes: number[]): string;
  sub(text: string, first: number, last?: number): string;
  rep(text: string, count: number): string;
  format(format: string, ...values: (number | string)[]): string;
  pack(format: string, ...values: (number | string)[]): string;
  /** For formats of numbers: gives the values, then the position after them. */
  unpack(format: string, bytes: string, position?: number): LuaMultiReturn<number[]>;
}

/** @noSelf */
interface LuaTableLibrary {
  unpack<T>(list: readonly T[], first?: number, last?: number): LuaMultiReturn<T[]>;
  concat(list: readonly (number | string)[], separator?: string): string;
}

declare const string: LuaStringLibrary;
declare const table: LuaTableLibrary;
declare const math: { sin(this: void, radians: number): number };

declare function print(this: void, ...values: unknown[]): void;
declare function tonumber(this: void, text: string): number | undefined;
declare function ipairs<T>(this: void, list: readonly T[]): LuaIterable<LuaMultiReturn<[number, T]>>;
declare function pairs<T>(this: void, list: readonly T[]): LuaIterable<LuaMultiReturn<[number, T]>>;
declare function pcall<Arguments extends unknown[], Result>(
  this: void,
  action: (this: void, ...values: Arguments) => Result,
  ...values: Arguments
): LuaMultiReturn<[true, Result] | [false, string]>;

/** Kilobytes of Lua memory in use, as a float. Pixels are not counted. */
declare function collectgarbage(this: void, option: "count"): number;
declare function collectgarbage(this: void, option: "collect" | "step"): void;

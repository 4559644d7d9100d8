import type { LuaStack } from "./lua-stack";
import type { HostObject, LuaData, LuaReference } from "./values";

/** The arguments of a native call, counted from 1, with `self` first in a method. Nothing is coerced. */
export class Arguments {
  constructor(readonly stack: LuaStack) {}

  get count(): number {
    return this.stack.top;
  }

  isAbsent(position: number): boolean {
    return this.stack.typeAt(position) === "nil";
  }

  isText(position: number): boolean {
    return this.stack.typeAt(position) === "string";
  }

  /** A whole float is accepted, since every way of rounding agrees on it. */
  integer(position: number): number {
    const { lua, state } = this.stack;
    if (lua.lua_isinteger(state, position)) return lua.lua_tointegerx(state, position, 0);
    const value = this.number(position);
    if (value !== (value | 0)) throw this.mismatch(position, "a whole number", String(value));
    return value;
  }

  integerBetween(position: number, least: number, most: number): number {
    return this.checkRange(position, this.integer(position), least, most);
  }

  number(position: number): number {
    this.expect(position, "number");
    return this.stack.numberAt(position);
  }

  numberBetween(position: number, least: number, most: number): number {
    return this.checkRange(position, this.number(position), least, most);
  }

  boolean(position: number): boolean {
    this.expect(position, "boolean");
    return this.stack.dataAt(position) === true;
  }

  text(position: number): string {
    this.expect(position, "string");
    return this.stack.textAt(position);
  }

  bytes(position: number): Uint8Array {
    this.expect(position, "string");
    return this.stack.bytesAt(position).slice();
  }

  list(position: number): LuaData[] {
    const value = this.stack.dataAt(position);
    if (!Array.isArray(value)) throw this.mismatch(position, "an array", this.stack.typeAt(position));
    return value;
  }

  callback(position: number): LuaReference {
    this.expect(position, "function");
    return this.stack.referenceAt(position);
  }

  object<Kind extends HostObject>(position: number, kind: abstract new (...parameters: never[]) => Kind): Kind {
    const object = this.stack.objectAt(position);
    if (object instanceof kind) return object;
    throw this.mismatch(position, `of type ${kind.name}`, object?.className ?? this.stack.typeAt(position));
  }

  /** The argument as `tostring` shows it. */
  shown(position: number): string {
    this.stack.lua.luaL_tolstring(this.stack.state, position, 0);
    const text = this.stack.textAt(-1);
    this.stack.top -= 1;
    return text;
  }

  private expect(position: number, type: string): void {
    const actual = this.stack.typeAt(position);
    if (actual !== type) throw this.mismatch(position, `a ${type}`, actual);
  }

  private checkRange(position: number, value: number, least: number, most: number): number {
    if (value >= least && value <= most) return value;
    throw this.mismatch(position, `from ${least} to ${most}`, String(value));
  }

  private mismatch(position: number, wanted: string, actual: string): Error {
    return new Error(`argument ${position} must be ${wanted}, but is ${actual}`);
  }
}

import { LUA_TYPES, REGISTRY_INDEX, type LuaExports, type Pointer } from "./lua-exports";
import { HostObject, LuaFloat, LuaReference, type LuaData, type LuaRecord, type LuaValue, type Native } from "./values";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Room for a table, a key and a value while one level of nesting is converted. */
const SLOTS_PER_LEVEL = 4;

/** Moves values between JavaScript and the stack of the running Lua thread. */
export class LuaStack {
  readonly natives: Native[] = [];
  private readonly objects = new Map<number, HostObject>();
  private readonly classes = new Map<string, number>();
  private readonly pinned = new Map<HostObject, LuaReference>();
  private readonly lengthCell: Pointer;
  private lastHandle = 0;

  constructor(
    readonly lua: LuaExports,
    public state: Pointer,
  ) {
    this.lengthCell = lua.malloc(Uint32Array.BYTES_PER_ELEMENT);
  }

  get top(): number {
    return this.lua.lua_gettop(this.state);
  }

  set top(index: number) {
    this.lua.lua_settop(this.state, index);
  }

  typeAt(index: number): string {
    return LUA_TYPES[this.lua.lua_type(this.state, index)] ?? "nil";
  }

  /** The string's bytes, which are valid only until the VM next runs. */
  bytesAt(index: number): Uint8Array {
    const start = this.lua.lua_tolstring(this.state, index, this.lengthCell);
    const { buffer } = this.lua.memory;
    return new Uint8Array(buffer, start, new DataView(buffer).getUint32(this.lengthCell, true));
  }

  textAt(index: number): string {
    return decoder.decode(this.bytesAt(index));
  }

  numberAt(index: number): number {
    const { lua, state } = this;
    return lua.lua_isinteger(state, index) ? lua.lua_tointegerx(state, index, 0) : lua.lua_tonumberx(state, index, 0);
  }

  objectAt(index: number): HostObject | undefined {
    return this.objects.get(this.lua.vm_handle(this.state, index));
  }

  /** Keeps the value at an index alive, for later. */
  referenceAt(index: number): LuaReference {
    this.lua.lua_pushvalue(this.state, index);
    return new LuaReference(this.lua.luaL_ref(this.state, REGISTRY_INDEX));
  }

  /** Converts the value at a positive index. A table that holds itself is cut off there. */
  dataAt(index: number, enclosing = new Set<Pointer>()): LuaData {
    switch (this.typeAt(index)) {
      case "boolean":
        return this.lua.lua_toboolean(this.state, index) !== 0;
      case "number":
        return this.numberAt(index);
      case "string":
        return this.textAt(index);
      case "table":
        return this.tableAt(index, enclosing);
      default:
        return undefined;
    }
  }

  /** Calls back with the stack indices of each key and value of the table at a positive index. */
  forEachEntry(index: number, visit: (keyIndex: number, valueIndex: number) => void): void {
    const keyIndex = this.top + 1;
    this.lua.lua_checkstack(this.state, SLOTS_PER_LEVEL);
    this.lua.lua_pushnil(this.state);
    while (this.lua.lua_next(this.state, index)) {
      visit(keyIndex, keyIndex + 1);
      this.top = keyIndex;
    }
  }

  push(value: LuaValue): void {
    const { lua, state } = this;
    if (value === undefined || value === null) lua.lua_pushnil(state);
    else if (typeof value === "boolean") lua.lua_pushboolean(state, Number(value));
    else if (typeof value === "number") this.pushNumber(value);
    else if (typeof value === "string") this.pushBytes(encoder.encode(value));
    else if (typeof value === "function") lua.vm_push_native(state, this.natives.push(value) - 1);
    else if (value instanceof HostObject) this.pushObject(value);
    else if (value instanceof Uint8Array) this.pushBytes(value);
    else if (value instanceof LuaFloat) lua.lua_pushnumber(state, value.value);
    else if (value instanceof LuaReference) lua.lua_rawgeti(state, REGISTRY_INDEX, value.reference);
    else if (Array.isArray(value)) this.pushArray(value as readonly LuaValue[]);
    else this.pushRecord(value as LuaRecord);
  }

  /** Lends the VM a copy of some bytes, followed by a zero. */
  withBytes<Result>(bytes: Uint8Array, use: (start: Pointer) => Result): Result {
    const start = this.lua.malloc(bytes.length + 1);
    const copy = new Uint8Array(this.lua.memory.buffer, start, bytes.length + 1);
    copy.set(bytes);
    copy[bytes.length] = 0;
    const result = use(start);
    this.lua.free(start);
    return result;
  }

  readCString(start: Pointer): string {
    const rest = new Uint8Array(this.lua.memory.buffer, start);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  defineClass(name: string, methods: Readonly<Record<string, Native>>): void {
    this.push(methods);
    this.classes.set(name, this.lua.vm_new_class(this.state));
  }

  /** Makes room for pins, so that the growth of the host's own table of them is not charged to the game. */
  reservePins(count: number): void {
    const { lua, state } = this;
    const references = Array.from({ length: count }, () => {
      this.push(true);
      return lua.luaL_ref(state, REGISTRY_INDEX);
    });
    for (const reference of references) lua.luaL_unref(state, REGISTRY_INDEX, reference);
  }

  /** Keeps an object alive in Lua until `unpin`, so that pushing it gives the same userdata and allocates nothing. */
  pin(object: HostObject): void {
    if (this.pinned.has(object)) return;
    this.pushObject(object);
    this.pinned.set(object, this.referenceAt(-1));
    this.top -= 1;
  }

  /** Returns whether it was pinned. */
  unpin(object: HostObject): boolean {
    const pin = this.pinned.get(object);
    if (pin) this.lua.luaL_unref(this.state, REGISTRY_INDEX, pin.reference);
    return this.pinned.delete(object);
  }

  finalize(handle: number): void {
    this.objects.get(handle)?.finalize?.();
    this.objects.delete(handle);
  }

  private tableAt(index: number, enclosing: Set<Pointer>): LuaData {
    const address = this.lua.lua_topointer(this.state, index);
    if (enclosing.has(address)) return undefined;
    enclosing.add(address);
    const entries = new Map<LuaData, LuaData>();
    this.forEachEntry(index, (key, value) => {
      if (this.typeAt(key) !== "table") entries.set(this.dataAt(key), this.dataAt(value, enclosing));
    });
    enclosing.delete(address);
    const positions = Array.from(entries.keys(), (_, offset) => offset + 1);
    if (positions.every((position) => entries.has(position))) return positions.map((position) => entries.get(position));
    return Object.fromEntries(
      [...entries].filter(([key, value]) => key !== undefined && value !== undefined),
    ) as LuaData;
  }

  private pushNumber(value: number): void {
    if (value === (value | 0)) this.lua.lua_pushinteger(this.state, value);
    else this.lua.lua_pushnumber(this.state, value);
  }

  private pushBytes(bytes: Uint8Array): void {
    this.withBytes(bytes, (start) => {
      this.lua.lua_pushlstring(this.state, start, bytes.length);
    });
  }

  private pushObject(object: HostObject): void {
    const pin = this.pinned.get(object);
    if (pin) {
      this.push(pin);
      return;
    }
    const classReference = this.classes.get(object.className);
    if (classReference === undefined) throw new Error(`The host has defined no methods for ${object.className}.`);
    this.objects.set(++this.lastHandle, object);
    this.lua.vm_push_object(this.state, this.lastHandle, classReference);
  }

  private pushArray(items: readonly LuaValue[]): void {
    this.lua.lua_checkstack(this.state, SLOTS_PER_LEVEL);
    this.lua.lua_createtable(this.state, items.length, 0);
    items.forEach((item, offset) => {
      this.push(item);
      this.lua.lua_rawseti(this.state, -2, offset + 1);
    });
  }

  private pushRecord(record: LuaRecord): void {
    const fields = Object.entries(record);
    this.lua.lua_checkstack(this.state, SLOTS_PER_LEVEL);
    this.lua.lua_createtable(this.state, 0, fields.length);
    for (const [key, value] of fields) {
      this.push(key);
      this.push(value);
      this.lua.lua_rawset(this.state, -3);
    }
  }
}

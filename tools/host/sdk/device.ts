import type { Meter } from "../meter";
import type { Disk } from "../storage/disk";
import type { LuaVm } from "../vm/lua-vm";
import type { DrawingState } from "./drawing-state";

/** What the SDK's calls work on. */
export interface Device {
  readonly vm: LuaVm;
  readonly meter: Meter;
  readonly disk: Disk;
  readonly drawing: DrawingState;
}

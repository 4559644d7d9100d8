/** The host, for Node and browsers alike. Node's tools open one with `openHost`, in node/open-host.ts. */
export { presetCosts, type CostPreset, type Costs } from "./costs";
export { Host, type FrameStats, type HostOptions, type ViewReport } from "./host";
export type { Work } from "./meter";
export type { ProfileEntry } from "./profiler";
export { GameError } from "./program";
export { parseScript, type Step } from "./script";
export { BUTTONS, type ButtonName, type FrameInput } from "./sdk/input";
export type { DrawnText } from "./sdk/fonts";
export type { MenuEntry } from "./sdk/menu";
export type { Note, SoundEvent } from "./sdk/sound";
export { DataFolder, PowerCut, type Faults } from "./storage/data-folder";
export type { BundleReader } from "./storage/disk";

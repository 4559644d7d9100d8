import { PanSpeed } from "../../camera/scrolling";
import type { SavedLife } from "../../world/life/habitat";

/** Raise this when older releases could not make sense of what is saved. Adding a field needs only a default below. */
export const SAVE_VERSION = 1;

const PAN_SPEEDS = [PanSpeed.Gentle, PanSpeed.Normal, PanSpeed.Brisk];

export interface Settings {
  panSpeed: PanSpeed;
  grain: boolean;
  sound: boolean;
  crankSwapped: boolean;
  debugOverlay: boolean;
}

export type SavedView = [x: number, y: number, zoom: number, exposure: number];

/** The nightly hunt that was last set. */
export interface Night {
  /** As yyyymmdd. */
  date: number;
  keys: string[];
  completed: number;
}

/** Only dense arrays and string-keyed tables, which are all that survive the SDK's JSON. */
export interface SaveData {
  settings: Settings;
  /** The folder of the world that was open; empty in a new game. */
  world: string;
  /** By world folder. */
  views: Record<string, SavedView | undefined>;
  bookmarks: Record<string, SavedView[] | undefined>;
  /** By target key: the stars of its best photograph, and the hints that were taken. */
  finds: Record<string, number | undefined>;
  hints: Record<string, number | undefined>;
  /** The key of the target that the play screen names. */
  pinned: string;
  /** How many chapters have had their story shown. A release therefore keeps earlier ones' chapters in their order. */
  storiesRead: number;
  lessonsDone: number;
  /** By name, the tips that have been shown. */
  tips: Record<string, boolean | undefined>;
  /** The photographs ever taken that were not finds. */
  snapshots: number;
  night: Night;
  life?: SavedLife;
}

export function newSaveData(): SaveData {
  return {
    settings: { panSpeed: PanSpeed.Normal, grain: true, sound: true, crankSwapped: false, debugOverlay: false },
    world: "",
    views: {},
    bookmarks: {},
    finds: {},
    hints: {},
    pinned: "",
    storiesRead: 0,
    lessonsDone: 0,
    tips: {},
    snapshots: 0,
    night: { date: 0, keys: [], completed: 0 },
  };
}

/** An older save, with defaults for the fields that it lacks and for a speed that is no longer offered. */
export function withDefaults(saved: Partial<SaveData>): SaveData {
  const fresh = newSaveData();
  const settings = { ...fresh.settings, ...saved.settings };
  if (!PAN_SPEEDS.includes(settings.panSpeed)) settings.panSpeed = fresh.settings.panSpeed;
  return { ...fresh, ...saved, settings };
}

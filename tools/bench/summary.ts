import type { Work } from "../host/meter";

export const SMOOTH_MS = 20;

/** What a run of frames cost, in modelled milliseconds. */
export interface Summary {
  readonly mean: number;
  readonly percentile95: number;
  readonly worst: number;
  readonly worstWithoutFile: number;
  /** From 0 to 1. */
  readonly smoothShare: number;
  readonly bytesPerFrame: number;
  readonly filesOpened: number;
}

function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

export function summarise(frames: readonly Work[]): Summary {
  const times = frames.map((frame) => frame.ms).sort((a, b) => a - b);
  return {
    mean: total(times) / times.length,
    percentile95: times[Math.ceil(times.length * 0.95) - 1],
    worst: times[times.length - 1],
    worstWithoutFile: frames.reduce((most, frame) => Math.max(most, frame.filesOpened === 0 ? frame.ms : 0), 0),
    smoothShare: times.filter((ms) => ms <= SMOOTH_MS).length / times.length,
    bytesPerFrame: total(frames.map((frame) => frame.allocatedBytes)) / times.length,
    filesOpened: total(frames.map((frame) => frame.filesOpened)),
  };
}

export function timesOf({ mean, percentile95, worst }: Summary): string {
  return [mean, percentile95, worst].map((ms) => ms.toFixed(1)).join(" / ");
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

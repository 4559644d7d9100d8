/** The tables of frame times. */
import type { CostPreset } from "../host/costs";
import type { Work } from "../host/meter";
import { markdownTable } from "./markdown";
import { PANS } from "./routes";
import { percent, summarise, timesOf } from "./summary";

/** Something to time, which plays the same inputs whatever the costs. */
export interface Subject {
  readonly name: string;
  play(costs: CostPreset): { readonly frames: readonly Work[]; readonly peakBytes: number };
}

export interface Timing extends Record<CostPreset, ReturnType<Subject["play"]>> {
  readonly name: string;
}

export function time(subject: Subject): Timing {
  return { name: subject.name, nominal: subject.play("nominal"), pessimistic: subject.play("pessimistic") };
}

function together(name: string, timings: readonly Timing[]): Timing {
  const join = (costs: CostPreset): Timing[CostPreset] => ({
    frames: timings.flatMap((timing) => timing[costs].frames),
    peakBytes: Math.max(...timings.map((timing) => timing[costs].peakBytes)),
  });
  return { name, nominal: join("nominal"), pessimistic: join("pessimistic") };
}

/** A row for each timing, one for the frames of all the pans among them, and one for all of their frames. */
export function timingTable(timings: readonly Timing[]): string {
  const pans = timings.filter((timing) => PANS.some(({ name }) => name === timing.name));
  const totals = [...(pans.length > 0 ? [together("All pans", pans)] : []), together("All", timings)];
  const rows = [...timings, ...totals].map(({ name, nominal, pessimistic }) => {
    const summary = summarise(nominal.frames);
    return [
      name,
      timesOf(summary),
      summary.worstWithoutFile.toFixed(1),
      percent(summary.smoothShare),
      timesOf(summarise(pessimistic.frames)),
      summary.bytesPerFrame.toFixed(0),
      `${summary.filesOpened}`,
      (nominal.peakBytes / 1e6).toFixed(1),
    ];
  });
  const headings = ["Run", "Nominal", "Worst with no file", "Within 20 ms", "Pessimistic"];
  return markdownTable([...headings, "Bytes a frame", "Files", "Peak MB"], rows);
}

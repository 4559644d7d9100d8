import type { FrameStats } from "../../host";
import { contextOf, element } from "./dom";

const FRAMES_SHOWN = 250;
const TALLEST_MS = 40;
const COLOURS = { inTime: "#6f8fe8", loading: "#ffc833", late: "#ff6b5e", budget: "#e9e7f2" };

interface Sample {
  readonly stats: FrameStats;
  /** When it was played, by the browser's clock. */
  readonly atMs: number;
}

/** A bar for each recent frame's modelled cost, against the time that a frame has. */
export class CostGraph {
  private readonly context = contextOf(element("graph"));
  private readonly samples: Sample[] = [];

  add(stats: FrameStats): void {
    if (this.samples.push({ stats, atMs: performance.now() }) > FRAMES_SHOWN) this.samples.shift();
  }

  draw(budgetMs: number, liveBytes: number): void {
    const { context, samples } = this;
    if (element("cost-panel").hidden || samples.length < 2) return;
    const { width, height } = context.canvas;
    const [barWidth, pixelsPerMs] = [width / FRAMES_SHOWN, height / TALLEST_MS];
    context.clearRect(0, 0, width, height);
    samples.forEach(({ stats: { ms, filesOpened } }, index) => {
      context.fillStyle = ms > budgetMs ? COLOURS.late : filesOpened > 0 ? COLOURS.loading : COLOURS.inTime;
      context.fillRect(index * barWidth, height, barWidth, -ms * pixelsPerMs);
    });
    context.fillStyle = COLOURS.budget;
    context.fillRect(0, height - budgetMs * pixelsPerMs, width, 1);

    const times = samples.map(({ stats }) => stats.ms);
    const mean = times.reduce((sum, ms) => sum + ms) / times.length;
    const rate = (1000 * (samples.length - 1)) / (samples[samples.length - 1].atMs - samples[0].atMs);
    element("figures").textContent =
      `mean ${mean.toFixed(1)} ms · worst ${Math.max(...times).toFixed(1)} ms · ${(liveBytes / 1e6).toFixed(1)} MB\n` +
      `${rate.toFixed(0)} fps in this browser. The line is ${budgetMs.toFixed(0)} ms; yellow frames open a file.`;
  }
}

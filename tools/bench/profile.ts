import { Random } from "../../source/math/random";
import { markdownTable } from "./markdown";
import type { Place } from "./places";
import { playRoute, type Route } from "./routes";

const ROWS = 12;

/** Where a route's modelled time goes, by TypeScript function. */
export function profileTable(place: Place, route: Route, zoom: number, seed: number): string {
  const { host, frames } = playRoute(place, route, zoom, new Random(seed), { profile: true });
  const rows = host
    .takeProfile()
    .slice(0, ROWS)
    .map(({ name, file, calls, selfMs }) => [
      `\`${name}\``,
      file,
      ...[calls, selfMs].map((sum) => (sum / frames.length).toFixed(2)),
    ]);
  return markdownTable(["Function", "File", "Calls a frame", "ms a frame"], rows);
}

import type { Sight } from "../hunt/grading";
import type { Target } from "../hunt/hunt-format";
import type { Watch } from "../watch";

export function sightOf(target: Target, _watch: Watch): Sight | undefined {
  return { x: target.x, y: target.y, lift: 0, countsAnywhere: false };
}

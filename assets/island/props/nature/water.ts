/** What lies flat on the water. */
import { ellipse, line, path, rect } from "../../kit/shapes";
import type { Prop } from "../../kit/types";

function afloat(kind: string, variation: string, width: number, height: number, paint: Prop["paint"]): Prop {
  return { kind, variation, category: "ground", width, height, flat: true, paint };
}

function wave(variation: string, crests: number): Prop {
  const span = 76;
  return afloat("wave", variation, crests * span + 12, 48, (brush) => {
    for (let crest = 0; crest < crests; crest++) {
      brush.posed({ x: (crest - crests / 2) * span, y: -8 }, () => {
        brush.fill(path("M-4 0Q22-4 34-26Q46-42 60-28Q46-30 48-16Q54-2 80 0Q52 6 40-10Q24 6-4 0Z"), 16);
      });
    }
  });
}

export const waves = [wave("short", 2), wave("long", 4)];

function glint(variation: string, width: number): Prop {
  return afloat("moon glint", variation, width, 56, (brush) => {
    brush.glowing(() => {
      brush.fill(ellipse(0, -28, width / 2, 7), 26);
      brush.fill(ellipse(-width * 0.18, -48, width / 5, 3), 20);
      brush.fill(ellipse(width * 0.14, -8, width / 4, 3), 20);
    });
  });
}

export const glints = [glint("short", 130), glint("long", 280)];

/** Only a brightened view shows them. */
export const shoal = afloat("shoal", "deep", 220, 100, (brush) => {
  brush.inGloom(() => {
    for (const [x, y] of [
      [-72, -50],
      [-24, -80],
      [-10, -22],
      [28, -54],
      [76, -36],
    ]) {
      brush.posed({ x, y }, () => {
        brush.fill(path("M24 0Q4-16-16-2L-27-10V10L-16 2Q4 16 24 0Z"), 1);
        brush.fill(ellipse(13, -1, 2), 16);
      });
    }
  });
});

export const BRIDGE_SPAN = 1152;

/** The downstream face of a bridge that runs east and west. Its top edge meets the deck. */
export const bridgeFace = afloat("bridge", "three arches", BRIDGE_SPAN, 176, (brush) => {
  const half = BRIDGE_SPAN / 2 - 2;
  brush.draw(path(`M${-half}-160H${half}V-110L${half - 130}-6H${130 - half}L${-half}-110Z`), 4);
  for (let x = 40 - half; x < half - 60; x += 72) brush.stroke(path(`M${x}-140h40m-22 0v-16`), 12);
  for (const x of [-270, 0, 270]) {
    const arch = path(`M${x - 100}-4V-24A100 88 0 0 1 ${x + 100}-24V-4Z`);
    brush.limb(arch, 16, 16);
    brush.inGloom(() => {
      brush.fill(arch, 3);
      brush.fill(rect(x - 110, -12, 220, 20), 3);
      brush.posed({ x: x + x / 9, y: -84 }, () =>
        brush.draw(path("M0-22L-4-12Q-16-4-8 16L-5 26L0 20L5 26L8 16Q16-4 4-12Z"), 16),
      );
    });
  }
  brush.limb(line([8 - half, -166], [half - 8, -166]), 16, 16);
});

/** The launcher's pictures and those of the interface. */
import type { Brush } from "../island/kit/brush";
import { ellipse, line, path, polygon, rect } from "../island/kit/shapes";
import { BLACK, WHITE } from "../island/kit/tone";
import type { Prop } from "../island/kit/types";
import { paintBalloon, paintLogo, paintMoon, paintSea, paintSky, paintSkyline, sparkle } from "./night";

const CRANK_FRAMES = 8;

/** A prop that is painted from its top left. */
function picture(kind: string, width: number, height: number, paint: (brush: Brush) => void): Prop {
  return {
    kind,
    category: "thing",
    width,
    height,
    paint: (brush) => brush.posed({ x: -width / 2, y: -height }, () => paint(brush)),
  };
}

function paintNight(brush: Brush, width: number, height: number, horizon: number): void {
  paintSky(brush, width, horizon);
  brush.posed({ y: horizon }, () => paintSea(brush, width, height - horizon));
  brush.posed({ x: width - 400, y: horizon }, () => paintSkyline(brush));
}

/** The balloon floats over this, and is a picture of its own. */
export const title = picture("title", 400, 240, (brush) => {
  paintNight(brush, 400, 240, 196);
  brush.posed({ x: 368, y: 24 }, () => paintMoon(brush));
  brush.posed({ x: 110, y: 76 }, () => paintLogo(brush));
});

export const balloon = picture("balloon", 64, 98, (brush) => brush.posed({ x: 32, y: 97 }, () => paintBalloon(brush)));

export const card = picture("card", 350, 155, (brush) => {
  paintSky(brush, 350, 142);
  brush.posed({ y: 142 }, () => paintSea(brush, 350, 13));
  brush.posed({ y: 142, scale: 0.875 }, () => paintSkyline(brush));
  brush.posed({ x: 96, y: 46, scale: 0.9 }, () => paintLogo(brush));
  brush.posed({ x: 44, y: 100 }, () => paintBalloon(brush));
});

export const icon = picture("icon", 32, 32, (brush) => {
  brush.fill(rect(0, 0, 32, 32, 5), BLACK);
  brush.stroke(ellipse(14, 14, 10), WHITE, 2.4);
  brush.stroke(line([22, 22], [27, 27]), WHITE, 4);
  brush.fill(path("M14 8A6 6 0 1 0 19.5 16.5A5.5 5.5 0 0 1 14 8"), WHITE + 8);
  brush.fill(sparkle(27.5, 5.5, 3.5), WHITE + 8);
});

/** Heads a page of the story. Its sky is left empty for the chapter's name. */
export const frieze = picture("frieze", 400, 88, (brush) => {
  brush.fill(rect(0, 0, 400, 88), BLACK);
  [2, 4, 8, 12].forEach((tone, band) => brush.fill(ellipse(200, 88, 420, 44 - band * 7), tone));
  // Inland, the beam would run into a long chapter title.
  brush.posed({ x: 200, y: 86, scale: 0.5 }, () => paintSkyline(brush, "out to sea"));
  brush.posed({ x: 200, y: 86, scale: 0.5, flip: true }, () => {
    brush.fill(path("M0 1V-8Q60 -30 130 -12T260 -16T400 -8V1Z"), BLACK);
    for (const x of [60, 76, 90, 250, 268, 284, 300]) {
      brush.fill(polygon([x - 10, -8], [x, -44 + (x % 11)], [x + 10, -8]), BLACK);
    }
  });
  brush.fill(rect(0, 85, 400, 3), BLACK);
});

/** White on a black edge, so that it shows on any picture. */
export const reticle = picture("reticle", 120, 96, (brush) => {
  for (const [edge, tone] of [
    [2, BLACK],
    [0, WHITE],
  ]) {
    const bar = (x: number, y: number, width: number, height: number): void =>
      brush.fill(rect(x - edge, y - edge, width + 2 * edge, height + 2 * edge), tone);
    for (const [right, low] of [0, 1].flatMap((x) => [0, 1].map((y) => [x, y]))) {
      bar(2 + right * 104, 2 + low * 89, 12, 3);
      bar(2 + right * 113, 2 + low * 80, 3, 12);
    }
  }
  brush.fill(rect(58, 46, 4, 4), BLACK);
  brush.fill(rect(59, 47, 2, 2), WHITE);
});

/** The console from its right side, for a black panel. */
export const crank = Array.from({ length: CRANK_FRAMES }, (_, frame) =>
  picture(`crank ${frame}`, 48, 48, (brush) => {
    brush.fill(rect(0, 0, 48, 48), BLACK);
    brush.stroke(path("M7 11A21 21 0 0 1 41 11"), WHITE, 2);
    brush.fill(polygon([46, 19], [45, 7], [36, 13]), WHITE);
    brush.fill(rect(19, 9, 10, 38, 3), 8);
    brush.posed({ x: 24, y: 27, turn: (2 * Math.PI * frame) / CRANK_FRAMES }, () => {
      brush.merge([rect(-2, -14, 4, 14), ellipse(0, 0, 3.5), ellipse(0, -14, 4.5)], WHITE);
    });
  }),
);

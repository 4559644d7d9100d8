/** The props of the marsh's scenes. */
import { DARK, GREY, LIGHT, PAPER, type Pen } from "../../kit/pen";
import { ellipse, rect } from "../../kit/shapes";
import { INK } from "../../kit/tone";
import type { Prop } from "../../kit/types";
import { drawAdmiral } from "../../scenes/admiral";
import { frog } from "../animals/animals";
import { type BirdPose, drawBird } from "../animals/bird";
import { DUCK, HERON, SWAN } from "../animals/birds";
import { OTTER } from "../animals/wild-beasts";
import { arch, reflection } from "../buildings/parts";
import { CAST } from "../people/cast";
import { HELD } from "../people/held";
import { drawPerson } from "../people/person";
import { thing } from "../things/thing";
import { drawAt, drawGlare, drawGloom, drawLabel, drawProp } from "./parts";

const ANIMAL = { category: "animal" } as const;

export function drawCrown(pen: Pen): void {
  pen.shape("M-9,0L-12,-15L-5,-8L0,-17L5,-8L12,-15L9,0Z");
}

export const travellingBed = thing(
  "bed",
  (pen) => {
    pen.rod("M-104,-44H104", 4);
    pen.rod("M-58,-44V-108M58,-44V-84", 5);
    pen.oval(-42, -84, 13, 17);
    pen.clipped(rect(-80, -180, 160, 120), () =>
      drawAt(pen, [-26, -38, 1.15], () =>
        drawPerson(pen, { ...CAST.grandad, hat: "nightcap", pose: "raise", holds: "flag", pattern: "stripes" }),
      ),
    );
    const quilt = "M-54,-50V-70Q-10,-76 20,-72Q40,-90 54,-74V-50Z";
    pen.shape(quilt);
    pen.within(quilt, () => {
      for (let x = -54; x < 54; x += 12) pen.patch(rect(x, x % 24 === -6 || x % 24 === 18 ? -62 : -74, 12, 12));
    });
  },
  { spots: { sleeper: { x: 0, y: -88, size: 116 } } },
);

function drawTrifle(pen: Pen): void {
  const bowl = "M-40,-54H40Q40,-16 8,-14V-8L22,-3H-22L-8,-8V-14Q-40,-16 -40,-54Z";
  pen.shape([ellipse(-26, -58, 13, 10), ellipse(26, -58, 13, 10), ellipse(0, -62, 17, 14)]);
  for (const [x, y] of [
    [-26, -71],
    [0, -79],
    [26, -71],
  ])
    pen.dot(x, y, 5);
  pen.shape(bowl);
  pen.within(bowl, () => {
    pen.line("M-42,-44q7,-6 14,0t14,0t14,0t14,0t14,0t14,0", INK, 6);
    pen.patch(rect(-42, -32, 84, 18));
    for (const x of [-16, 0, 16]) pen.dot(x, -25, 3.5, PAPER);
  });
  pen.rod("M30,-62L48,-84", 3, DARK);
}

export const coveredPunt = thing(
  "covered punt",
  (pen) => {
    pen.paint((brush) => reflection(brush, 0, 250, 28, 12));
    pen.shape(arch(0, -18, 156, 128), GREY);
    drawGlare(pen, arch(0, -22, 128, 108), drawTrifle);
    pen.rod("M-86,-132L-116,-20", 3);
    drawAt(pen, [-124, -20], () => drawPerson(pen, { ...CAST.smuggler, pose: "raise", holds: undefined }));
    drawAt(pen, [108, -20], () => drawPerson(pen, { ...CAST.granny, pose: "point", holds: undefined }));
    pen.shape("M-156,-26H156L134,0H-134Z");
    pen.line("M-148,-17H148", INK, 4);
  },
  { category: "vehicle", spots: { trifle: { x: 0, y: -66, size: 88 } } },
);

export function admiralOnSwan(pose: BirdPose): Prop {
  return thing(
    "Admiral",
    (pen) => {
      drawAt(pen, [0, -8, 1.7], () => drawBird(pen, SWAN, pose));
      drawAt(pen, [-16, -36], () => drawAdmiral(pen, "sit"));
    },
    { ...ANIMAL, variation: `on a swan ${pose}` },
  );
}

export const culvert = thing(
  "culvert",
  (pen) => {
    pen.shadow(76);
    pen.shape(arch(0, 0, 156, 122));
    for (let stone = -4; stone <= 4; stone++)
      pen.posed({ y: -44, turn: stone * 0.4 }, () => pen.line("M0,-50V-78", INK, 2));
    drawGloom(pen, arch(0, 0, 112, 100), () => {
      drawProp(pen, frog, [-2, -2, 2.7]);
      drawAt(pen, [10, -60, 1.4], drawCrown);
    });
    pen.rod("M-48,-3H-70m0,0l-9,-6m9,6l-11,1m11,-1l-8,7", 3);
  },
  { category: "building", spots: { prince: { x: 0, y: -44, size: 80 } } },
);

export function bittern(isBooming: boolean): Prop {
  const throat = isBooming ? 24 : 15;
  return thing(
    "bittern",
    (pen) => {
      pen.rod("M-6,-22V-1h-8M6,-22V-1h9", 2.5);
      pen.shape("M-4,-84L2,-112L7,-84Z");
      pen.shape(`M-26,-14Q-24,-46 -10,-60Q-12,-88 2,-88T12,-68Q${throat + 14},-44 14,-24Q0,-14 -26,-14Z`);
      pen.shape("M-26,-14Q-24,-44 -10,-52Q4,-30 -26,-14Z", GREY);
      pen.line("M2,-66v10M8,-60l2,10M3,-48v10M11,-43v10M4,-32v7", INK, 2.5);
      pen.dot(1, -78, 2.6);
      if (isBooming) pen.line("M26,-84q7,8 0,16M35,-90q11,14 0,28", PAPER, 2.5);
    },
    { ...ANIMAL, variation: isBooming ? "booming" : "quiet" },
  );
}

export const watchingHeron = thing(
  "heron",
  (pen) => {
    drawAt(pen, [0, 0, 1.4], () => drawBird(pen, HERON, "stand"));
    drawAt(pen, [42, -113, 1.4], () => pen.posed({ turn: 0.55 }, () => HELD.telescope(pen)));
    pen.shape("M6,-118Q8,-134 20,-133T32,-120L40,-117Z", DARK);
    pen.rod("M6,-62L30,-66", 4, GREY);
    drawAt(pen, [30, -62, 1.2], () => HELD.book(pen));
  },
  { ...ANIMAL, variation: "with a telescope" },
);

export const wisp = thing(
  "will-o'-the-wisp",
  (pen) => {
    for (let ray = -5; ray <= 5; ray++)
      pen.posed({ y: -60, turn: ray * 0.48 }, () => pen.line(`M0,-68V${ray % 2 === 0 ? -86 : -77}`, PAPER, 3));
    drawGlare(pen, ellipse(0, -60, 62, 60), () => {
      drawAt(pen, [-18, -14, 1.15], () =>
        drawPerson(pen, { build: "child", hat: "witch", top: DARK, face: "sad", pose: "carry" }),
      );
      pen.shape("M2,-68l14,4l14,-4l14,4v36l-14,-4l-14,4l-14,-4Z");
      pen.line("M16,-64v36M30,-68v36", INK, 1);
      pen.line("M7,-38q8,-22 14,-8t14,-8m-2,-5l7,7m0,-7l-7,7", INK, 2);
      pen.line("M12,-94q1,-9 8,-8t2,11q-3,2 -3,6m0,6v1", INK, 3);
    });
  },
  { spots: { wisp: { x: 0, y: -60, size: 84 } } },
);

function drawSleepingOtters(pen: Pen): void {
  for (const flip of [false, true]) {
    pen.posed({ flip }, () => {
      pen.rod("M-28,-12Q-44,-4 -52,-16", 6);
      pen.oval(-25, -28, 15, 24);
      pen.line("M-32,-12v6M-20,-12v6", INK, 2);
      pen.rod("M-18,-38Q-8,-30 0,-34", 6);
      pen.posed({ x: -28, y: -54, scale: 1.6, turn: 0.2 }, () => OTTER.head(pen, true));
    });
  }
  pen.shape("M0,-72q-14,-10 -7,-16q5,-2 7,4q2,-6 7,-4q7,6 -7,16Z");
}

export const holt = thing(
  "holt",
  (pen) => {
    const trunk = "M-104,0Q-70,-30 -66,-132l26,10l20,-18l24,14l26,-16l14,18l22,-8Q70,-30 104,0Z";
    pen.shadow(90);
    pen.shape(trunk, LIGHT);
    pen.line("M-56,-118q2,20 -6,44M56,-118q-2,20 6,44M-84,-8l10,-18M84,-8l-10,-18", INK, 2.5);
    drawGloom(pen, arch(0, 0, 124, 102), drawSleepingOtters);
    drawLabel(pen, "SHH", 0, -118);
    pen.shape("M50,-12Q70,0 100,-4Q74,12 50,-2Z");
  },
  { category: "plant", spots: { otters: { x: 0, y: -46, size: 88 } } },
);

export const bootPrints = thing(
  "boot prints",
  (pen) => {
    for (let print = 0; print < 4; print++) {
      drawAt(pen, [print * 72 - 116, print % 2 === 0 ? -10 : -32], () => {
        pen.shape([ellipse(16, 0, 18, 8), rect(-20, -6, 13, 12, 3)]);
        pen.line("M8,-5v10M16,-6v12M24,-5v10", INK, 2);
      });
    }
  },
  { flat: true },
);

export function duckInBoots(stride: number): Prop {
  return thing(
    "duck",
    (pen) => {
      for (const side of [1, -1]) {
        pen.posed({ x: side * 13 - 2, y: -58, turn: -side * stride }, () => {
          pen.rod("M0,-4V18", 2.5);
          pen.shape("M-9,18H9V40Q28,40 28,55H-9Z");
          pen.line("M-9,24H9M-9,51H27", INK, 4);
        });
      }
      drawAt(pen, [0, -54, 1.7], () => drawBird(pen, DUCK, "roost"));
    },
    { ...ANIMAL, variation: `in boots ${stride}` },
  );
}

export function heronChick(wingTurn: number): Prop {
  return thing(
    "heron chick",
    (pen) => {
      pen.rod("M-6,-22L-16,-12L-12,-2M4,-22L10,-12L4,-2", 2);
      pen.shape("M22,-58L44,-54L22,-50Z");
      pen.shape([ellipse(-2, -32, 17, 13), ellipse(14, -55, 11, 10), rect(7, -50, 8, 16)]);
      pen.rod("M10,-65l-5,-8M14,-66v-9M18,-65l4,-7", 1.5);
      pen.line("M3,-57h10", INK, 4);
      pen.line(ellipse(17, -56, 5.5), INK, 2.5);
      pen.posed({ x: -4, y: -36, turn: wingTurn }, () => pen.shape("M4,2L-26,-10L-22,-2L-28,2L-20,6L-22,10Z", GREY));
    },
    { ...ANIMAL, variation: `flapping ${wingTurn}` },
  );
}

export const safetyNet = thing("safety blanket", (pen) => {
  for (const flip of [false, true]) pen.posed({ flip }, () => drawProp(pen, frog, [-58, 0, 1.6]));
  pen.shape("M-42,-22Q0,-40 42,-22Q0,4 -42,-22Z");
  pen.line(ellipse(0, -20, 20, 6), INK, 3);
  pen.patch(ellipse(0, -20, 7, 2.5));
});

export function stiltPostie(stride: number): Prop {
  return thing(
    "postie",
    (pen) => {
      pen.rod(`M-5,-84L${-5 - stride},-1M7,-84L${7 + stride},-1`, 3.5);
      drawAt(pen, [0, -62], () => drawPerson(pen, { ...CAST.postie, pose: "raise", carries: "sack" }));
    },
    { category: "person", variation: `on stilts ${stride}` },
  );
}

/** The props of the harbour's scenes. */
import { DARK, DUSK, GREY, LIGHT, PAPER, type Pen } from "../../kit/pen";
import { ellipse, rect } from "../../kit/shapes";
import { INK } from "../../kit/tone";
import type { Prop } from "../../kit/types";
import { drawBeast } from "../animals/beast";
import { type BirdPose, drawBird } from "../animals/bird";
import { GULL, OWL } from "../animals/birds";
import { WHITE_CAT } from "../animals/tame-beasts";
import { arch, reflection } from "../buildings/parts";
import { CAST } from "../people/cast";
import { HELD } from "../people/held";
import { drawPerson } from "../people/person";
import { honeyPot, teapot } from "../things";
import { drawWheel, thing } from "../things/thing";
import { built, drawAt, drawGlare, drawGloom, drawLabel, drawProp } from "./parts";

const BOAT = { category: "vehicle" } as const;

function drawHull(pen: Pen, half: number, height: number): void {
  const side = `M${-half},${-height}Q0,${-height * 0.6} ${half},${-height * 1.2}Q${half - 8},0 ${half - 34},0H${24 - half}Q${-half},0 ${-half},${-height}Z`;
  pen.paint((brush) => reflection(brush, 0, half * 1.6, 30, 12));
  pen.shape(side);
  pen.within(side, () => pen.line(`M${-half},${9 - height}Q0,${9 - height * 0.6} ${half},${9 - height * 1.2}`, INK, 5));
}

export const peaGreenBoat = thing(
  "pea-green boat",
  (pen) => {
    pen.rod("M-84,-24V-168", 4);
    pen.shape("M-80,-164Q-34,-150 -14,-112Q-50,-118 -80,-104Z");
    pen.patch("M-58,-122q-18,-12 -9,-20q6,-3 9,4q3,-7 9,-4q9,8 -9,20Z");
    drawAt(pen, [-26, -24, 1.9], () => drawBird(pen, OWL, "stand"));
    drawAt(pen, [-18, -48, 1.1], () => HELD.guitar(pen));
    pen.posed({ x: 62, y: -26, scale: 1.4, flip: true }, () => drawBeast(pen, WHITE_CAT, "sit"));
    drawProp(pen, honeyPot, [-66, -26]);
    pen.rod("M14,-104v-20l14,-4v20", 2);
    for (const [x, y] of [
      [10, -103],
      [24, -107],
    ])
      pen.oval(x, y, 4.5, 3.5);
    drawHull(pen, 108, 30);
  },
  { ...BOAT, spots: { owl: { x: -22, y: -62, size: 76 } } },
);

function drawSealInBath(pen: Pen): void {
  pen.shape("M16,-30Q30,-44 30,-58L22,-68L33,-64L44,-68L38,-56Q40,-40 34,-28Z", DARK);
  pen.shape("M-40,-28Q-42,-72 -20,-72T0,-28Z", DARK);
  pen.shape("M-39,-66Q-38,-84 -20,-84T-1,-66Q-20,-72 -39,-66Z");
  for (const x of [-30, -20, -10]) pen.dot(x, -75, 2);
  for (const x of [-28, -12]) {
    pen.dot(x, -58, 4, PAPER);
    pen.dot(x, -58, 2);
  }
  pen.shape([ellipse(-25, -45, 7, 5), ellipse(-15, -45, 7, 5)]);
  pen.dot(-20, -49, 3.5);
  pen.line("M-28,-46l-20,-4M-28,-43l-20,3M-12,-46l20,-4M-12,-43l20,3");
  for (const [x, y, radius] of [
    [6, -33, 7],
    [17, -31, 5],
    [14, -62, 4],
    [8, -74, 3],
  ])
    pen.oval(x, y, radius, radius);
  pen.rod("M-30,-8l-4,6M30,-8l4,6", 4, DARK);
  pen.shape("M-44,-28H44Q42,-7 26,-7H-26Q-42,-7 -44,-28Z");
  pen.rod("M-46,-28H46", 3);
}

export const houseboat = thing(
  "houseboat",
  (pen) => {
    pen.box(62, -196, 16, 50, DARK);
    pen.box(-112, -146, 216, 120, DARK);
    for (let y = -134; y < -30; y += 14) pen.line(`M-112,${y}H104`, LIGHT, 1.2);
    pen.shape("M-124,-144Q-4,-186 116,-144Z");
    drawLabel(pen, "DUNROWIN", -4, -156);
    drawGlare(pen, rect(-84, -132, 112, 90, 6), drawSealInBath);
    pen.box(48, -122, 40, 94);
    pen.oval(68, -100, 9, 9, DARK);
    drawHull(pen, 176, 36);
  },
  { ...BOAT, spots: { seal: { x: -28, y: -84, size: 78 } } },
);

function drawHerring(pen: Pen): void {
  pen.shape("M-16,0Q-4,-9 8,-2L16,-6V6L8,2Q-4,9 -16,0Z");
  pen.dot(-10, -1);
}

export const herringBoxes = thing("herring boxes", (pen) => {
  pen.shadow(80);
  [3, 2, 1].forEach((boxes, tier) => {
    for (let box = 0; box < boxes; box++) {
      drawAt(pen, [(box - (boxes - 1) / 2) * 60, -32 * tier], () => {
        pen.box(-29, -32, 58, 32);
        pen.patch(rect(-24, -27, 48, 22));
        drawAt(pen, [0, -16, 1.2], drawHerring);
      });
    }
  });
});

function drawCandle(pen: Pen, x: number, height: number): void {
  pen.box(x - 6, -height, 12, height);
  pen.line(`M${x},${-height}q-2,-5 2,-9`, PAPER, 2.5);
  pen.line(`M${x - 6},${6 - height}q3,10 5,0q3,5 7,-1`);
}

export const candleShed = thing(
  "lock-up",
  (pen) => {
    pen.shadow(90);
    pen.shape("M-96,0V-124L0,-190L96,-124V0Z");
    for (let x = -84; x < 96; x += 14) pen.line(`M${x},0V${-186 + Math.abs(x) * 0.69}`);
    pen.rod("M-108,-118L0,-194L108,-118", 9, DARK);
    drawLabel(pen, "EMPTY", 0, -140);
    drawGloom(pen, rect(-62, -116, 124, 116), () => {
      [74, 88, 80, 94, 70].forEach((height, index) => drawCandle(pen, index * 19 - 38, height));
      pen.box(-54, -36, 108, 34, GREY);
      drawLabel(pen, "CANDLES", 0, -20);
    });
  },
  { ...built(190), spots: { candles: { x: 0, y: -56, size: 100 } } },
);

export const guiltyConstable = thing(
  "constable",
  (pen) => {
    pen.shadow(20);
    drawPerson(pen, { ...CAST.constable, pose: "tiptoe", face: "surprised" });
    pen.posed({ x: 30, y: -34, turn: 0.15, scale: 1.3 }, () => drawCandle(pen, 0, 62));
  },
  { category: "person", variation: "with a candle" },
);

export function gullInHat(pose: BirdPose): Prop {
  const [x, y] = GULL.eye;
  const hatted = {
    ...GULL,
    details(pen: Pen): void {
      drawAt(pen, [x - 1, y - 3], () => {
        pen.shape("M-7,-4L-11,-11Q0,-16 11,-11L7,-4Z");
        pen.shape("M-7,-5H7L14,0H-7Z", DARK);
      });
    },
  };
  return thing("gull", (pen) => drawAt(pen, [0, 0, 1.5], () => drawBird(pen, hatted, pose)), {
    category: "animal",
    variation: `in a hat ${pose}`,
  });
}

export const whale = thing(
  "whale",
  (pen) => {
    pen.paint((brush) => reflection(brush, 20, 300, 36, 12));
    const body = "M-96,0C-80,-70 10,-112 110,-104Q176,-96 172,0Z";
    pen.shape(
      "M-150,0Q-150,-34 -164,-52Q-200,-56 -204,-90Q-176,-88 -160,-72Q-150,-96 -122,-100Q-118,-66 -144,-52Q-124,-30 -118,0Z",
      LIGHT,
    );
    pen.shape(body, LIGHT);
    pen.within(body, () => {
      pen.shape("M70,-36Q110,-14 180,-34V4H40Q44,-24 70,-36Z");
      pen.line("M66,-14Q110,0 176,-16M64,-42q4,6 -2,12", INK, 2);
    });
    pen.oval(84, -62, 9, 9);
    pen.dot(86, -66, 4.5);
    drawAt(pen, [70, -116], () => drawPerson(pen, { ...CAST.angler, pose: "row", face: "asleep", flip: true }));
    pen.shape("M6,-134Q70,-120 134,-138Q126,-102 104,-102H30Q8,-104 6,-134Z");
    pen.line("M10,-122Q70,-110 129,-124", INK, 4);
  },
  { category: "animal", spots: { passenger: { x: 70, y: -112, size: 130 } } },
);

export const mermaidInBarrow = thing(
  "mermaid",
  (pen) => {
    const tail = "M-22,-52Q6,-62 30,-50Q44,-52 46,-72L34,-92L50,-84L66,-94L58,-72Q58,-34 26,-32H-22Z";
    pen.shadow(40);
    pen.clipped(rect(-70, -140, 140, 96), () =>
      drawAt(pen, [-18, -14], () => drawPerson(pen, { hair: "long", pose: "wave", face: "happy", pattern: "spots" })),
    );
    pen.shape(tail);
    pen.within(tail, () => {
      for (let x = -12; x < 56; x += 9) pen.line(`M${x},-66q6,4 0,8q6,4 0,8q6,4 0,8`);
    });
    pen.rod("M-68,-40L-30,-24H34M-30,-24V0", 3);
    pen.shape("M-42,-42H44L28,-18H-28Z", DARK);
    drawWheel(pen, 34, 13);
  },
  { category: "person" },
);

function drawKnittingOctopus(pen: Pen): void {
  pen.rod(
    "M-14,-34Q-44,-30 -44,-12q2,10 10,4M-8,-30Q-24,-14 -18,-5M14,-34Q44,-34 46,-14q-2,10 -10,4M8,-30Q26,-16 20,-5M-16,-38Q-40,-40 -36,-56M16,-38Q40,-40 36,-56",
    6,
  );
  pen.oval(0, -54, 21, 24);
  for (const x of [-8, 8]) {
    pen.line(ellipse(x, -54, 6.5), INK, 2);
    pen.dot(x, -53, 2.5);
  }
  pen.line("M-5,-43q5,4 10,0", INK, 2);
  pen.rod("M-42,-64L8,-28M42,-64L-8,-28", 2);
  pen.box(-10, -30, 20, 28);
  pen.line("M-10,-24h20M-10,-15h20M-10,-6h20", INK, 4);
}

export const hullHut = thing(
  "upturned boat",
  (pen) => {
    const hull = "M-130,0Q-128,-128 -40,-136H70Q124,-110 136,0Z";
    pen.shadow(110);
    pen.shape(hull);
    pen.within(hull, () => {
      for (let y = -124; y < 0; y += 16) pen.line(`M-140,${y + 10}Q0,${y - 10} 140,${y + 10}`, INK, 2);
    });
    pen.rod("M-52,-140H80", 7, DARK);
    drawGloom(pen, arch(0, 0, 124, 108), drawKnittingOctopus);
    pen.rod("M58,-4Q84,4 92,-14q2,-12 -8,-10", 6);
    pen.rod("M-58,-2Q-100,14 -168,4", 16);
    for (let x = -160; x < -60; x += 16) pen.line(`M${x},${-2 + (x + 160) * 0.02}v15`, INK, 7);
  },
  { ...built(240), spots: { octopus: { x: 0, y: -44, size: 82 } } },
);

function drawDiverAtTea(pen: Pen): void {
  pen.rod("M-26,-80Q-30,-100 -10,-112", 3, DARK);
  drawAt(pen, [-28, -10], () => drawPerson(pen, { build: "stout", pose: "sit", top: DARK, holds: "mug" }));
  pen.oval(-26, -72, 18, 18, GREY);
  pen.oval(-21, -72, 10, 10);
  for (const x of [-24, -17]) pen.dot(x, -74);
  pen.line("M-24,-69q3,3 7,0");
  pen.box(-46, -24, 26, 16, GREY);
  pen.rod("M26,-8V-30M8,-32H46", 4, DARK);
  drawProp(pen, teapot, [28, -35]);
  drawAt(pen, [32, -76], drawHerring);
}

export const divingRaft = thing(
  "diving raft",
  (pen) => {
    pen.line(ellipse(0, -60, 106, 68), PAPER, 2);
    drawGlare(pen, ellipse(0, -58, 92, 58), drawDiverAtTea);
    pen.box(-110, -150, 220, 16);
    for (const x of [-80, 0, 80]) pen.box(x - 20, -134, 40, 10, DARK);
    pen.box(-22, -196, 44, 46, DUSK);
    drawAt(pen, [0, -162], () => drawWheel(pen, 0, 20));
    pen.rod("M22,-166Q52,-166 44,-140T-10,-114", 4);
    drawAt(pen, [-52, -150], () => drawPerson(pen, { ...CAST.sailor, pose: "push", face: "cross" }));
    drawAt(pen, [80, -150], () => drawPerson(pen, { ...CAST.waiter, pose: "stoop", flip: true }));
  },
  { ...BOAT, spots: { diver: { x: 0, y: -54, size: 88 } } },
);

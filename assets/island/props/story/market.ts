/** The props of the market's scenes. */
import { DARK, GREY, LIGHT, PAPER, type Pen } from "../../kit/pen";
import { ellipse, rect } from "../../kit/shapes";
import { INK } from "../../kit/tone";
import type { Prop } from "../../kit/types";
import { drawAdmiral } from "../../scenes/admiral";
import { drawBeast } from "../animals/beast";
import { drawBird } from "../animals/bird";
import { CROW } from "../animals/birds";
import { PONY } from "../animals/tame-beasts";
import { arch, awning, brick, clad, plaster, slate, smoke, tile } from "../buildings/parts";
import { CAST } from "../people/cast";
import { drawPerson, type Person } from "../people/person";
import { POSES, type PoseName } from "../people/poses";
import { churn, teapot } from "../things";
import { drawWheel, thing } from "../things/thing";
import { built, drawAt, drawGlare, drawGloom, drawHut, drawLabel, drawMouse, drawProp } from "./parts";

function drawGreatCake(pen: Pen): void {
  [52, 41, 30, 19].forEach((half, tier) => {
    const top = -26 * (tier + 1) - 2;
    pen.box(-half - 14, top, 2 * half, 26, DARK);
    for (let x = -half - 8; x < half - 14; x += 11.5) pen.dot(x, top + 4, 6, PAPER);
    pen.line(`M${-half - 14},${top}h${2 * half}`, INK, 2);
  });
  pen.oval(-14, -114, 6, 6, DARK);
  pen.line("M46,0L24,-80M62,0L40,-80M43,-12h16M39,-28h16M34,-44h16M30,-60h16", INK, 2.5);
  drawAt(pen, [40, -58, 0.7], () => drawPerson(pen, { ...CAST.baker, pose: "point", holds: undefined, flip: true }));
}

export const bakehouse = thing(
  "bakehouse",
  (pen) => {
    pen.box(56, -270, 34, 50, DARK);
    drawAt(pen, [76, -272], () => pen.paint(smoke));
    drawHut(pen, { width: 230, height: 164, wall: brick(4), roof: tile(12), sign: "CLOSED" });
    pen.box(-90, -156, 180, 150);
    drawGlare(pen, rect(-80, -148, 160, 134), drawGreatCake);
  },
  { ...built(230), spots: { cake: { x: 0, y: -80, size: 124 } } },
);

export function paperBoy(pose: PoseName): Prop {
  const { farArm, nearArm } = POSES.carry;
  return thing(
    "paper boy",
    (pen) => {
      drawPerson(pen, { ...CAST.boy, face: "surprised", pose, joints: { farArm, nearArm } });
      [0, 2, -1, 3, 6, 4, 8, 12, 9, 14].forEach((lean, ream) => pen.box(8 + lean, -32 - 10 * ream, 36, 9));
      pen.shape("M-8,-128l16,-8l6,11l-16,8Z");
    },
    { category: "person", variation: pose },
  );
}

export const bareStall = thing(
  "bare stall",
  (pen) => {
    pen.shadow(84);
    pen.rod("M-84,0V-130M84,0V-130", 5);
    drawAt(pen, [0, -20], () => drawPerson(pen, { ...CAST.granny, holds: undefined, pose: "cheer", face: "happy" }));
    pen.box(-88, -48, 176, 48, DARK);
    drawLabel(pen, "SOLD OUT", 0, -24);
    pen.paint((brush) => awning(brush, -136, 200, 30));
    drawLabel(pen, "PAPER", 0, -180);
  },
  built(176),
);

export const milkFloat = thing(
  "milk float",
  (pen) => {
    drawGloom(pen, rect(-56, -80, 112, 80), () => {
      pen.patch("M-56,2V-80H-20Q-8,-60 20,-64Q44,-56 34,-26Q56,-18 56,2Z", PAPER);
      drawAt(pen, [-8, -4], () => drawAdmiral(pen, "sit"));
      pen.shape("M14,-14H46L40,-4H20Z", DARK);
    });
    pen.rod("M-54,-6C-72,4 -84,14 -104,6", 5, DARK);
    for (const x of [-62, -22, 62]) drawProp(pen, churn, [x, -108]);
    pen.rod("M104,-90L160,-60", 5);
    pen.box(-108, -112, 216, 34);
    drawLabel(pen, "CREAM", 0, -95);
    for (const x of [-94, 94]) drawWheel(pen, x, 36);
  },
  { category: "vehicle", spots: { Admiral: { x: -4, y: -36, size: 66 } } },
);

export const magpie = thing(
  "magpie",
  (pen) => {
    drawAt(pen, [-8, 0, 1.6], () => {
      drawBird(pen, CROW, "stand");
      pen.patch(ellipse(4, -15, 7, 5, -0.6), PAPER);
    });
    pen.rod(ellipse(31, -34, 8), 3);
    pen.flame("M31,-26l8,6l-8,10l-8,-10Z");
    pen.line("M44,-20h6M42,-11l5,4M20,-9l-3,4", PAPER, 2);
  },
  { category: "animal" },
);

export function rollingCheese(turn: number): Prop {
  return thing(
    "runaway cheese",
    (pen) => {
      pen.posed({ y: -34, turn }, () => {
        pen.shape("M0,0L30,-13A33,33 0 1 0 30,13Z");
        for (const [x, y, radius] of [
          [-13, -10, 5],
          [4, -17, 3],
          [-6, 13, 5],
          [11, 16, 3],
          [-20, 5, 3],
        ])
          pen.dot(x, y, radius + 1);
      });
    },
    { variation: turn.toFixed(1) },
  );
}

export const cheeseStall = thing(
  "cheese stall",
  (pen) => {
    pen.shadow(84);
    pen.rod("M-84,0V-160M84,0V-160", 5);
    pen.box(-88, -86, 176, 86);
    for (const [x, y] of [
      [-76, -106],
      [-72, -126],
      [34, -106],
    ])
      pen.shape(rect(x, y, 44, 19, 6));
    drawGloom(pen, arch(0, 0, 124, 76), () => {
      drawAt(pen, [-32, -2, 1.1], drawMouse);
      pen.posed({ x: 34, y: -2, scale: 1.1, flip: true }, () => drawMouse(pen));
      pen.rod("M-26,-22L22,-62", 4);
      pen.shape("M-12,-2L0,-22L12,-2Z");
    });
    pen.rod("M54,-4q22,10 30,0t18,2", 2);
    pen.paint((brush) => awning(brush, -166, 200, 30));
    drawLabel(pen, "CHEESE", 0, -210);
  },
  { ...built(176), spots: { mice: { x: 0, y: -32, size: 60 } } },
);

function drawCarefulBull(pen: Pen): void {
  pen.shape("M-62,2Q-62,-48 -18,-48T26,2Z", DARK);
  pen.shape(["M-34,-72Q-58,-74 -52,-96Q-46,-82 -30,-82Z", "M-2,-72Q22,-74 16,-96Q10,-82 -6,-82Z"], GREY);
  pen.shape([ellipse(-18, -62, 20, 23), ellipse(-42, -64, 9, 5), ellipse(6, -64, 9, 5)], DARK);
  pen.oval(-18, -45, 16, 11);
  for (const side of [-1, 1]) {
    pen.dot(side * 6 - 18, -47, 2.4);
    pen.dot(side * 8 - 18, -67, 4, PAPER);
    pen.dot(side * 8 - 17, -67, 2);
  }
  pen.rod(ellipse(-18, -34, 6), 2);
  pen.rod("M14,-14L38,-26", 10, DARK);
  drawProp(pen, teapot, [42, -32, 1.2]);
}

export const chinaShop = thing(
  "china shop",
  (pen) => {
    drawHut(pen, { width: 260, height: 140, wall: plaster(), roof: slate(), sign: "CHINA" });
    pen.box(-120, -130, 156, 118, DARK);
    drawGlare(pen, rect(-112, -122, 140, 102), drawCarefulBull);
    pen.box(54, -108, 58, 108, DARK);
    pen.rod("M78,-62Q104,-70 122,-52T150,-36", 5, DARK);
    pen.shape("M146,-42Q166,-42 166,-18Q146,-20 146,-42Z", DARK);
  },
  { ...built(260), spots: { bull: { x: -46, y: -70, size: 94 } } },
);

export const highWire = thing(
  "washing line",
  (pen) => {
    pen.rod("M-190,0V-196M190,0V-196", 6);
    pen.rod("M-190,-190H190", 2);
    pen.shape("M-160,-188h44l10,20l-12,5v30h-40v-30l-12,-5Z");
    pen.shape("M108,-188h44l4,54h-19l-7,-34l-7,34h-19Z");
    for (const x of [-70, 60]) pen.shape(`M${x},-188h12v22l10,6q0,9 -10,7l-12,-7Z`);
  },
  { variation: "high" },
);

export const blanket = thing("blanket", (pen) => {
  pen.shape("M-56,-42Q0,-54 56,-42Q0,-4 -56,-42Z");
  pen.line("M-26,-44l6,16M0,-46v21M26,-44l-6,16", INK, 4);
});

const GENERAL: Person = {
  build: "stout",
  hat: "tricorn",
  hatTone: LIGHT,
  beard: "moustache",
  hairTone: LIGHT,
  top: LIGHT,
  bottom: LIGHT,
  trim: "sash",
  face: "calm",
  pose: "sit",
  holds: "mug",
};

export const statueOffDuty = thing(
  "statue",
  (pen) => {
    pen.shadow(100);
    drawAt(pen, [-34, -96, 1.5], () => drawBeast(pen, { ...PONY, tone: LIGHT, coat: undefined }, "lie"));
    pen.box(-100, -88, 200, 76);
    pen.box(-110, -98, 220, 12);
    pen.box(-114, -14, 228, 14);
    drawLabel(pen, "ONWARD", -10, -52);
    drawAt(pen, [90, -76, 1.4], () => drawPerson(pen, GENERAL));
  },
  { category: "stone", variation: "off duty", spots: { general: { x: 98, y: -134, size: 110 } } },
);

function drawDragon(pen: Pen): void {
  pen.shape("M-22,-30Q-46,-44 -38,-68L-28,-56L-18,-60L-12,-36Z", GREY);
  pen.shape(
    [
      "M-42,-2Q-40,-38 -12,-34L-10,-50H6L8,-2Z",
      ellipse(0, -52, 14, 12),
      rect(4, -54, 24, 14, 5),
      "M-10,-60l-4,-14l12,10Z",
    ],
    DARK,
  );
  pen.dot(2, -55, 4, PAPER);
  pen.dot(3, -55, 2);
  pen.line("M10,-45H26M-2,-30h8M-3,-22h9M-4,-14h10", PAPER);
  pen.shape("M28,-44Q48,-38 42,-18L36,-26L32,-16L28,-28L20,-24Z", GREY);
  for (const x of [18, 30, 42]) pen.oval(x, -7, 4.5, 4.5, DARK);
}

export const chestnutOven = thing(
  "chestnut oven",
  (pen) => {
    pen.rod("M-60,-40Q-104,-14 -112,-52", 8, LIGHT);
    pen.shape("M-126,-48L-116,-76L-100,-52Z", LIGHT);
    pen.box(24, -196, 18, 70, DARK);
    drawAt(pen, [34, -198], () => pen.paint(smoke));
    pen.paint((brush) => clad(brush, arch(0, -18, 140, 128), brick(4)));
    pen.rod(arch(0, -18, 140, 128), 3);
    drawGlare(pen, arch(0, -34, 108, 92), drawDragon);
    for (const x of [-48, 48]) drawWheel(pen, x, 14);
    drawLabel(pen, "CHESTNUTS", 0, -156);
  },
  { ...built(140), spots: { dragon: { x: 0, y: -72, size: 74 } } },
);

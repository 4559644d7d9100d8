/** The props of the orchard's scenes. */
import { DARK, GREY, LIGHT, PAPER, type Pen } from "../../kit/pen";
import { ellipse, rect } from "../../kit/shapes";
import { INK } from "../../kit/tone";
import type { Prop } from "../../kit/types";
import { type BeastPose, drawBeast } from "../animals/beast";
import { COW } from "../animals/tame-beasts";
import { BADGER, FOX } from "../animals/wild-beasts";
import { arch } from "../buildings/parts";
import { dotted, foliage, PALE_LEAVES } from "../nature/foliage";
import { CAST } from "../people/cast";
import { drawPerson } from "../people/person";
import type { PoseName } from "../people/poses";
import { drawWheel, thing } from "../things/thing";
import { built, drawAt, drawGlare, drawGloom, drawLabel, drawMouse } from "./parts";

export const ciderMound = thing(
  "cider mound",
  (pen) => {
    pen.shape("M-150,0Q-110,-150 0,-152T150,0Z", LIGHT);
    for (const [x, y] of [
      [-104, -40],
      [-80, -100],
      [-20, -140],
      [60, -122],
      [108, -50],
    ])
      pen.line(`M${x - 7},${y - 9}l7,9l1,-13m-1,13l9,-8`, INK, 2);
    drawGloom(pen, rect(-56, -108, 112, 108), () => {
      pen.shape("M-32,-98Q-56,-50 -32,-2H32Q56,-50 32,-98Z");
      pen.line("M-40,-82Q0,-74 40,-82M-40,-20Q0,-12 40,-20", INK, 5);
      pen.line("M-16,-98v18M0,-98v20M16,-98v18M-16,-16v14M0,-16v14M16,-16v14M-34,-76q-6,26 0,52M34,-76q6,26 0,52");
      pen.line("M-6,-64H-20V-51Q-3,-53 -3,-42T-22,-34", INK, 4);
      pen.line(ellipse(13, -48, 9, 15), INK, 4);
    });
    pen.rod("M-62,0V-112M62,0V-112M-74,-114H74", 10);
    pen.rod("M-50,-40Q-100,-26 -250,-40", 2.5);
  },
  { ...built(280), spots: { cask: { x: 0, y: -50, size: 94 } } },
);

function drawBottle(pen: Pen): void {
  pen.shape("M-26,-2V-62Q-26,-76 -8,-82V-100H8V-82Q26,-76 26,-62V-2Z", DARK);
  pen.box(-6, -110, 12, 10, GREY);
  pen.box(-20, -62, 40, 52);
  pen.dot(0, -44, 13);
  pen.line("M-10,-36L-4,-22M10,-36L4,-22", INK, 1.5);
  pen.line("M0,-56q-8,12 0,24q8,-12 0,-24", PAPER, 1.5);
  pen.patch(rect(-5, -22, 10, 8));
  for (const x of [-44, 44]) pen.shape(`M${x - 7},-2v-26l4,-6v-10h6v10l4,6v26Z`, DARK);
}

export const bottlingTent = thing(
  "bottling tent",
  (pen) => {
    const canvas = "M-130,0V-130L0,-206L130,-130V0Z";
    pen.shadow(120);
    pen.shape(canvas);
    pen.within(canvas, () => {
      for (let x = -110; x < 110; x += 52) pen.patch(`M0,-206L${x},-130V0h18V-130Z`, DARK);
    });
    pen.rod(rect(-64, -122, 128, 120), 8, DARK);
    drawGlare(pen, rect(-62, -120, 124, 118), drawBottle);
    drawLabel(pen, "VINEGAR", 0, -146);
  },
  { ...built(260), spots: { bottle: { x: 0, y: -58, size: 108 } } },
);

export const miceAloft = thing(
  "mice",
  (pen) => {
    pen.box(-44, -5, 88, 5);
    drawAt(pen, [-24, -5], drawMouse);
    pen.posed({ x: 24, y: -5, flip: true }, () => drawMouse(pen));
    pen.rod("M0,-5V-72", 2);
    pen.shape("M2,-72q12,-4 26,2v18q-14,-6 -26,-2Z");
  },
  { category: "animal" },
);

export const tallLadder = thing("fruit ladder", (pen) => {
  pen.rod("M-34,0L-16,-150M34,0L16,-150", 4);
  for (let y = -20; y > -150; y -= 24) pen.rod(`M${-33 - y * 0.12},${y}H${33 + y * 0.12}`, 3);
});

export const leapingCow = thing("cow", (pen) => drawBeast(pen, COW, "leap"), {
  category: "animal",
  variation: "leaping",
});

export const moonPuddle = thing(
  "moon in a puddle",
  (pen) => {
    pen.shape("M-84,-30Q-90,-62 -30,-62Q20,-72 66,-56Q104,-34 62,-8Q0,6 -50,-6Q-82,-12 -84,-30Z", DARK);
    pen.flame("M8,-58A27,26 0 1 0 24,-16A22,22 0 0 1 8,-58Z", 20);
    pen.line("M-66,-34h22M-58,-24h18M40,-44h22M44,-30h26", PAPER, 2);
  },
  { spots: { moon: { x: 0, y: -32, size: 56 } } },
);

export function foxInDisguise(pose: BeastPose): Prop {
  const disguised = {
    ...FOX,
    head(pen: Pen, asleep: boolean): void {
      pen.shape([ellipse(-2, -22, 4, 7), ellipse(4, -25, 4, 8), ellipse(10, -22, 4, 7)]);
      FOX.head(pen, asleep);
    },
  };
  return thing(
    "fox",
    (pen) => {
      drawAt(pen, [0, 0, 1.7], () => drawBeast(pen, disguised, pose));
      drawAt(pen, [-8, -36, 0.75], () => drawLabel(pen, "HEN", 0, 0));
    },
    { category: "animal", variation: `in disguise ${pose}` },
  );
}

export function walkingScarecrow(pose: PoseName): Prop {
  return thing(
    "scarecrow",
    (pen) => {
      const joints = { nearArm: [-90, -90], farArm: [90, 90], lean: 0 } as const;
      drawPerson(pen, { cut: "coat", pattern: "checks", hair: "bald", pose, joints });
      pen.line("M-32,-55l-10,-6m10,6h-12m12,0l-10,6M32,-55l10,-6m-10,6h12m-12,0l10,6", PAPER, 2);
      pen.oval(1, -76, 17, 15);
      pen.patch("M-10,-76l4,-8l4,8ZM4,-76l4,-8l4,8ZM-10,-71l5,2l3,-2l4,2l4,-2l3,2l4,-2q-11,14 -23,0Z");
      pen.shape("M-22,-87L-10,-91L-6,-106L10,-104L12,-91L24,-87Z", DARK);
    },
    { category: "person", variation: pose },
  );
}

export const emptyPost = thing("scarecrow's post", (pen) => {
  pen.rod("M0,0V-150M-60,-116H60", 7);
  pen.line("M-30,-114L-40,-84M30,-114L40,-84", PAPER, 2);
  drawLabel(pen, "BACK SOON", 0, -74);
});

export function badgerWithPie(pose: BeastPose): Prop {
  return thing(
    "badger",
    (pen) => {
      drawAt(pen, [0, 0, 1.4], () => drawBeast(pen, BADGER, pose));
      pen.shape("M-30,-62Q-6,-84 18,-62Z");
      pen.line("M-16,-70l2,4M-6,-72v5M4,-70l-2,4");
      pen.shape("M-30,-60H18L12,-44H-24Z", GREY);
      for (let x = -30; x <= 18; x += 8) pen.oval(x, -61, 4, 3);
      pen.rod("M-36,-42H24", 3);
    },
    { category: "animal", variation: `with a pie ${pose}` },
  );
}

export const hollowTree = thing(
  "hollow apple tree",
  (pen) => {
    pen.shadow(80);
    pen.shape("M-88,0Q-58,-30 -62,-150H62Q58,-30 88,0Z", LIGHT);
    pen.line("M-56,-130q4,50 -8,110M56,-126q-4,50 8,108");
    pen.paint((brush) => {
      foliage(
        brush,
        [
          [0, -226, 84, 56],
          [-78, -178, 62, 46],
          [78, -178, 62, 46],
          [0, -166, 56, 36],
        ],
        PALE_LEAVES,
      );
      dotted(brush, [0, -198, 130, 66], 14, () => brush.draw(ellipse(0, 0, 8), DARK, PAPER));
    });
    drawGloom(pen, arch(0, -4, 96, 112), () => {
      drawAt(pen, [-14, -2, 1.2], () =>
        drawPerson(pen, { ...CAST.boy, build: "child", pose: "hold", hairTone: PAPER, bottom: PAPER }),
      );
      for (const [x, y] of [
        [18, -10],
        [34, -10],
        [26, -23],
        [10, -46],
      ])
        pen.oval(x, y, 7, 7);
    });
    for (const x of [64, 92, 118]) pen.shape(`M${x},-14h12q-6,6 0,12h-12q6,-6 0,-12Z`);
  },
  { category: "plant", solid: { width: 150, depth: 50 }, spots: { scrumper: { x: 0, y: -48, size: 84 } } },
);

function drawBee(pen: Pen): void {
  const body = ellipse(0, 0, 8, 5.5);
  pen.oval(-1, -8, 3.5, 5);
  pen.shape(body);
  pen.within(body, () => pen.line("M-3,-6V6M2,-6V6", INK, 2.5));
}

function drawQueen(pen: Pen): void {
  const body = ellipse(0, -24, 17, 22);
  for (const side of [-1, 1]) pen.shape(ellipse(side * 26, -38, 17, 9, side * -0.6));
  pen.shape(body);
  pen.within(body, () => pen.line("M-18,-34H18M-18,-22H18M-18,-10H18", INK, 6));
  pen.oval(0, -54, 13, 12);
  for (const x of [-5, 5]) pen.dot(x, -56, 2.2);
  pen.line("M-4,-48h8", INK, 2);
  pen.shape("M-11,-65L-14,-82L-6,-74L0,-85L6,-74L14,-82L11,-65Z", DARK);
}

export const royalHive = thing(
  "great hive",
  (pen) => {
    pen.shadow(84);
    [88, 88, 84, 77, 66, 50, 26].forEach((half, coil) =>
      pen.shape(rect(-half, -24 * (coil + 1), 2 * half, 24, 12), LIGHT),
    );
    pen.rod("M0,-168V-206", 2);
    pen.shape("M2,-206l30,9l-30,9Z");
    pen.rod(arch(0, -6, 100, 104), 8, DARK);
    drawGlare(pen, arch(0, -6, 100, 104), drawQueen);
    for (const [x, y] of [
      [-104, -110],
      [100, -130],
      [-78, -156],
    ])
      drawAt(pen, [x, y], drawBee);
  },
  { ...built(170), spots: { queen: { x: 0, y: -50, size: 84 } } },
);

export function fleeingBeekeeper(pose: "run" | "run2"): Prop {
  const buzz = pose === "run" ? 3 : -3;
  return thing(
    "beekeeper",
    (pen) => {
      drawAt(pen, [30, 0], () =>
        drawPerson(pen, { hat: "straw", face: "surprised", bottom: PAPER, pose, holds: "bucket" }),
      );
      for (const [x, y] of [
        [-8, -70],
        [-28, -54],
        [-34, -82],
        [-52, -64],
      ])
        drawAt(pen, [x, y + buzz], drawBee);
    },
    { category: "person", variation: pose },
  );
}

export const pumpkinCoach = thing(
  "pumpkin coach",
  (pen) => {
    pen.shadow(80);
    pen.rod("M0,-140q0,-22 18,-22", 9, GREY);
    pen.rod("M70,-40L130,-16", 3);
    for (const radius of [84, 60, 30]) pen.oval(0, -84, radius, 58);
    pen.shape(arch(0, -62, 52, 58), DARK);
    pen.within(arch(0, -62, 52, 58), () =>
      drawAt(pen, [-2, -22], () => drawPerson(pen, { hair: "bun", hairTone: PAPER, hat: "crown", face: "cross" })),
    );
    for (const x of [-58, 58]) drawWheel(pen, x, 26);
  },
  { category: "vehicle", spots: { passenger: { x: 0, y: -88, size: 110 } } },
);

/** The props of the scenes on the heath. */
import { DARK, GREY, LIGHT, PAPER, type Pen } from "../../kit/pen";
import { ellipse, path, rect } from "../../kit/shapes";
import { INK } from "../../kit/tone";
import type { Prop } from "../../kit/types";
import { drawAdmiral } from "../../scenes/admiral";
import { ghost } from "../animals/animals";
import { type BeastPose, drawBeast } from "../animals/beast";
import { DOG } from "../animals/tame-beasts";
import { arch, ashlar, clad, lancet, slate } from "../buildings/parts";
import { CAST } from "../people/cast";
import { HELD } from "../people/held";
import { drawPerson, type Person } from "../people/person";
import { POSES, type PoseName } from "../people/poses";
import { teapot } from "../things";
import { thing } from "../things/thing";
import { built, drawAt, drawGlare, drawGloom, drawHut, drawLabel, drawProp } from "./parts";
import { PEARL } from "./pearl";

const PERSON = { category: "person" } as const;

/** The first watchkeeper. */
export const HESTER = {
  build: "old",
  hat: "bonnet",
  hairTone: PAPER,
  cut: "robe",
  bottom: PAPER,
} as const satisfies Person;

/** Somebody who tails off into mist below the waist. */
export function drawSpectre(pen: Pen, who: Person): void {
  pen.shape("M-13,-44Q-14,-16 -36,-8Q-6,2 6,-14Q14,-28 13,-44Z");
  pen.line("M-4,-34q0,14 -12,22M5,-32q-1,10 -6,16");
  pen.clipped(rect(-80, -160, 160, 120), () => drawAt(pen, [0, -12], () => drawPerson(pen, who)));
}

export const hesterOnWatch = thing(
  "ghost",
  (pen) =>
    drawAt(pen, [0, 0, 1.2], () => drawSpectre(pen, { ...HESTER, pose: "look", face: "sad", holds: "telescope" })),
  { ...PERSON, variation: "on watch" },
);

export const watchkeepersTomb = thing("tomb", (pen) => {
  pen.shadow(60);
  pen.rod("M-26,-126L-12,-88M26,-126L12,-88", 2);
  pen.shape("M-16,-116C-70,-150 -40,-206 0,-206S70,-150 16,-116Z");
  pen.line("M-8,-116C-40,-160 -20,-200 0,-206C20,-200 40,-160 8,-116M0,-116V-206", INK, 3);
  pen.box(-16, -92, 32, 24, GREY);
  pen.box(-54, -68, 108, 68, LIGHT);
  drawLabel(pen, "HESTER", 0, -46);
  drawLabel(pen, "ON DUTY", 0, -18);
});

export const hermitage = thing(
  "hermit's cave",
  (pen) => {
    pen.shadow(100);
    pen.shape("M-112,0L-104,-84L-70,-144L6,-160L78,-138L106,-76L114,0Z", LIGHT);
    pen.line("M-104,-84l26,12l6,34M78,-138l-4,34l28,24M-70,-144l8,24", INK, 2.5);
    drawGloom(pen, arch(0, 0, 132, 112), () => {
      pen.rod("M-24,-112V-78", 2);
      pen.shape(
        "M-46,-84Q-24,-60 -2,-84q8,12 0,20q8,12 -4,20q2,14 -10,16q4,14 -12,24q2,-12 -8,-20q-12,-6 -8,-18q-10,-8 -3,-20q-7,-10 1,-22Z",
      );
      pen.line("M-36,-50q5,6 1,12M-24,-48q-5,8 0,14t0,12M-12,-52q4,6 -1,12", INK, 2);
      pen.patch(ellipse(-24, -62, 8, 6));
      pen.shape(
        "M-24,-78Q-36,-82 -42,-70Q-50,-66 -54,-76Q-54,-58 -36,-64Q-28,-66 -24,-70Q-20,-66 -12,-64Q6,-58 6,-76Q2,-66 -6,-70Q-12,-82 -24,-78Z",
      );
      pen.rod("M14,-92L36,-62M36,-92L14,-62", 3);
      for (const x of [11, 39]) pen.rod(ellipse(x, -56, 6), 2.5);
      drawLabel(pen, "OUT", 26, -24);
    });
    drawLabel(pen, "GO AWAY", 0, -132);
    pen.rod("M-60,-3q-10,-8 -18,0t-18,0", 3);
  },
  { ...built(210), spots: { beard: { x: 0, y: -52, size: 92 } } },
);

function drawPearlAtTea(pen: Pen): void {
  pen.box(-52, -26, 26, 22, GREY);
  drawAt(pen, [-40, -4, 1.1], () => drawPerson(pen, { ...PEARL, pose: "sit", face: "smile" }));
  pen.rod("M24,-4V-30M-8,-32H58", 4, DARK);
  drawProp(pen, teapot, [24, -35]);
  for (const x of [-8, 47]) pen.shape(`M${x},-48h11v8q0,5 -5.5,5t-5.5,-5Z`, DARK);
}

export const chantry = thing(
  "chantry",
  (pen) => {
    pen.shadow(92);
    pen.rod("M0,-226V-268M-14,-254H14", 6);
    pen.paint((brush) => clad(brush, path("M-96,0V-160L0,-230L96,-160V0Z"), ashlar(12)));
    pen.rod("M-96,-160L0,-230L96,-160", 7);
    for (const x of [-100, 100]) {
      pen.shape(`M${x - 13},0V-178L${x},-236L${x + 13},-178V0Z`);
      pen.line(`M${x - 13},-178h26M${x - 13},-92h26M${x},-160v36M${x},-72v36`, INK, 3);
    }
    drawGlare(pen, arch(0, -4, 156, 158), drawPearlAtTea);
    drawLabel(pen, "TOLLIVER", 0, -178);
  },
  { ...built(220), spots: { pearl: { x: 0, y: -66, size: 104 } } },
);

export const shrine = thing(
  "shrine",
  (pen) => {
    pen.shadow(70);
    pen.paint((brush) => clad(brush, lancet(0, 0, 156, 216), ashlar(12)));
    drawGlare(pen, lancet(0, -40, 112, 148), () => {
      drawAt(pen, [-2, -8, 1.25], () => drawAdmiral(pen, "sit"));
      pen.line(ellipse(3, -98, 20, 6), INK, 4);
      pen.line("M-34,-96l-9,-6M-26,-112l-6,-8M3,-114v-11M32,-112l6,-8M38,-94l9,-5", INK, 2.5);
    });
    pen.box(-70, -42, 140, 42);
    pen.rod("M-34,-42Q-40,-14 -20,-12q10,0 10,-10", 6, DARK);
  },
  { ...built(150), spots: { saint: { x: 0, y: -98, size: 96 } } },
);

export function headlessKnight(pose: PoseName): Prop {
  const joints = { ...POSES[pose], nearArm: [75, 90], farArm: [95, 100] } as const;
  return thing(
    "knight",
    (pen) =>
      drawAt(pen, [0, 0, 1.35], () => {
        pen.clipped("M-60,8V-58H14V-70H60V8Z", () =>
          drawPerson(pen, {
            hair: "bald",
            pattern: "hoops",
            bottom: PAPER,
            trim: "belt",
            joints: { ...joints, lean: 0, nod: -20 },
          }),
        );
        pen.oval(0, -59, 13, 4);
        pen.patch(ellipse(0, -59, 7, 1.8));
        pen.shape("M-22,-48H-2V-34Q-4,-24 -12,-20Q-20,-24 -22,-34Z");
        pen.line("M-12,-47V-22M-21,-38H-3", INK, 3);
      }),
    { ...PERSON, variation: `headless ${pose}` },
  );
}

export const lostProperty = thing(
  "lost property hatch",
  (pen) => {
    drawHut(pen, { width: 160, height: 120, wall: ashlar(), roof: slate(8), sign: "LOST AND FOUND" });
    drawGloom(pen, rect(-56, -112, 112, 96), () => {
      pen.shape("M0,-64Q6,-92 44,-84Q30,-66 8,-62Z");
      pen.shape("M-28,-2V-40Q-28,-66 0,-66T28,-40V-2Z", LIGHT);
      pen.oval(0, -28, 20, 20);
      pen.box(-30, -56, 60, 10);
      pen.line("M-16,-55v8M-5,-55v8M6,-55v8M17,-55v8", INK, 3);
      for (const x of [-8, 8]) pen.dot(x - 2, -34, 3);
      pen.patch("M0,-26q-10,-3 -18,7q12,3 18,-3q6,6 18,3q-8,-10 -18,-7Z");
      pen.patch(ellipse(0, -14, 4, 3.5));
    });
    pen.shape("M54,-100Q72,-104 76,-80Q62,-82 54,-92Z", DARK);
  },
  { ...built(160), spots: { head: { x: 0, y: -60, size: 80 } } },
);

function drawOneLeggedSkeleton(pen: Pen): void {
  pen.rod("M0,-72V-40M-4,-38L-8,-20L-4,-4h9M-2,-66L-20,-56L-34,-66M2,-66L22,-70L28,-88", 3.5);
  pen.rod("M-12,-63H12M-11,-56H11M-8,-49H8", 3);
  pen.oval(0, -40, 10, 4);
  pen.rod("M-36,-70V-2", 2);
  pen.oval(29, -91, 4, 4);
  pen.shape([ellipse(0, -88, 14, 12), rect(-7, -82, 14, 11, 2)]);
  for (const x of [-5.5, 5.5]) pen.dot(x, -88, 4);
  pen.line("M-3,-77v6M2,-77v6");
}

export const vault = thing(
  "vault",
  (pen) => {
    drawHut(pen, { width: 150, height: 128, wall: ashlar(), roof: slate(8), sign: "NO DOGS" });
    drawGloom(pen, arch(0, 0, 108, 120), drawOneLeggedSkeleton);
  },
  { ...built(150), spots: { skeleton: { x: 0, y: -54, size: 92 } } },
);

export function dogWithLeg(pose: BeastPose): Prop {
  return thing(
    "dog",
    (pen) => {
      drawAt(pen, [-14, 0, 1.4], () => drawBeast(pen, DOG, pose));
      pen.posed({ x: 34, y: -36, turn: -0.25 }, () => {
        pen.shape([rect(-2.5, -38, 5, 52), ellipse(-4, -40, 5), ellipse(4, -40, 5)]);
        pen.shape("M-7,10H7V20Q22,20 22,31H-7Z");
        pen.line("M-7,27H21M1,14h6M1,18h6", INK, 2);
      });
    },
    { category: "animal", variation: `with a leg ${pose}` },
  );
}

export const ghostLaundry = thing(
  "line of ghosts",
  (pen) => {
    pen.rod("M-120,0V-140M120,0V-140", 5);
    pen.rod("M-120,-132Q0,-112 120,-132", 1.5);
    drawProp(pen, ghost, [-74, -54]);
    drawProp(pen, ghost, [70, -54]);
    const striped = "M-24,-56L-20,-102Q-18,-122 0,-122T20,-102L24,-56l-8,6l-8,-6l-8,6l-8,-6l-8,6Z";
    pen.shape(striped);
    pen.within(striped, () => {
      for (const [x, y] of [
        [-12, -80],
        [10, -78],
        [0, -66],
        [-17, -62],
        [18, -62],
      ])
        pen.dot(x, y, 4.5);
    });
    for (const x of [-7, 7]) pen.patch(ellipse(x, -102, 2.6, 3.8));
    pen.line("M-6,-90q6,-6 12,0M-12,-111l8,3M12,-111l-8,3", INK, 2);
    for (const x of [-70, 0, 74]) pen.box(x - 2, -132, 4, 14);
  },
  { spots: { spotted: { x: 0, y: -88, size: 72 } } },
);

export const swordStone = thing("stone with a slot", (pen) => {
  pen.shadow(50);
  pen.shape("M-54,0L-46,-44L-18,-62H22L48,-40L56,0Z", LIGHT);
  pen.patch(rect(-12, -58, 24, 5));
  drawLabel(pen, "PULL", 0, -26);
});

export const rightfulQueen = thing(
  "girl",
  (pen) => {
    drawAt(pen, [-40, 0, 1.15], () =>
      drawPerson(pen, { ...CAST.girl, pose: "carry", face: "happy", holds: undefined }),
    );
    pen.posed({ x: -22, y: -32, turn: -0.6 }, () => {
      pen.shape("M8,-5H78L90,0L78,5H8Z");
      pen.line("M12,0H70");
      pen.rod("M8,-13V13M8,0H-6", 4, DARK);
      pen.oval(74, 0, 9, 13);
      for (const y of [-7, 0, 7]) pen.dot(74 + (y === 0 ? 3 : -2), y, 1.8);
    });
  },
  { ...PERSON, variation: "with a sword" },
);

export function walkingStone(stride: number): Prop {
  return thing(
    "standing stone",
    (pen) => {
      pen.rod(`M-10,-24L${-10 - stride},-3h9M12,-24L${12 + stride},-3h9`, 5);
      pen.shape("M-30,-22L-26,-98L-6,-120L20,-110L30,-22Z");
      pen.patch("M-30,-22L-26,-98L-6,-120L-14,-22Z", GREY);
      for (const x of [2, 15]) pen.dot(x, -90, 2.6);
      pen.line("M2,-78q7,6 14,0M0,-48a3,3 0 0 1 6,1a7,7 0 0 1 -13,0a10,10 0 0 1 18,-6", INK, 2);
      pen.rod("M26,-62L40,-56", 4);
      drawAt(pen, [42, -56, 1.3], () => HELD.mug(pen));
    },
    { category: "stone", variation: `walking ${stride}` },
  );
}

export const emptySocket = thing(
  "socket",
  (pen) => {
    pen.oval(0, -16, 46, 15);
    pen.patch(ellipse(0, -16, 38, 10));
  },
  { flat: true },
);

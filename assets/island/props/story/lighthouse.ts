/** The props of the party at the lighthouse. */
import { DARK, GREY, LIGHT, PAPER, type Pen } from "../../kit/pen";
import { ellipse, rect } from "../../kit/shapes";
import { INK } from "../../kit/tone";
import type { Prop, Spot } from "../../kit/types";
import { drawAdmiral } from "../../scenes/admiral";
import { sealSwimming } from "../animals/animals";
import { arch, clapboard, letter, tin } from "../buildings/parts";
import { CAST } from "../people/cast";
import { drawHat } from "../people/hats";
import { drawPerson, type Person } from "../people/person";
import { cake } from "../things";
import { thing } from "../things/thing";
import { drawMoonflower } from "./gardens";
import { built, drawAt, drawGlare, drawGloom, drawHut, drawProp } from "./parts";
import { drawRockingChair } from "./pinewood";
import { drawSpectre, HESTER } from "./ruins";

const PERSON = { category: "person" } as const;
/** The crowd below the streamer. At this size the view must draw back until all of it is in the frame. */
const CROWD: Spot = { x: 0, y: 320, size: 1640 };

function drawWords(pen: Pen, text: string, y: number, scale: number): void {
  drawAt(pen, [0, y], () => pen.paint((brush) => letter(brush, text, INK, scale)));
}

function drawLitLantern(pen: Pen): void {
  pen.flame(ellipse(0, -16, 15, 15));
  pen.line("M-4,-30Q-13,-16 -4,-2M4,-30Q13,-16 4,-2", INK, 1.2);
  pen.shape([rect(-6, -33, 12, 4), rect(-6, -3, 12, 3)], DARK);
}

export const paperLantern = thing("paper lantern", drawLitLantern, { variation: "round" });

const lanternOnStick = thing("lantern on a stick", (pen) => {
  pen.rod("M0,6V-16", 2);
  drawAt(pen, [1, -14, 0.8], drawLitLantern);
});

/** Everywhere else the islanders look to one side. A guest looks straight up at the balloon, with a lantern raised. */
export function guest(who: Person, index: number): Prop {
  const nearArm = index % 3 === 0 ? ([-100, -140] as const) : ([-30, -10] as const);
  const joints = { farArm: [110, 150], nearArm, lean: 0, nod: -8 } as const;
  const pose = { pose: "raise", joints, face: "beaming", flip: index % 2 === 1 } as const;
  return thing("guest", (pen) => drawPerson(pen, { ...who, ...pose, holds: lanternOnStick, carries: undefined }), {
    ...PERSON,
    variation: `${who.kind ?? "islander"} ${index}`,
  });
}

export const seatOfHonour = thing(
  "rocking chair",
  (pen) => {
    drawAt(pen, [0, 0, 1.7], () => drawRockingChair(pen));
    pen.shape("M-40,-62Q-58,-100 -50,-140Q-14,-152 22,-136Q32,-100 36,-62Z");
    pen.oval(-2, -64, 42, 8);
    drawAt(pen, [-8, -66, 1.1], () => drawAdmiral(pen, "sit"));
    drawAt(pen, [-58, -154, 0.8], drawMoonflower);
  },
  {
    lamp: { size: "large" },
    spots: { admiral: { x: -6, y: -98, size: 76 } },
  },
);

export const invitation = thing(
  "streamer",
  (pen) => {
    for (const flip of [false, true]) pen.posed({ flip }, () => pen.shape("M220,-54H290L270,-28L290,-2H220Z", LIGHT));
    pen.box(-244, -70, 488, 58);
    drawWords(pen, "DO COME DOWN", -41, 6);
  },
  { spots: { crowd: CROWD } },
);

export const banner = thing(
  "banner",
  (pen) => {
    pen.rod("M-124,0V-178M124,0V-178", 6);
    for (const x of [-124, 124]) drawAt(pen, [x, -186], drawMoonflower);
    drawGlare(pen, rect(-116, -170, 232, 104, 4), () => {
      drawWords(pen, "THANK YOU", -80, 3.5);
      drawWords(pen, "MAUD", -36, 7);
    });
    for (let x = -104; x <= 104; x += 26) pen.shape(`M${x - 11},-64h22l-11,16Z`);
  },
  { spots: { words: { x: 0, y: -118, size: 100 } } },
);

function drawStowaway(pen: Pen): void {
  drawAt(pen, [-12, 0, 1.1], () =>
    drawPerson(pen, {
      ...CAST.crier,
      hatTone: PAPER,
      bottom: PAPER,
      pose: "sitOnGround",
      face: "asleep",
      holds: undefined,
    }),
  );
  pen.line("M14,-76h12l-12,13h12M34,-58h9l-9,10h9", PAPER, 3);
}

export const hollowCake = thing(
  "great cake",
  (pen) => {
    pen.shadow(110);
    let foot = -6;
    pen.box(-124, foot, 248, 6);
    for (const [half, height] of [
      [112, 116],
      [84, 44],
      [58, 40],
      [32, 36],
    ]) {
      foot -= height;
      pen.box(-half, foot, 2 * half, height, GREY);
      const drips = Array.from({ length: Math.round(half / 9) }, (_, drip) => drip);
      const width = (2 * half) / drips.length;
      pen.shape(drips.map((drip) => rect(drip * width - half, foot, width, 16 + (drip % 2) * 8, 8)));
    }
    for (const x of [-100, -72, -46, -16, 0, 16, 46, 72, 100]) {
      const top = Math.abs(x) > 84 ? -122 : Math.abs(x) > 58 ? -166 : Math.abs(x) > 32 ? -206 : foot;
      pen.box(x - 3, top - 16, 6, 16);
      pen.flame(`M${x},${top - 31}q7,11 0,12q-7,-1 0,-12Z`);
    }
    drawGloom(pen, arch(0, -6, 124, 98), drawStowaway);
    pen.shape("M54,-6V-18H70V-32Q82,-32 82,-20V-6Z");
  },
  { solid: { width: 220, depth: 70 }, spots: { crier: { x: 0, y: -48, size: 84 } } },
);

export const rocketStore = thing(
  "rocket store",
  (pen) => {
    drawHut(pen, { width: 170, height: 120, wall: clapboard(), roof: tin, sign: "NO LANTERNS" });
    drawGloom(pen, rect(-64, -110, 128, 110), () => {
      for (const [x, turn] of [
        [-22, -0.28],
        [0, 0],
        [22, 0.28],
      ]) {
        pen.posed({ x, y: -2, turn }, () => {
          pen.rod("M0,0V-36", 3);
          pen.box(-11, -78, 22, 44);
          pen.shape("M-16,-78L0,-102L16,-78Z");
          pen.line("M-11,-46l22,-7M-11,-62l22,-7", INK, 5);
        });
      }
    });
    pen.rod("M50,-4q24,10 34,-2t26,0", 2.5);
  },
  { ...built(170), spots: { rockets: { x: 0, y: -54, size: 96 } } },
);

export const landingMark = thing(
  "landing place",
  (pen) => {
    pen.rod("M-44,-94L44,-46M44,-94L-44,-46", 12);
    for (let flower = 0; flower < 18; flower++) {
      const angle = (flower * Math.PI) / 9;
      drawAt(pen, [108 * Math.cos(angle), -70 + 54 * Math.sin(angle), 0.8], drawMoonflower);
    }
  },
  { flat: true },
);

export const hesterOffDuty = thing(
  "ghost",
  (pen) => drawAt(pen, [0, 0, 1.2], () => drawSpectre(pen, { ...HESTER, pose: "raise", face: "happy", holds: "mug" })),
  { ...PERSON, variation: "off duty" },
);

export const partySeal = thing(
  "seal",
  (pen) => {
    drawProp(pen, sealSwimming, [0, -10, 2]);
    drawAt(pen, [24, -36, 1.5], () => drawHat(pen, "cone"));
  },
  { category: "animal", variation: "in a party hat" },
);

export const cakeByAir = thing("sky lantern", (pen) => {
  pen.line("M-12,-48L-16,-6M12,-48L16,-6", PAPER, 1.5);
  pen.flame("M-14,-48C-44,-84 -24,-104 0,-104S44,-84 14,-48Z");
  pen.patch("M0,-66q-18,-13 -9,-21q6,-3 9,5q3,-8 9,-5q9,8 -9,21Z");
  drawProp(pen, cake, [0, -5]);
  pen.box(-20, -6, 40, 4);
});

/** The props of the gardens' scenes. */
import { DARK, GREY, LIGHT, PAPER, type Pen } from "../../kit/pen";
import { ellipse, rect } from "../../kit/shapes";
import { INK } from "../../kit/tone";
import { drawAdmiral } from "../../scenes/admiral";
import { fish, moth } from "../animals/animals";
import { drawBird } from "../animals/bird";
import { HERON } from "../animals/birds";
import { arch } from "../buildings/parts";
import { CAST } from "../people/cast";
import { HELD } from "../people/held";
import { drawPerson } from "../people/person";
import { thing } from "../things/thing";
import { built, drawAt, drawGlare, drawGloom, drawLabel, drawProp } from "./parts";
import { drawFigure, twoStep } from "./troupe";

/** A bloom centred on 0,0, about 34 px across. */
export function drawMoonflower(pen: Pen): void {
  const angles = [0, 1, 2, 3, 4].map((petal) => (petal * 2 * Math.PI) / 5);
  pen.shape(angles.map((angle) => ellipse(Math.sin(angle) * 9, Math.cos(angle) * -9, 8.5)));
  for (const turn of angles) pen.posed({ turn }, () => pen.line("M0,-3V-11"));
  pen.dot(0, 0, 3);
}

export const cutBed = thing("cut stalks", (pen) => {
  pen.shape(rect(-70, -14, 140, 14, 6), DARK);
  [30, 42, 26, 38, 32, 44].forEach((height, index) => {
    const x = index * 22 - 55;
    pen.shape([`M${x - 2},-8V${-height}l5,-5V-8Z`, `M${x},-16q4,-12 13,-9q-2,10 -13,9Z`]);
  });
});

export const lastMoonflower = thing("moonflower", (pen) => {
  pen.rod("M0,0Q-6,-30 0,-56", 3);
  pen.shape(["M-3,-16q-22,2 -22,-16q18,-2 22,16Z", "M-2,-26q20,4 22,-14q-18,-2 -22,14Z"]);
  drawAt(pen, [0, -68, 1.3], drawMoonflower);
});

export const iceHouse = thing(
  "ice house",
  (pen) => {
    const dome = "M-108,0C-116,-190 116,-190 108,0Z";
    pen.shape(dome);
    pen.within(dome, () => {
      for (let course = 1; course < 8; course++) {
        pen.line(`M-110,${course * -19}h220`);
        for (let x = (course % 2) * 18 - 108; x < 110; x += 36) pen.line(`M${x},${course * -19}v19`);
      }
    });
    drawLabel(pen, "ONLY ICE", 0, -132);
    drawGloom(pen, arch(0, 0, 128, 112), () => {
      for (const [x, y] of [
        [-18, -80],
        [18, -82],
        [-36, -48],
        [0, -52],
        [36, -48],
      ]) {
        pen.rod(`M${x / 3},-20L${x},${y}`, 2);
        drawAt(pen, [x, y, 0.9], drawMoonflower);
      }
      pen.shape("M-24,-26H24L18,-2H-18Z", LIGHT);
    });
    for (const x of [-34, 6, 48]) pen.shape(ellipse(x, 9, 8, 4, x));
  },
  { ...built(210), spots: { flowers: { x: 0, y: -56, size: 96 } } },
);

export const goldfishPond = thing("goldfish pond", (pen) => {
  pen.oval(0, -32, 96, 32);
  pen.oval(0, -34, 82, 23, DARK);
  for (const x of [-44, 4]) drawProp(pen, fish, [x, -26]);
  pen.line("M36,-36q8,5 16,0t16,0", PAPER, 2);
});

export const admiralAngling = twoStep("Admiral angling", "animal", (pen, swing) => {
  drawAdmiral(pen, "sit");
  pen.rod("M12,-18L52,-62", 2);
  pen.line("M52,-62V-48", PAPER);
  pen.posed({ x: 52, y: -48, turn: swing * 0.3 }, () => {
    pen.shape("M0,0Q10,10 2,20L7,28H-7L-2,20Q-10,10 0,0Z");
    pen.dot(1, 7);
  });
});

function drawFlytrapAtSupper(pen: Pen): void {
  pen.rod("M-26,-22Q-52,-40 -36,-62", 6, DARK);
  pen.shape("M-46,-24H-8L-13,-1H-41Z", GREY);
  pen.shape("M-44,-66C-52,-104 -6,-112 10,-94L-24,-70L12,-58C2,-38 -40,-40 -44,-66Z", DARK);
  pen.line("M8,-92l-1,10l-7,-4l-1,10l-7,-4M10,-59l-3,-9l-6,6l-4,-9l-5,6", INK, 2);
  pen.dot(-26, -88, 6, PAPER);
  pen.dot(-24, -88, 2.6);
  pen.shape("M-38,-46H-14L-24,-28Z");
  drawFigure(pen, [46, 0], { ...CAST.gardener, top: DARK, pose: "raise", holds: "fish", flip: true });
}

export const hothouse = thing(
  "hothouse",
  (pen) => {
    pen.shape("M-100,0V-128L0,-184L100,-128V0Z", DARK);
    pen.line("M-66,-130v-16M-33,-130v-34M0,-130v-52M33,-130v-34M66,-130v-16M-100,-130H100", PAPER, 3);
    drawGlare(pen, rect(-82, -122, 164, 112), drawFlytrapAtSupper);
    drawLabel(pen, "DO NOT FEED", 0, -142);
    pen.rod("M82,-40q30,-4 30,-24q-2,-14 -12,-6", 4);
  },
  { ...built(200), spots: { plant: { x: -18, y: -72, size: 90 } } },
);

const WINGS = ["M-6,-44Q-44,-78 -42,-46Q-36,-30 -6,-36Z", "M-6,-38Q-36,-34 -28,-16Q-12,-14 -6,-38Z"];

function drawShortSightedCupid(pen: Pen): void {
  drawAt(pen, [-10, -6, 1.25], () => {
    drawAt(pen, [-4, -10, 0.55], () => pen.shape(WINGS));
    const joints = { farArm: [90, 90], nearArm: [60, 110] } as const;
    drawPerson(pen, {
      build: "child",
      hair: "curly",
      hairTone: LIGHT,
      wears: "glasses",
      cut: "shorts",
      pose: "run",
      joints,
    });
    pen.line("M24,-50Q44,-30 24,-10", INK, 3);
    pen.line("M24,-50L12,-30L24,-10M12,-30H38");
    pen.patch("M44,-30l-6,-5q-4,2 -1,5q-3,3 1,5Z");
  });
}

export const strayArrow = thing("arrow", (pen) => {
  pen.rod("M0,0L22,-34M16,-24l10,-2M16,-24l-2,-11M20,-31l10,-2M20,-31l-2,-11", 2);
});

export const loversTemple = thing(
  "temple",
  (pen) => {
    pen.box(-86, -14, 172, 14);
    drawGlare(pen, rect(-52, -112, 104, 98), drawShortSightedCupid);
    for (const x of [-76, 56]) {
      pen.box(x, -112, 20, 98, LIGHT);
      pen.line(`M${x + 7},-112v98m6,0v-98`);
    }
    pen.shape("M-74,-122C-70,-186 70,-186 74,-122Z", GREY);
    pen.box(-86, -126, 172, 14);
    pen.shape("M0,-132q-24,-14 -13,-26q9,-5 13,5q4,-10 13,-5q11,12 -13,26Z");
  },
  { ...built(172), spots: { cupid: { x: 0, y: -58, size: 82 } } },
);

function drawFairyOnShift(pen: Pen): void {
  drawAt(pen, [-8, -12], () => pen.shape(WINGS, LIGHT));
  drawPerson(pen, { build: "stout", hat: "cap", beard: "moustache", face: "calm", cut: "dress", pose: "hold" });
  pen.shape("M-16,-32H16L32,-20l-9,1l-2,7l-8,-4l-6,6l-7,-5l-7,5l-6,-6l-8,4l-2,-7l-9,-1Z");
  pen.rod("M28,-42L40,-68", 2);
  drawAt(pen, [42, -74], drawStar);
}

function drawStar(pen: Pen): void {
  pen.shape("M0,-11L3,-4L11,-3L5,2L7,10L0,6L-7,10L-5,2L-11,-3L-3,-4Z");
}

export const grotto = thing(
  "grotto",
  (pen) => {
    pen.shape("M-120,0L-112,-62L-88,-84L-76,-132L-24,-156L36,-148L82,-124L94,-76L116,-54L122,0Z", GREY);
    pen.line("M-112,-62l30,8M-76,-132l18,22M94,-76l-18,14M82,-124l-22,16M116,-54l-32,24M-118,-24l34,-6", INK, 3);
    drawGloom(pen, arch(0, 0, 140, 116), drawFairyOnShift);
    drawLabel(pen, "FAIRIES", 0, -134);
    drawAt(pen, [72, -44], drawStar);
    drawAt(pen, [98, -88, 0.8], drawStar);
  },
  { ...built(230), spots: { fairy: { x: 0, y: -52, size: 96 } } },
);

export const castaway = thing(
  "castaway",
  (pen) => {
    pen.shape("M-130,0L-84,-84L-38,0Z");
    pen.patch("M-100,0L-84,-52L-68,0Z");
    drawFigure(pen, [0, 0, 1.15], { ...CAST.tripper, pose: "sitOnGround", face: "sad", holds: "book" });
    pen.shape("M-12,-48Q0,-40 12,-46Q22,-12 56,-12Q84,-12 80,-26Q100,-4 60,0Q-6,4 -12,-48Z");
    pen.line("M2,-36Q14,-6 60,-6");
  },
  { category: "person", spots: { man: { x: 20, y: -40, size: 90 } } },
);

export const skatingTortoise = twoStep("tortoise", "animal", (pen, swing) => {
  for (const x of [-18 + swing * 4, 16 - swing * 4]) {
    pen.rod(`M${x},-26V-12`, 7);
    pen.rod(`M${x - 8},-10h18`, 3);
    for (const wheel of [-6, 8]) pen.oval(x + wheel, -4, 3.5, 3.5);
  }
  pen.rod("M24,-28L38,-40", 8);
  pen.oval(43, -44, 10, 8);
  pen.dot(45, -47, 2);
  pen.line("M43,-41q5,2 9,-2");
  pen.shape("M-32,-22C-32,-68 30,-68 30,-22Z");
  pen.line(
    "M-31,-28H29M-10,-48H8L14,-38L8,-28M-10,-48L-16,-38L-10,-28M-16,-38H-29M14,-38H27M-10,-48l-4,-6M8,-48l4,-6",
    INK,
    2,
  );
  pen.line(`M-42,-44h${swing * 3 - 14}M-40,-32h${-swing * 3 - 16}`, PAPER, 2);
});

export const giantMoth = twoStep("giant moth", "animal", (pen, swing) => {
  pen.posed({ x: -16, y: -24, turn: 1.9 }, () => HELD.net(pen));
  for (const flip of [false, true]) {
    pen.posed({ y: -44, flip, turn: (flip ? 0.14 : -0.14) * swing }, () => {
      pen.shape("M3,2Q36,0 30,22Q14,32 3,10Z", LIGHT);
      pen.shape("M3,-6Q24,-34 54,-28Q52,4 3,4Z");
      pen.line(ellipse(34, -15, 7), INK, 2.5);
      pen.dot(34, -15, 3);
      pen.rod("M3,-18Q6,-32 16,-36", 1.5);
    });
  }
  pen.shape([ellipse(0, -38, 7, 18), ellipse(0, -58, 8)]);
  pen.line("M-6,-42h12m-12,7h12m-10,7h8", INK, 2.5);
  for (const x of [-3, 3]) pen.dot(x, -59, 1.8);
});

export const mothSheet = thing("moth sheet", (pen) => {
  pen.rod("M-58,0V-104M58,0V-104M-58,-100H58", 3);
  pen.shape("M-50,-100H50V-24Q0,-16 -50,-24Z");
  pen.patch(
    "M-38,-82Q-14,-86 0,-68Q14,-86 38,-82Q38,-60 12,-58Q28,-40 10,-38L0,-50L-10,-38Q-28,-40 -12,-58Q-38,-60 -38,-82Z",
  );
  drawProp(pen, moth, [56, -100]);
});

export const topiaryLady = thing(
  "topiary",
  (pen) => {
    const clipped = ["M-50,-26Q-40,-70 -14,-84H14Q40,-70 50,-26Z", ellipse(0, -112, 32, 34), ellipse(-16, -152, 15)];
    pen.shadow(46);
    pen.shape("M-30,-24H30L24,0H-24Z");
    pen.shape([...clipped, "M26,-122L74,-100L26,-98Z"], GREY);
    for (let leaf = 0; leaf < 7; leaf++) pen.line(`M${leaf * 11 - 38},${-38 - (leaf % 2) * 14}q3,6 7,0`, INK, 3);
    pen.dot(14, -122, 6, PAPER);
    pen.dot(16, -121, 2.6);
    pen.line("M4,-134l20,6M8,-90q8,-7 16,-2", INK, 4);
    for (let bead = -2; bead <= 2; bead++) pen.oval(bead * 9, -70 - bead * bead * 2, 4, 4);
  },
  { category: "plant" },
);

export const sitter = thing(
  "duchess",
  (pen) => {
    pen.shadow(20);
    drawFigure(pen, [0, 0], { ...CAST.lady, build: "stout", face: "cross", pose: "akimbo", holds: undefined });
    pen.shape("M12,-72L36,-62L12,-62Z");
  },
  { category: "person" },
);

export const umpiringFlamingo = thing(
  "flamingo",
  (pen) => {
    const beak = "M17,-54Q34,-54 29,-36Q25,-46 17,-46Z";
    pen.shadow(24);
    drawAt(pen, [0, 0, 1.3], () => drawBird(pen, { ...HERON, beak, wingTone: PAPER, details: undefined }, "walk2"));
    pen.rod("M10,-56L44,-14", 3);
    pen.posed({ x: 46, y: -12, turn: -0.7 }, () => pen.box(-14, -6, 28, 12));
    pen.oval(76, -7, 7, 7);
  },
  { category: "animal" },
);

export const croquetHoop = thing("croquet hoop", (pen) => pen.rod("M-10,0V-18a10,10 0 0 1 20,0V0", 3));

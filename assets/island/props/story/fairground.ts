/** The props of the fairground's scenes. */
import { DARK, GREY, LIGHT, PAPER, type Pen } from "../../kit/pen";
import { ellipse, rect } from "../../kit/shapes";
import { INK } from "../../kit/tone";
import { drawBeast } from "../animals/beast";
import { PONY } from "../animals/tame-beasts";
import { HARE } from "../animals/wild-beasts";
import { arch, planks } from "../buildings/parts";
import { CAST } from "../people/cast";
import { HELD } from "../people/held";
import { teddy } from "../things";
import { drawWheel, thing } from "../things/thing";
import { built, drawAt, drawGlare, drawGloom, drawHut, drawLabel, drawProp } from "./parts";
import { drawRockingChair } from "./pinewood";
import { drawFigure, twoStep } from "./troupe";

function drawRocket(pen: Pen): void {
  pen.rod("M0,-30V0", 2);
  pen.box(-9, -66, 18, 38);
  pen.line("M-9,-52l18,-6M-9,-38l18,-6", INK, 4);
  pen.shape("M-14,-66L0,-88L14,-66Z");
}

export const rhubarbVan = thing(
  "rhubarb van",
  (pen) => {
    const cover = "M-112,-40V-130Q-112,-176 0,-176T112,-130V-40Z";
    pen.rod("M110,-44L170,-50", 4);
    pen.shape(cover);
    pen.line("M-92,-42V-158M92,-42V-158", INK, 2);
    drawLabel(pen, "RHUBARB", 0, -156);
    drawGloom(pen, rect(-72, -140, 144, 100, 12), () => {
      for (const x of [-42, -14, 14, 42])
        pen.posed({ x, y: Math.abs(x) / 7 - 6, turn: x / 240 }, () => drawRocket(pen));
    });
    pen.box(-118, -42, 236, 12, DARK);
    for (const x of [-88, 88]) drawWheel(pen, x, 26);
    pen.rod("M-30,-42Q-40,-6 -10,-12T24,-4", 2);
  },
  { ...built(230), category: "vehicle", spots: { rockets: { x: 0, y: -88, size: 100 } } },
);

export const muffledTuba = twoStep("tuba player", "person", (pen, swing) => {
  drawFigure(pen, [-12, 0], {
    build: "stout",
    hat: "uniform",
    top: DARK,
    face: "calm",
    pose: swing < 0 ? "tiptoe" : "walk3",
    joints: { lean: 0, nod: 0 },
  });
  const pillow = "M8,-92L2,-124Q28,-116 54,-126L48,-92Z";
  pen.shape(pillow);
  pen.within(pillow, () => pen.line("M12,-126v36m11,0v-36m11,0v36m11,0v-36", INK, 3));
  pen.rod(rect(6, -54, 24, 30, 12), 8);
  pen.shape("M23,-46Q24,-82 4,-94H54Q34,-82 36,-46Z");
  pen.rod("M2,-94H56M10,-54L4,-64", 3);
});

export const bandstand = thing("empty bandstand", (pen) => {
  pen.box(-110, -22, 220, 22);
  pen.rod("M-98,-22V-120M98,-22V-120", 5);
  pen.shape("M-118,-118Q-30,-136 0,-170Q30,-136 118,-118Z");
  drawLabel(pen, "NO BAND", 0, -120);
  for (const x of [-56, 0, 56]) {
    pen.rod(`M${x},-62V-30l-9,7m9,-7l9,7`, 2);
    pen.shape(`M${x - 14},-60l4,-20h26l-4,20Z`);
    pen.line(`M${x - 6},-74h16m-17,7h16`);
  }
});

/** The wire is this far above the ground. */
export const WIRE_HEIGHT = 184;

export const highWire = thing("high wire", (pen) => {
  for (const x of [-170, 170]) {
    pen.rod(`M${x},0V${-WIRE_HEIGHT - 40}`, 8);
    for (let y = -20; y > -WIRE_HEIGHT; y -= 28) pen.line(`M${x - 4},${y}l8,-6`, INK, 7);
    pen.shape(`M${x},${-WIRE_HEIGHT - 44}v-22l30,11Z`);
  }
  pen.rod(`M-170,${-WIRE_HEIGHT}H170`, 2.5);
});

export const faintLion = thing(
  "lion",
  (pen) => {
    pen.shadow(40);
    pen.rod("M-20,-10Q-52,-6 -46,-34", 3);
    pen.oval(-46, -38, 5, 7, GREY);
    pen.shape(["M-24,0Q-30,-36 0,-44Q30,-36 24,0Z", ellipse(-20, -5, 12, 5), ellipse(20, -5, 12, 5)]);
    const curls = Array.from({ length: 12 }, (_, curl) => (curl * Math.PI) / 6);
    pen.shape(
      curls.map((angle) => ellipse(Math.cos(angle) * 24, Math.sin(angle) * 22 - 52, 10)),
      GREY,
    );
    pen.shape([ellipse(0, -52, 19, 19), ellipse(-14, -68, 5), ellipse(14, -68, 5)]);
    pen.line(ellipse(8, -58, 5));
    pen.dot(8, -60, 2.4);
    pen.patch("M-5,-51H5L0,-45Z");
    pen.line("M0,-45v3M-7,-38q7,-7 14,0", INK, 2);
    pen.rod("M-18,-20L-24,-36L-12,-54", 8);
    pen.oval(-10, -57, 7, 7);
  },
  { category: "animal" },
);

export const strongGranny = thing(
  "strong granny",
  (pen) => {
    pen.shadow(24);
    drawFigure(pen, [0, 0], { ...CAST.granny, holds: undefined, carries: "basket", joints: { farArm: [140, 175] } });
    pen.rod("M22,-70V-96", 4);
    pen.rod("M-46,-98H90", 4);
    for (const x of [-52, 96]) {
      pen.oval(x, -98, 21, 21, DARK);
      pen.line(`M${x - 13},-102q2,-9 11,-10`, PAPER, 3);
    }
    drawFigure(pen, [14, -80], { ...CAST.bather, pattern: "spots", pose: "sit", face: "surprised" });
  },
  { category: "person" },
);

export const greatCrystal = thing(
  "crystal ball",
  (pen) => {
    pen.shape("M-52,0L-34,-44H34L52,0Z", DARK);
    drawLabel(pen, "FUTURES", 0, -16);
    drawGlare(pen, ellipse(0, -90, 54), () => drawAt(pen, [0, -20, 0.7], () => drawRockingChair(pen, DARK)));
    for (let ray = -3; ray <= 3; ray++) pen.posed({ y: -90, turn: ray * 0.5 }, () => pen.rod("M0,-64V-78", 2));
  },
  { spots: { vision: { x: 0, y: -88, size: 78 } } },
);

function drawFrightenedGhost(pen: Pen): void {
  pen.shape("M-30,-6Q-22,-30 -26,-56C-26,-94 26,-94 26,-56Q22,-30 30,-6L18,-14L10,-5L0,-14L-10,-5L-18,-14Z");
  for (const x of [-9, 9]) pen.patch(ellipse(x, -62, 4, 6));
  pen.line("M-16,-70l9,-5M16,-70l-9,-5M-10,-48l4,-3l4,3l4,-3l4,3l4,-3", INK, 2);
  drawProp(pen, teddy, [2, -14]);
  pen.line("M-35,-70q-5,8 0,16t0,16M35,-70q5,8 0,16t0,16", PAPER, 3);
}

export const ghostTrain = thing(
  "ghost train",
  (pen) => {
    drawHut(pen, { width: 200, height: 122, wall: planks(14), roof: planks(2), sign: "GHOST UNWELL" });
    drawGloom(pen, arch(0, 0, 120, 110), drawFrightenedGhost);
    pen.shape("M-60,-4L-84,-10L-80,-2L-92,4L-78,5L-76,12L-56,4Z");
  },
  { ...built(200), spots: { ghost: { x: 0, y: -48, size: 84 } } },
);

function drawRabbitsTrick(pen: Pen): void {
  drawFigure(pen, [22, 0, 0.9], { ...CAST.waiter, pose: "cheer", holds: undefined, face: "surprised", flip: true });
  pen.shape("M2,-2L0,-30H-8V-36H54V-30H46L44,-2Z", DARK);
  pen.line("M1,-24H45", PAPER, 3);
  drawAt(pen, [-40, -2, 1.5], () => drawBeast(pen, { ...HARE, tone: LIGHT }, "sit"));
  pen.rod("M-30,-34L-12,-62", 3, DARK);
}

export const magicStage = thing(
  "conjuror's stage",
  (pen) => {
    pen.box(-104, -146, 208, 146, DARK);
    drawGlare(pen, rect(-76, -130, 152, 104), drawRabbitsTrick);
    for (const flip of [false, true]) {
      pen.posed({ flip }, () => {
        pen.shape("M104,-140H62Q68,-90 92,-70Q80,-50 82,-26H104Z", GREY);
        pen.line("M78,-136Q80,-96 96,-74M92,-136L99,-76", INK, 2);
      });
    }
    pen.shape("M-112,-138V-156Q0,-196 112,-156V-138Z");
    drawLabel(pen, "MARVO", 0, -156);
    for (let x = -84; x <= 84; x += 28) pen.oval(x, -14, 6, 6);
  },
  { ...built(208), spots: { trick: { x: 0, y: -70, size: 96 } } },
);

export const emptyPodium = thing("podium", (pen) => {
  const drum = "M-66,0L-56,-34H56L66,0Z";
  pen.shape(drum);
  pen.within(drum, () => pen.line("M-60,0l15,-34l15,34l15,-34l15,34l15,-34l15,34l15,-34l15,34", INK, 4));
});

export const vanishedElephant = twoStep("elephant", "animal", (pen, swing) => {
  pen.rod("M-50,-62q-12,8 -10,26", 2.5);
  pen.shape([ellipse(-8, -56, 46, 34), rect(-44, -40, 22, 40, 4), rect(4, -40, 22, 40, 4)]);
  pen.rod(`M48,-66Q70,-50 72,-72T${76 + swing * 4},-94`, 10);
  pen.oval(36, -72, 22, 23);
  pen.shape(`M28,-88Q${swing * 3 - 2},-100 ${swing * 3},-66Q10,-44 28,-58Z`, LIGHT);
  pen.dot(44, -76, 2.6);
  pen.line("M38,-60q5,5 11,2M-39,0v-5m6,0v5m6,0v-5M9,0v-5m6,0v5m6,0v-5");
  drawAt(pen, [78 + swing * 4, -94], () => HELD.iceCream(pen));
});

export const runawayGalloper = twoStep("carousel horse", "animal", (pen, swing) => {
  pen.rod("M0,-12V-122", 5);
  for (let y = -20; y > -120; y -= 12) pen.line(`M-3,${y}l6,-5`, INK, 4);
  pen.oval(0, -126, 6, 6);
  drawAt(pen, [0, swing * 3 - 3], () => {
    drawBeast(pen, { ...PONY, tone: PAPER }, "leap");
    pen.shape("M-14,-62H14Q14,-40 0,-40T-14,-62Z", DARK);
    pen.dot(0, -51, 4, PAPER);
  });
});

export const nearMiss = thing(
  "hoarding",
  (pen) => {
    pen.rod("M-60,0V-40M60,0V-40", 6);
    pen.box(-84, -164, 168, 128);
    for (const radius of [34, 20]) pen.line(ellipse(-40, -86, radius), INK, 6);
    pen.dot(-40, -86, 7);
    drawLabel(pen, "NEVER MISSES", 0, -148);
    pen.patch("M18,-84l10,-8l-2,-14l14,6l12,-10l2,14l16,4l-10,10l8,14l-16,-2l-8,14l-8,-14l-14,2Z");
    pen.rod("M40,-84L22,-66L10,-46M46,-84L72,-80L96,-92", 10, LIGHT);
    pen.shape([ellipse(4, -42, 12, 6, 0.5), ellipse(102, -98, 6, 12, 0.3)], DARK);
    pen.oval(44, -86, 14, 13);
    pen.line("M36,-96v20M44,-99v26M52,-96v20", INK, 3);
  },
  { spots: { legs: { x: 52, y: -76, size: 96 } } },
);

export const balloonedBoy = twoStep("boy aloft", "person", (pen, swing) => {
  for (const [x, y] of [
    [-8, -104],
    [34, -106],
    [13, -118],
    [2, -90],
    [25, -88],
  ]) {
    pen.line(`M16,-44L${x},${y}`, PAPER);
    pen.oval(x, y, 11, 13, y > -100 ? LIGHT : PAPER);
  }
  const joints = { farArm: [130, 160], nearLeg: [swing * 25, -20], farLeg: [swing * -25, -20] } as const;
  drawFigure(pen, [0, 0], { ...CAST.boy, pose: "stand", carries: "iceCream", joints });
});

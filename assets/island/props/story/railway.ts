/** The props of the railway's scenes. */
import { DARK, DUSK, GREY, LIGHT, PAPER, type Pen } from "../../kit/pen";
import { ellipse, rect } from "../../kit/shapes";
import { INK } from "../../kit/tone";
import { drawAdmiral } from "../../scenes/admiral";
import { arch, clapboard, slate, tin } from "../buildings/parts";
import { CAST } from "../people/cast";
import { HELD } from "../people/held";
import { drawHat } from "../people/hats";
import type { Person } from "../people/person";
import { teapot } from "../things";
import { drawWheel, thing } from "../things/thing";
import { built, drawAt, drawGlare, drawGloom, drawHut, drawLabel, drawProp } from "./parts";
import { PEARL } from "./pearl";
import { drawFigure, stride, twoStep } from "./troupe";

export const specialCarriage = thing(
  "private carriage",
  (pen) => {
    for (const x of [-100, -56, 56, 100]) drawWheel(pen, x, 19);
    pen.box(-140, -168, 280, 136, DARK);
    pen.shape("M-152,-166Q0,-214 152,-166Z");
    drawLabel(pen, "NOT IN SERVICE", 0, -182);
    for (const x of [-126, 78]) {
      pen.shape(rect(x, -150, 48, 62, 8), LIGHT);
      pen.line(`M${x},-138h48m-48,12h48m-48,12h48m-48,12h48`);
      pen.line(rect(x, -76, 48, 32, 4), PAPER, 2);
    }
    drawGlare(pen, rect(-64, -156, 128, 112, 10), () => {
      drawFigure(pen, [-14, 30, 1.2], { ...PEARL, pose: "hold", holds: "mug" });
      pen.box(24, -12, 40, 14, DARK);
      drawProp(pen, teapot, [44, -14]);
    });
  },
  { ...built(280), category: "vehicle", spots: { stranger: { x: -4, y: -98, size: 100 } } },
);

export const ladenPorter = twoStep("laden porter", "person", (pen, swing) => {
  drawFigure(pen, [-26, 0], {
    ...CAST.porter,
    pose: stride(swing),
    face: "sad",
    holds: undefined,
    carries: undefined,
    joints: { nearArm: [25, 85], farArm: [45, 85], lean: -10 },
  });
  pen.posed({ x: 30, y: -34, turn: swing * 0.05 }, () => {
    pen.box(-38, -26, 76, 24);
    pen.line("M-24,-26v24M24,-26v24M-6,-16h12", INK, 4);
    pen.box(-30, -52, 60, 24, DARK);
    pen.line("M-18,-52v24M18,-52v24", PAPER, 3);
    pen.box(-22, -72, 48, 18);
    pen.line("M-10,-72v18M14,-72v18", INK, 3);
    pen.box(-18, -94, 30, 20);
    pen.line("M-11,-94v20m8,0v-20m8,0v20", INK, 3);
  });
});

export const waitingRoom = thing(
  "waiting room",
  (pen) => {
    pen.box(52, -208, 22, 50, LIGHT);
    drawHut(pen, { width: 200, height: 124, wall: clapboard(), roof: slate(), sign: "FIRST CLASS" });
    drawGlare(pen, rect(-74, -112, 148, 98, 4), () => {
      pen.shape(rect(-52, -90, 74, 76, 22), LIGHT);
      pen.rod("M-46,-12V-2M16,-12V-2", 5, DARK);
      pen.box(-52, -24, 74, 14, GREY);
      for (const x of [-60, 18]) pen.shape(rect(x, -44, 14, 34, 6), GREY);
      drawAt(pen, [-16, -24], () => drawAdmiral(pen, "sit"));
      pen.box(40, -56, 32, 56, DARK);
      pen.patch("M46,-4Q42,-20 52,-26Q52,-18 56,-18Q54,-34 62,-40Q72,-14 66,-4Z", PAPER);
    });
  },
  { ...built(200), spots: { Admiral: { x: -14, y: -62, size: 80 } } },
);

function drawLostPenguin(pen: Pen): void {
  pen.shape(["M-20,-52Q-38,-34 -34,-18L-18,-34Z", "M20,-52Q38,-34 34,-18L18,-34Z"], GREY);
  pen.shape("M-22,-8C-30,-40 -20,-84 0,-84S30,-40 22,-8Z", GREY);
  pen.patch("M-16,-8C-22,-34 -12,-46 -14,-62Q-10,-78 0,-68Q10,-78 14,-62C12,-46 22,-34 16,-8Z", PAPER);
  for (const x of [-7, 7]) pen.dot(x, -63, 2.6);
  pen.patch("M-6,-57H6L0,-48Z");
  pen.shape([ellipse(-11, -6, 10, 4), ellipse(11, -6, 10, 4)]);
  pen.line("M-14,-47L0,-38L14,-47M-8,-37h16v14h-16ZM-4,-32h8m-8,4h8", INK, 2);
}

export const lostProperty = thing(
  "lost property office",
  (pen) => {
    drawHut(pen, { width: 220, height: 120, wall: clapboard(), roof: tin, sign: "LOST PROPERTY" });
    drawGloom(pen, rect(-62, -108, 124, 108), (inside) => {
      drawLostPenguin(inside);
      for (const x of [-48, 48]) {
        pen.rod(`M${x},-4V-70q0,-10 8,-8`, 2.5);
        pen.shape(`M${x - 8},-54h16l-8,46Z`);
      }
    });
    for (const x of [70, 92, 114]) pen.shape(`M${x},6l14,-7v14Z`);
    drawAt(pen, [-88, -40], () => HELD.umbrella(pen));
  },
  { ...built(220), spots: { penguin: { x: 0, y: -46, size: 84 } } },
);

export const leafOnTheLine = thing("leaf", (pen) => {
  pen.rod("M-14,-4L-22,4", 2);
  pen.shape("M-15,-4Q-26,-24 -10,-24Q-14,-42 2,-36Q8,-52 22,-44Q30,-30 16,-24Q24,-8 6,-10Q2,4 -15,-4Z");
  pen.line("M-15,-4L16,-38M-6,-13L-9,-21M-6,-13L5,-13M3,-23L2,-32M3,-23L13,-25", INK, 2);
});

export const trussedVillain = thing(
  "villain",
  (pen) => {
    pen.posed({ x: 48, y: -16, turn: -1.35, scale: 1.2 }, () => {
      const joints = { nearArm: [0, 0], farArm: [0, 0] } as const;
      drawFigure(pen, [0, 0], { hat: "top", beard: "moustache", face: "cross", top: DARK, joints });
      for (let y = -50; y < -14; y += 7) pen.rod(`M-14,${y}L14,${y + 3}`, 3);
    });
    pen.rod("M8,-36q-14,-18 0,-16q6,4 0,16q20,-14 14,-2Z", 2);
  },
  { category: "person" },
);

const NUN: Person = { cut: "robe", top: DARK, hat: "hood", hatTone: DARK, hair: "bald", trim: "ruff", face: "happy" };

export const nunsOnTrolley = twoStep("nuns on a trolley", "vehicle", (pen, swing) => {
  for (const x of [-42, 42]) drawWheel(pen, x, 13);
  pen.box(-72, -28, 144, 9);
  pen.shape("M-12,-28L0,-68L12,-28Z");
  for (const side of [-1, 1]) {
    const pose = side === swing ? "stoop" : "carry";
    drawFigure(pen, [side * 54, -28], { ...NUN, pose, flip: side > 0 });
  }
  pen.rod(`M-30,${-64 - swing * 10}L30,${-64 + swing * 10}`, 4);
});

export const tallVan = thing(
  "giraffe in a van",
  (pen) => {
    const neck = "M-30,-110L-6,-206L16,-202L8,-110Z";
    pen.shape(neck);
    pen.within(neck, () => {
      for (let spot = 0; spot < 6; spot++) pen.dot(-18 + spot * 3.6 + (spot % 2) * 13, -122 - spot * 13, 6);
    });
    for (const x of [0, 11]) {
      pen.rod(`M${x},-214v-16`, 2.5);
      pen.oval(x, -232, 3.5, 3.5);
    }
    pen.shape([
      "M-8,-204Q-10,-222 10,-221Q22,-218 42,-208Q48,-194 34,-193L4,-194Z",
      "M-4,-214L-22,-224Q-20,-208 -6,-208Z",
    ]);
    pen.dot(13, -210, 2.8);
    pen.line("M24,-199q8,3 14,-1M37,-205h1", INK, 2);
    pen.rod("M-12,-182L14,-178M-10,-182L-40,-170", 8, GREY);
    for (const x of [-56, 56]) drawWheel(pen, x, 18);
    pen.box(-90, -112, 180, 84);
    for (let x = -78; x < 90; x += 13) pen.line(`M${x},-112v84`);
    pen.rod("M-96,-114H96", 6, DARK);
    drawLabel(pen, "ONE GOAT", 0, -76);
  },
  { category: "vehicle", spots: { head: { x: 12, y: -208, size: 56 } } },
);

function drawMoleDriving(pen: Pen): void {
  pen.shape("M-40,-30Q-46,-76 -20,-74L10,-62L-8,-52V-30Z");
  pen.oval(11, -62, 4.5, 4.5, LIGHT);
  pen.line(ellipse(-16, -62, 6), INK, 2);
  pen.dot(-16, -62, 2);
  pen.line("M-4,-57l8,6M-7,-55l4,8M-30,-48l16,4", INK, 2);
  drawAt(pen, [-25, -66, 0.9], () => drawHat(pen, "peaked"));
  pen.shape(["M24,-34L21,-56H37L34,-34Z", rect(-10, -40, 52, 26, 9), rect(-44, -38, 36, 26)]);
  pen.line("M-8,-40v26M8,-40v26M22,-40v26", INK, 2);
  for (const x of [-28, 0, 26]) {
    pen.oval(x, -11, 9, 9);
    pen.dot(x, -11, 3);
  }
  pen.shape([ellipse(29, -65, 5, 4), ellipse(22, -77, 7, 6)]);
}

export const molehillTunnel = thing(
  "molehill",
  (pen) => {
    pen.shape("M-122,0Q-96,-26 -80,-84Q-50,-138 0,-136Q60,-138 82,-80Q98,-24 122,0Z", DUSK);
    pen.shape(arch(0, 0, 146, 112));
    for (let stone = -4; stone <= 4; stone++) {
      pen.posed({ y: -40, turn: stone * 0.4 }, () => pen.line("M0,-54V-73"));
    }
    drawGloom(pen, arch(0, 0, 116, 96), drawMoleDriving);
    drawLabel(pen, "UNDERGROUND", 0, -130);
    pen.line("M-16,0L-30,24M16,0L30,24M-26,8H26M-32,18H32", PAPER, 3);
  },
  { ...built(220), spots: { mole: { x: 0, y: -42, size: 84 } } },
);

export const latePassenger = twoStep("late passenger", "person", (pen, swing) => {
  pen.rod("M-6,-28H14V-3h8M-6,-28V-64M-10,-56L-16,-40L-2,-34", 3.5);
  for (const y of [-57, -50, -43]) pen.rod(`M-15,${y}q9,4 18,0`, 2.5);
  pen.rod(`M0,-57L12,-46L24,${-58 + swing * 3}`, 3);
  pen.oval(29, -63 + swing * 3, 7, 7);
  pen.line(`M29,${-67 + swing * 3}v4h3`);
  pen.shape([ellipse(-3, -78, 13, 12), rect(-8, -72, 15, 11, 2)]);
  for (const x of [-6, 4]) pen.dot(x, -77, 3.4);
  pen.line("M-4,-66v4m4,0v-4m4,0v4");
  drawAt(pen, [-3, -80], () => drawHat(pen, "bowler", LIGHT));
});

export const commutingPigeon = twoStep("pigeon", "animal", (pen, swing) => {
  pen.rod(`M-4,-14L${swing * 7 - 4},-1h6M4,-14L${4 - swing * 7},-1h6`, 2);
  pen.shape("M22,-56l11,4l-11,3Z");
  pen.shape("M-40,-22L-20,-32Q0,-36 3,-52C4,-68 24,-66 23,-50Q36,-18 6,-12Q-18,-10 -40,-22Z");
  pen.shape("M8,-34Q2,-16 -26,-24Q-10,-38 8,-34Z", GREY);
  pen.dot(16, -55, 2.2);
  pen.line("M4,-45q10,6 20,1", INK, 4);
  drawAt(pen, [13, -56, 0.7], () => drawHat(pen, "boater"));
  pen.rod("M29,-50q4,2 4,8", 1.5);
  pen.box(22, -42, 26, 18, DARK);
  pen.line("M28,-42v18M42,-42v18", PAPER, 2);
});

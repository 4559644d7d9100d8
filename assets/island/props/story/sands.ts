/** The props of the sands' scenes. */
import { DARK, GREY, LIGHT, PAPER, type Pen } from "../../kit/pen";
import { ellipse, rect } from "../../kit/shapes";
import { INK } from "../../kit/tone";
import { drawAdmiral } from "../../scenes/admiral";
import { crab } from "../animals/animals";
import { drawBeast } from "../animals/beast";
import { drawBird } from "../animals/bird";
import { DUCK } from "../animals/birds";
import { DONKEY } from "../animals/tame-beasts";
import { clapboard, planks, reflection } from "../buildings/parts";
import { CAST } from "../people/cast";
import { drawHat } from "../people/hats";
import { drawHead } from "../people/head";
import { HELD } from "../people/held";
import { teapot } from "../things";
import { thing } from "../things/thing";
import { built, drawAt, drawGlare, drawGloom, drawHut, drawLabel, drawProp } from "./parts";
import { drawFigure, stride, twoStep } from "./troupe";

/** Unlit, standing on 0,0 and 30 px high. */
function drawPaperLantern(pen: Pen): void {
  pen.shape([ellipse(0, -15, 14, 12), rect(-6, -30, 12, 30)]);
  pen.line("M-6,-26Q-11,-15 -6,-4H6Q11,-15 6,-26ZM0,-26V-4");
}

function drawRipples(pen: Pen, x: number, half: number): void {
  pen.line(`M${x - half},0${"q5,6 10,0".repeat(half / 5)}`, PAPER, 2.5);
}

export const childrensDen = thing(
  "den",
  (pen) => {
    const canvas = "M-140,0L-96,-132Q0,-116 96,-132L140,0Z";
    pen.rod("M-96,-120V-160M96,-120V-160", 4);
    pen.shape(canvas);
    pen.within(canvas, () => {
      for (let x = -130; x < 140; x += 26) pen.line(`M${x},0L${x * 0.7},-134`, INK, 10);
    });
    drawGloom(pen, rect(-86, -100, 172, 100, 10), () => {
      drawFigure(pen, [-62, -4], { ...CAST.girl, pose: "sitOnGround", holds: "letter" });
      drawFigure(pen, [62, -4], { ...CAST.boy, pose: "sitOnGround", holds: "letter", flip: true });
      for (const x of [-16, 16]) drawAt(pen, [x, -3], drawPaperLantern);
      drawAt(pen, [0, -33], drawPaperLantern);
      for (let x = -64; x <= 64; x += 32) drawAt(pen, [x, -66], drawPaperLantern);
    });
    drawLabel(pen, "NO GROWN UPS", 0, -128);
    drawAt(pen, [98, 8], drawPaperLantern);
  },
  { ...built(260), spots: { lanterns: { x: 0, y: -50, size: 100 } } },
);

/** Maud in her balloon, as a child would draw her. */
function drawMaudsLikeness(pen: Pen): void {
  pen.line("M-30,-38L-38,-92M30,-38L38,-92M-44,-112Q-46,-80 0,-92Q46,-80 44,-112M-14,-90V-120M14,-90V-120", INK, 3);
  pen.line("M0,-44V-34M0,-38L-20,-50M0,-38L22,-56", INK, 3);
  drawAt(pen, [0, -55], () => {
    pen.line(ellipse(0, 0, 12), INK, 3);
    for (const x of [-4, 4]) pen.dot(x, -1, 2);
    pen.line("M-6,4q6,6 12,0", INK, 2);
    drawAt(pen, [0, -2, 0.7], () => drawHat(pen, "plumed", DARK));
  });
  pen.shape("M-30,-34H30L24,-12H-24Z", GREY);
}

export const trialLantern = thing(
  "great paper lantern",
  (pen) => {
    pen.rod("M-84,0V-170Q-84,-184 -60,-182L0,-172V-156", 5, DARK);
    pen.shape(ellipse(0, -88, 72, 66), DARK);
    drawGlare(pen, ellipse(0, -88, 66, 62), drawMaudsLikeness);
    for (const y of [-160, -28]) pen.box(-26, y, 52, 12, DARK);
    pen.rod("M-8,-16v12M0,-16v14M8,-16v12", 2);
  },
  { spots: { drawing: { x: 0, y: -84, size: 96 } } },
);

export const admiralsRide = twoStep("Admiral on a donkey", "animal", (pen, swing) => {
  drawBeast(pen, DONKEY, stride(swing));
  drawAt(pen, [-8, -58 + swing], () => drawAdmiral(pen, "sit"));
});

function drawSnowmanOnHoliday(pen: Pen): void {
  pen.shape([ellipse(0, -18, 32, 30), ellipse(0, -58, 20, 18)]);
  pen.line("M-28,-30H28M-31,-18H31M-30,-6H30", INK, 6);
  pen.patch([-17, 2].map((x) => `M${x},-64h15v5q-7,9 -15,0Z`).join(""));
  pen.shape("M0,-56L26,-51L0,-49Z", GREY);
  for (const x of [-10, -5, 1]) pen.dot(x, -48 + x / 4 + 2, 1.5);
  drawAt(pen, [0, -62, 1.3], () => drawHat(pen, "boater", DARK));
  pen.rod("M-28,-36L-48,-54m6,6l-10,2M28,-36L46,-44", 2.5, DARK);
  drawAt(pen, [48, -44], () => HELD.iceCream(pen));
}

export const coldKiosk = thing(
  "ice kiosk",
  (pen) => {
    drawHut(pen, { width: 180, height: 132, wall: planks(2), roof: clapboard(), sign: "ROOM TO LET" });
    drawGlare(pen, rect(-68, -120, 136, 98), drawSnowmanOnHoliday);
    for (let x = -96; x < 96; x += 16) pen.shape(`M${x},-134h14l-7,${x % 32 === 0 ? 24 : 15}Z`);
    pen.oval(0, 4, 50, 7);
  },
  { ...built(180), spots: { snowman: { x: 0, y: -68, size: 90 } } },
);

function drawCrocodileAtSupper(pen: Pen): void {
  pen.shape("M-54,0Q-52,-40 -44,-56Q-44,-76 -30,-70L34,-78Q42,-68 32,-62L-18,-48L30,-38Q32,-28 22,-28L-20,-30L-16,0Z");
  pen.shape(["M28,-61l-3,9l-6,-7l-4,9l-5,-6l-4,8l-5,-6Z", "M24,-39l-4,-7l-5,5l-4,-7l-5,5Z"]);
  pen.oval(-32, -72, 8, 8);
  pen.dot(-30, -72, 3.4);
  pen.dot(29, -72, 1.8);
  pen.line("M-44,-30h20m-22,9h22m-24,9h26", INK, 2);
  for (const [x, y, turn] of [
    [40, -48, 0.5],
    [50, -31, 1.4],
    [44, -13, 2.2],
    [26, -6, 0],
  ])
    pen.shape(ellipse(x, y, 10, 5, turn), LIGHT);
}

export const shutBooth = thing(
  "puppet booth",
  (pen) => {
    const front = "M-80,0V-150L0,-190L80,-150V0Z";
    pen.shape(front);
    pen.within(front, () => {
      for (let x = -72; x < 80; x += 24) pen.line(`M${x},0V-190`, INK, 11);
    });
    drawGloom(pen, rect(-64, -140, 128, 90), drawCrocodileAtSupper);
    drawLabel(pen, "INTERVAL", 0, -158);
    for (const y of [-42, -24]) pen.shape(ellipse(34, y, 5, 10), GREY);
    pen.rod("M-80,-14Q-112,-4 -122,-26", 8, GREY);
  },
  { ...built(160), spots: { crocodile: { x: 0, y: -92, size: 96 } } },
);

export const longFather = thing(
  "buried father",
  (pen) => {
    pen.shape("M-164,0Q-150,-36 -100,-34Q-60,-52 -20,-30Q80,-22 168,-22L178,0Z", LIGHT);
    for (let x = -120; x < 160; x += 46) pen.shape(`M${x},-8l-6,-8q6,-7 12,0Z`);
    pen.posed({ x: -168, y: -26, scale: 1.6, turn: -0.5 }, () => {
      drawHead(pen, { hair: "fringe", beard: "moustache", face: "calm", wears: "pipe" });
    });
    for (const x of [172, 190]) {
      pen.shape([ellipse(x, -20, 7, 18), ellipse(x - 4, -39, 4), ellipse(x + 3, -38, 3), ellipse(x + 7, -33, 2.5)]);
    }
  },
  { category: "person", spots: { head: { x: -166, y: -28, size: 56 } } },
);

export const wetKing = thing(
  "king",
  (pen) => {
    pen.paint((brush) => reflection(brush, 0, 110, 30, 12));
    pen.shape("M-44,0V-104l8,-14l8,14V-34H30V0Z", LIGHT);
    pen.clipped(rect(-80, -160, 180, 160), () => {
      drawFigure(pen, [-8, -8, 1.25], {
        build: "stout",
        hat: "crown",
        beard: "full",
        hairTone: PAPER,
        pattern: "spots",
        face: "cross",
        pose: "sit",
        joints: { farArm: [100, 120] },
      });
    });
    drawRipples(pen, 0, 70);
  },
  { category: "person" },
);

export const wadingCourtier = thing(
  "courtier",
  (pen) => {
    pen.clipped(rect(-60, -140, 120, 140), () => {
      drawFigure(pen, [0, 30], { ...CAST.waiter, top: PAPER, face: "sad", holds: "umbrella" });
    });
    drawRipples(pen, 0, 30);
  },
  { category: "person" },
);

export const refuge = thing(
  "marker post",
  (pen) => {
    pen.paint((brush) => reflection(brush, 0, 50, 30, 12));
    pen.rod("M0,0V-160", 12);
    for (let y = -20; y > -100; y -= 30) pen.line(`M-6,${y}h12`, INK, 14);
    pen.box(-30, -164, 60, 7);
    drawLabel(pen, "LIFEGUARD", 0, -126);
    drawFigure(pen, [0, -164, 0.85], { ...CAST.bather, face: "surprised", pose: "tiptoe" });
    drawRipples(pen, 0, 30);
  },
  { spots: { lifeguard: { x: 4, y: -198, size: 64 } } },
);

export const finnedDuck = twoStep("duck with a fin", "animal", (pen, swing) => {
  pen.shape("M-20,-16Q-12,-40 -26,-62Q6,-50 8,-16Z", LIGHT);
  drawAt(pen, [0, 0, 1.4], () => drawBird(pen, DUCK, swing < 0 ? "swim" : "swim2"));
  pen.line("M-6,-20V-2", INK, 4);
});

export const bathingSerpent = twoStep("sea serpent", "animal", (pen, swing) => {
  pen.clipped(rect(-120, -140, 240, 140), () => {
    pen.rod(`M-92,6Q-88,-20 -102,${-30 + swing * 4}`, 8);
    pen.rod(`M-68,8C-68,${-44 - swing * 6} -26,${-44 - swing * 6} -26,8`, 16);
    pen.rod("M16,8Q30,-30 18,-60", 18);
  });
  pen.shape([ellipse(22, -70, 19, 16), ellipse(42, -65, 17, 10)]);
  pen.shape("M2,-70Q-2,-96 22,-94Q40,-92 39,-80Q20,-82 2,-70Z", DARK);
  for (const x of [9, 19, 30]) pen.dot(x, -86 + Math.abs(x - 22) / 4, 2.6, PAPER);
  pen.dot(29, -72, 2.8);
  pen.line("M32,-62q12,5 22,-1M52,-69h1", INK, 2);
  pen.shape(rect(-4, -22, 54, 17, 8));
  pen.line("M8,-22v17M36,-22v17", INK, 7);
  drawRipples(pen, -24, 80);
});

export const floatingNotice = thing("floating notice", (pen) => {
  pen.rod("M0,-10V-60", 4);
  pen.shape("M-22,0Q-22,-22 0,-22T22,0Z");
  drawLabel(pen, "LEARNERS", 0, -70);
  drawRipples(pen, 0, 30);
});

export const wrongHole = thing("hole", (pen) => {
  pen.shape("M14,-12Q34,-48 58,-10Z", LIGHT);
  pen.oval(-10, -12, 34, 12, DARK);
});

export const treasureMark = thing("cross in the sand", (pen) => pen.line("M-24,-28L24,-4M24,-28L-24,-4", 16, 8));

export const jollyRoger = thing("pirate flag", (pen) => {
  pen.rod("M-44,0V-170", 4);
  pen.shape("M-42,-168Q0,-180 52,-166L44,-138L54,-106Q0,-120 -42,-106Z", DARK);
  pen.line("M-18,-134L22,-120M22,-134L-18,-120", PAPER, 4);
  pen.shape([ellipse(2, -152, 13, 12), rect(-5, -146, 14, 11)]);
  for (const x of [-3, 7]) pen.dot(x, -152, 3.2);
});

export const pirateGhost = twoStep("pirate's ghost", "person", (pen, swing) => {
  pen.clipped(rect(-60, -140, 140, 112), () => {
    const pale = { top: PAPER, hatTone: PAPER, hairTone: PAPER } as const;
    drawFigure(pen, [0, 0, 1.15], { ...CAST.smuggler, ...pale, pose: "hold", holds: "letter", carries: "spade" });
  });
  pen.shape(`M-16,-30H16Q12,-6 ${-28 + swing * 5},-4Q-10,-14 -16,-30Z`);
});

export const teapotCrab = twoStep("hermit crab", "animal", (pen, swing) => {
  drawProp(pen, crab, [10, swing - 1, 1.5]);
  pen.posed({ x: -8, y: -18, turn: swing * 0.08 - 0.2 }, () => drawProp(pen, teapot, [0, 0, 1.7]));
});

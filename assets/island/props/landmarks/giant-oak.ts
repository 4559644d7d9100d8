import { ellipse, path } from "../../kit/shapes";
import { INK, SHADOW, WHITE } from "../../kit/tone";
import {
  arch,
  blank,
  block,
  clad,
  clapboard,
  cornice,
  door,
  drum,
  festoon,
  fixture,
  gloom,
  ladder,
  lantern,
  litWindow,
  lurkers,
  nameBoard,
  painted,
  paintWing,
  placed,
  plankDoor,
  planks,
  railing,
  rooms,
  roundWindow,
  steps,
  stovepipe,
  type Surface,
  tile,
  tin,
  wallLantern,
} from "../buildings/parts";
import { type Clump, foliage } from "../nature/foliage";
import { CAST } from "../people/cast";
import { paintPerson } from "../people/person";

const TRUNK = `M-270,0Q-130,-20 -120,-220Q-116,-380 -250,-470Q-380,-520 -470,-640l34,-24Q-330,-570 -200,-540Q-130,-520 -90,-560
  L-130,-800h70L0,-620L70,-820h60L96,-540Q220,-500 420,-660l30,30Q330,-490 200,-440Q110,-380 120,-220Q130,-30 280,0
  Q190,10 130,-14Q110,20 40,4Q-60,20 -120,-10Q-190,14 -270,0Z`;

const BACK_LEAVES: readonly Clump[] = [
  [0, -1020, 200, 120],
  [-250, -950, 190, 120],
  [260, -950, 190, 120],
  [0, -850, 260, 130],
  [-400, -790, 170, 110],
  [410, -790, 170, 110],
];
const FRONT_LEAVES: readonly Clump[] = [
  [-20, -940, 130, 70],
  [-130, -840, 130, 70],
  [120, -830, 130, 70],
  [-300, -780, 120, 70],
  [-480, -660, 116, 70],
  [330, -760, 110, 66],
  [300, -900, 100, 56],
  [-330, -920, 90, 50],
  [490, -660, 110, 70],
];

const bark: Surface = (brush, bounds) => {
  painted(14)(brush, bounds);
  brush.fill(path("M60,20Q40,-300 90,-460Q300,-480 460,-660V20Z"), 8);
  for (const x of steps(-440, 440, 19)) {
    for (let y = -brush.random.below(60); y > -800; y -= brush.random.between(70, 110)) {
      brush.stroke(
        path(`M${x},${y}q${brush.random.between(-9, 9)},-24 ${x / 30},-56`),
        INK,
        brush.random.between(2, 3),
      );
    }
  }
};

export const giantOak = fixture("giant oak", [1240, 1160], { solid: 300 }, (brush) => {
  brush.fill(ellipse(110, -6, 380, 40), SHADOW);
  foliage(brush, BACK_LEAVES, { lit: WHITE, body: 8, shaded: 2 });
  clad(brush, path(TRUNK), bark);
  foliage(brush, FRONT_LEAVES, { lit: WHITE + 1, body: 12, shaded: 4 });
  door({ outline: arch })(brush);
  placed(-66, -10, wallLantern)(brush);
  brush.draw(ellipse(-20, -260, 50, 60), WHITE);
  gloom(brush, ellipse(-20, -260, 39, 49), placed(0, -14, lurkers.owl));
  placed(44, -160, roundWindow(16, 0))(brush);
  brush.limb(path("M-210,-440L-116,-330M230,-440L120,-330"), WHITE, 11);
  brush.posed({ y: -450 }, () => {
    paintWing(brush, {
      x: 130,
      width: 170,
      wall: planks(12),
      roof: tin,
      form: "pitched",
      rise: 70,
      floors: [[litWindow(rooms.stargazer)]],
      ridge: [blank, stovepipe],
    });
    paintWing(brush, {
      x: -70,
      width: 240,
      wall: clapboard(),
      roof: tile(4),
      form: "gable",
      floors: [[litWindow(rooms.reader), plankDoor(56, 104, 4)]],
      attic: [roundWindow(18, -66)],
    });
    railing(brush, 0, -250, 270, 30);
    clad(brush, block(10, 18, 540, 18), planks(WHITE));
    placed(-10, 36, nameBoard("NO ADULTS"))(brush);
  });
  ladder(brush, [210, 0], [180, -440]);
  brush.limb(path("M-400,-570V-70M-340,-530V-70M400,-580v200"), WHITE, 2);
  placed(-370, -56, (inner) => paintPerson(inner, { ...CAST.girl, pose: "sit" }))(brush);
  cornice(brush, -370, -60, 80);
  brush.posed({ x: 400 }, () => clad(brush, drum(-346, 36, 16, 22), planks(WHITE)));
  festoon(brush, [-540, -620], [-250, -480]);
  festoon(brush, [270, -480], [550, -620]);
  for (const [x, y] of [
    [-360, -880],
    [-200, -990],
    [30, -960],
    [250, -990],
    [430, -840],
    [-500, -760],
  ])
    placed(x, y, lantern)(brush);
});

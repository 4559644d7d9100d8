/** What is left of the abbey's outbuildings, and what stood here before it. */
import { path, type Shape } from "../../kit/shapes";
import { WHITE } from "../../kit/tone";
import type { Prop } from "../../kit/types";
import {
  arch,
  archway,
  ashlar,
  castShadow,
  clad,
  creeper,
  emblem,
  fixture,
  house,
  lancet,
  litWindow,
  lurkers,
  painted,
  placed,
  rooms,
  slate,
  stone,
  wallLantern,
} from "./parts";

export const brokenArch = fixture("broken arch", [320, 330], { solid: 280 }, (brush) => {
  castShadow(brush, -140, 140, 120);
  clad(brush, path("M-150,0v-90h20v-120h24v-60h44v-40h70v-14h40v44h30v60h26v80h24v60h22V0Z"), stone(), 0.12);
  archway(lurkers.ghost, 120, 220, lancet)(brush);
  placed(-112, 0, creeper(230))(brush);
});

export const cloister = fixture("cloister", [460, 240], { solid: 440 }, (brush) => {
  castShadow(brush, -220, 220, 100);
  clad(brush, path("M-220,0v-190h30v-40h130v20h90v-20h60v40h70v40h36v60h24V0Z"), stone());
  [lurkers.bats, lurkers.rabbit].forEach((inside, index) =>
    placed(index * 250 - 140, 0, archway(inside, 84, 130, lancet))(brush),
  );
  placed(-16, 0, litWindow(rooms.reader, { outline: lancet, height: 96 }))(brush);
  placed(190, 0, creeper(130))(brush);
});

export const brokenTower = fixture("broken tower", [240, 440], { solid: 200 }, (brush) => {
  castShadow(brush, -100, 100, 240);
  clad(brush, path("M-104,-6L-90,-430h36v30h28v-30h36v60h28v40h30v50h26L104,-6Q0,22 -104,-6Z"), stone(), 0.25);
  archway(lurkers.chest, 72, 104)(brush);
  placed(-12, -184, litWindow(rooms.stargazer, { outline: lancet, height: 96 }))(brush);
  placed(74, 0, creeper(270))(brush);
});

export const crypt = house({
  kind: "crypt",
  wings: [
    {
      width: 200,
      wall: ashlar(14),
      roof: slate(),
      form: "gable",
      rise: 70,
      floors: [[archway(lurkers.ghost, 84, 104)]],
      attic: [placed(0, -24, emblem("hourglass", 34))],
    },
  ],
  trim: [placed(-88, 0, creeper(150)), placed(76, 0, wallLantern)],
});

export const trilithon = fixture("standing stones", [260, 250], { category: "stone", solid: 220 }, (brush) => {
  brush.shadow(120);
  const slabs = [
    "M-108,0l8,-110l6,-84h52l8,100l-4,94Z",
    "M38,0l4,-120l4,-74h52l10,80l2,114Z",
    "M-122,-190l4,-42l110,-10l124,8l6,42l-130,6Z",
  ];
  for (const slab of slabs) clad(brush, path(slab), painted(14), 0.25);
  brush.stroke(
    path(
      "M-70,-110a4,4 0 0 1 0,-8a8,8 0 0 1 0,16a12,12 0 0 1 0,-24a16,16 0 0 1 0,32M60,-40l8,-24l-6,-20M-40,-236l8,18l-6,14M58,-150l10,10l10,-10m-20,12l10,10l10,-10",
    ),
  );
});

function grave(variation: string, outline: Shape, marks: string): Prop {
  return fixture("grave", [70, 110], { variation, category: "thing" }, (brush) => {
    brush.shadow(26);
    clad(brush, outline, painted(WHITE), 0.18);
    brush.stroke(path(marks));
  });
}

export const graves = [
  grave("round", arch(0, 0, 48, 66), "M-2,-56v18m-7,-12h14M-14,-28h22m-22,8h18m-18,8h22"),
  grave("cross", path("M-18,0v-12h10v-48h-20v-16h20v-22h16v22h20v16h-20v48h10v12Z"), "M0,-72a4,4 0 1 0 1,0M0,-52v32"),
  grave("leaning", path("M-24,0l8,-52l24,-14l20,20l-8,46Z"), "M-8,-42l22,3m-23,6l16,2M12,-60l-4,10l4,6"),
];

import { ellipse, path } from "../../kit/shapes";
import { WHITE } from "../../kit/tone";
import { crow } from "../animals/animals";
import {
  archway,
  ashlar,
  block,
  castShadow,
  clad,
  cornice,
  creeper,
  emblem,
  figure,
  fixture,
  glare,
  gloom,
  lancet,
  litWindow,
  lurkers,
  type Painter,
  peak,
  placed,
  rooms,
  steps,
  stone,
  together,
} from "../buildings/parts";
import { CAST } from "../people/cast";
import { paintPerson } from "../people/person";
import { monk } from "../people/townsfolk";

const WEST_FRONT = `M-220,0V-700L-40,-980l30,34v40h40v50h44v-20h30v90h50v60h40v70h26V0Z`;
const NAVE = "M220,0V-460h70v30h60v50h50v-20h40v90h50v70h40v90h40v70h30V0Z";

/** A rose window with the moon behind it. */
const rose: Painter = (brush) => {
  brush.draw(ellipse(0, 0, 142), WHITE);
  brush.draw(ellipse(0, 0, 128), -2);
  for (const petal of steps(0, 11, 1)) {
    brush.posed({ turn: (petal * Math.PI) / 6 }, () =>
      brush.limb(path("M-11,-42L-27,-98Q-22,-118 0,-126Q22,-118 27,-98L11,-42"), WHITE, 5),
    );
  }
  brush.limb(ellipse(0, 0, 46), WHITE, 6);
  glare(brush, ellipse(0, 0, 42), placed(0, -12, emblem("bat", 60)));
};

export const abbey = fixture("ruined abbey", [1240, 1120], { solid: 1100 }, (brush) => {
  castShadow(brush, -560, 580, 120);
  clad(brush, path(NAVE), stone());
  placed(352, 0, archway(figure(monk), 80, 190, lancet))(brush);
  placed(470, 0, archway(lurkers.ghost, 76, 150, lancet))(brush);
  placed(350, -240, archway(lurkers.owl, 60, 110, lancet))(brush);

  clad(brush, path("M-580,0v-260l24,-30v-60l20,-50l20,50v60l20,30V0Z"), ashlar(), 0.3);
  clad(brush, path("M-520,-290L-280,-560v120Q-470,-380 -496,-200Z"), stone(14));
  clad(brush, path("M-496,0v-150h50v-30h70v40h50v-50h50V0Z"), stone());
  placed(-400, 8, litWindow(rooms.reader, { outline: lancet, height: 90 }))(brush);

  clad(brush, path(WEST_FRONT), stone(15), 0.1);
  for (const y of [-270, -490]) cornice(brush, 0, y, 440);
  for (const inset of [0, 14, 28]) brush.draw(lancet(0, 0, 230 - 2 * inset, 258 - inset), inset === 14 ? 8 : WHITE);
  gloom(brush, lancet(0, 0, 148, 214), together(placed(-30, 0, figure(monk)), placed(34, -70, lurkers.ghost)));
  [lurkers.bats, lurkers.cats, lurkers.owl].forEach((inside, index) =>
    placed((index - 1) * 120, -288, archway(inside, 72, 164, lancet))(brush),
  );
  placed(-10, -656, rose)(brush);
  for (const x of [-160, 160]) {
    brush.draw(lancet(x, -70, 60, 130), 0);
    placed(x, -72, (inner) => paintPerson(inner, { ...CAST.monk, pose: "stand", flip: x > 0 }))(brush);
  }

  clad(brush, block(-250, 0, 92, 880), ashlar(), 0.3);
  clad(brush, peak(-250, -880, 104, 230), ashlar(), 0.4);
  clad(brush, path("M204,0v-740h30v40h30v50h32V0Z"), ashlar(), 0.4);
  for (const y of steps(-200, -880, -170)) {
    for (const x of y > -600 ? [-250, 250] : [-250]) {
      cornice(brush, x, y + 4, 108);
      brush.fill(lancet(x - 6, y + 110, 20, 70), 0);
    }
  }
  for (const [x, height] of [
    [-210, 460],
    [236, 330],
    [556, 110],
    [-560, 200],
  ])
    placed(x, 0, creeper(height))(brush);
  placed(-330, -512, figure(crow))(brush);
  placed(52, -856, figure(crow))(brush);
});

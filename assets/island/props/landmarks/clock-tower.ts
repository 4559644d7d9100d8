import { ellipse, path, rect } from "../../kit/shapes";
import { WHITE } from "../../kit/tone";
import {
  arch,
  archway,
  ashlar,
  bell,
  block,
  brick,
  bunting,
  castShadow,
  clad,
  clockFace,
  cornice,
  darkWindow,
  dormer,
  fixture,
  flower,
  gloom,
  lancet,
  litWindow,
  lurkers,
  nameBoard,
  onion,
  painted,
  type Painter,
  paintWing,
  peak,
  placed,
  rooms,
  roundWindow,
  slate,
  steps,
  stone,
  tile,
  weathercock,
  type Wing,
} from "../buildings/parts";

function hallWing(x: number, beneath: readonly Painter[], room: Painter): Wing {
  return {
    x,
    width: 300,
    wall: brick(12),
    base: ashlar(),
    roof: slate(),
    form: "hipped",
    rise: 120,
    floors: [
      beneath.map((inside) => archway(inside, 92, 108)),
      [darkWindow({ outline: arch }), litWindow(room, { outline: arch, flowers: true }), darkWindow({ outline: arch })],
    ],
    attic: [dormer(roundWindow(20, -76))],
  };
}

const bellRinger: Painter = (brush) => {
  brush.limb(path("M0,0v-30M0,-34l-18,-16l-2,-18"), WHITE, 8);
  brush.draw(rect(-32, -80, 24, 14, 3), WHITE);
  brush.draw(ellipse(2, -50, 10), WHITE);
};

export const clockTower = fixture("clock tower", [920, 1380], { solid: 860 }, (brush) => {
  castShadow(brush, -430, 430, 280);
  paintWing(brush, hallWing(-280, [lurkers.cats, lurkers.casks], rooms.reader));
  paintWing(brush, hallWing(280, [lurkers.horse, lurkers.mice], rooms.supper));
  clad(brush, block(0, 0, 260, 620), ashlar(), 0.12);
  for (const x of [-118, 118]) clad(brush, block(x, 0, 32, 620), stone(14), x > 0 ? 1 : 0);
  archway(lurkers.ghost, 120, 150)(brush);
  placed(0, -184, nameBoard("TOWN HALL"))(brush);
  placed(
    0,
    -210,
    litWindow(placed(0, 0, rooms.tea, 1.3), { outline: arch, width: 96, height: 120, flowers: true }),
  )(brush);
  for (const x of [-46, 46]) placed(x, -410, darkWindow({ outline: lancet, height: 120 }))(brush);
  for (const y of [-204, -410]) cornice(brush, 0, y, 284);
  for (const side of [-1, 1]) bunting(brush, [side * 136, -560], [side * 372, -404]);

  clad(brush, block(0, -620, 310, 280), painted(0));
  brush.stroke(block(0, -634, 286, 252), WHITE, 4);
  for (const x of [-122, 122]) for (const y of [-656, -864]) flower(brush, x, y);
  placed(0, -760, clockFace(112))(brush);
  for (const x of steps(-144, 144, 24)) brush.draw(arch(x, -598, 14, 22), 0);
  for (const y of [-614, -896]) cornice(brush, 0, y, 340);

  clad(brush, block(0, -906, 230, 150), ashlar(), 0.12);
  gloom(brush, arch(0, -916, 170, 124), placed(-56, -20, lurkers.bats, 0.8));
  placed(0, -946, bell, 1.6)(brush);
  placed(62, -916, bellRinger)(brush);
  for (const x of [-146, 146]) clad(brush, peak(x, -906, 44, 130), painted(WHITE), 0.4);
  placed(0, -1284, weathercock, 1.2)(brush);
  clad(brush, onion(0, -1056, 270, 240), tile(14), 0.3);
  cornice(brush, 0, -1050, 264);
  placed(0, -1136, roundWindow(20, 0))(brush);
});

/** Rolling stock, each on its own length of rail. */
import { path, polygon, rect } from "../../kit/shapes";
import { INK, SHADOW, WHITE } from "../../kit/tone";
import type { Prop } from "../../kit/types";
import {
  arch,
  around,
  block,
  clad,
  clapboard,
  cornice,
  fixture,
  glare,
  gloom,
  lantern,
  nameBoard,
  painted,
  type Painter,
  placed,
  plankDoor,
  planks,
  rooms,
  smoke,
  steps,
  tin,
  wheel,
} from "../buildings/parts";
import { CAST } from "../people/cast";
import { paintPerson } from "../people/person";

export const rails = fixture("rails", [256, 56], { category: "ground", flat: true }, (brush) => {
  for (const x of steps(-120, 120, 32)) brush.draw(polygon([x, -48], [x + 14, -48], [x + 10, 4], [x - 4, 4]), 8);
  for (const y of [-38, -6]) {
    brush.fill(rect(-128, y - 2, 256, 10), INK);
    brush.fill(rect(-128, y, 256, 4), WHITE);
  }
});

function stock(kind: string, [length, height]: readonly [number, number], body: Painter): Prop {
  return fixture(kind, [length + 40, height], { category: "vehicle", solid: length }, (brush) => {
    brush.fill(block(6, 0, length, 44), SHADOW);
    brush.limb(path(`M${-length / 2 - 14},-52v18m0,-9H${length / 2 + 14}m0,-9v18`), WHITE, 5);
    for (const side of [-1, 1]) wheel(brush, side * (length / 2 - 48), -24, 24);
    body(brush);
  });
}

export const locomotive = stock("locomotive", [380, 290], (brush) => {
  placed(140, -208, smoke, 1.5)(brush);
  brush.draw(path("M126,-150l-10,-56h48l-10,56Z"), 0, WHITE);
  brush.draw(arch(40, -146, 48, 44), WHITE);
  brush.draw(rect(-70, -152, 250, 92, 24), 0, WHITE);
  brush.fill(rect(-70, -140, 232, 6), WHITE);
  for (const x of [-20, 50, 120]) brush.fill(rect(x, -152, 5, 92), WHITE);
  clad(brush, block(-124, -50, 132, 150), painted(WHITE), 0.08);
  glare(brush, block(-124, -118, 84, 66), rooms.tea);
  placed(-124, -94, nameBoard("OWL"))(brush);
  brush.draw(arch(-124, -198, 160, 20), 0, WHITE);
  cornice(brush, 0, -50, 384);
  for (const x of [-50, 40]) wheel(brush, x, -42, 42);
  brush.limb(path("M-34,-28H56L128,-62"), WHITE, 6);
  placed(186, -128, lantern)(brush);
});

export const carriage = stock("carriage", [380, 210], (brush) => {
  clad(brush, block(0, -44, 380, 130), painted(WHITE));
  brush.draw(block(0, -44, 380, 48), 0, WHITE);
  [rooms.reader, rooms.sleeper, rooms.kiss, rooms.goldfish].forEach((room, index) => {
    const x = index * 92 - 138;
    glare(brush, rect(x - 35, -162, 70, 62, 8), room);
    brush.stroke(rect(x - 35, -82, 70, 26, 4), WHITE);
  });
  clad(brush, arch(0, -172, 400, 32), planks(8));
});

export const goodsVan = stock("goods van", [260, 200], (brush) => {
  clad(brush, block(0, -44, 260, 124), clapboard(12));
  gloom(brush, block(-10, -48, 90, 108), (inner) => paintPerson(inner, { ...CAST.traveller, pose: "sitOnGround" }));
  placed(76, -48, plankDoor(80, 108))(brush);
  brush.limb(path("M-122,-52L-62,-160M-122,-160L-62,-52"), WHITE, 5);
  clad(brush, arch(0, -166, 280, 28), tin);
});

export const coalTruck = stock("coal truck", [220, 150], (brush) => {
  for (const row of [2, 1, 0]) {
    for (const x of steps(-90 + row * 24, 90 - row * 24, 20)) {
      brush.draw(
        polygon(
          ...steps(0, 4, 1).map((corner) => around([x, -112 - row * 12], brush.random.between(10, 15), corner / 5)),
        ),
        0,
        WHITE,
      );
    }
  }
  clad(brush, block(0, -44, 220, 64), clapboard());
  placed(0, -76, nameBoard("COAL", 3))(brush);
});

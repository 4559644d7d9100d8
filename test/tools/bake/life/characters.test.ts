import { expect, it } from "vitest";
import type { Character } from "../../../../assets/island/life/types";
import { bakeLife, planLife } from "../../../../tools/bake/life/bake";
import { headlandFauna, headlandLayout, headlandPlan } from "../../../fixtures/headland";
import { grove } from "../../../fixtures/islet";

const [model] = headlandFauna.characters;

function planWith(...changes: Partial<Character>[]) {
  const characters = changes.map((change) => ({ ...model, ...change }));
  return planLife(headlandLayout, { ...headlandFauna, residents: [], characters });
}

it.each<[string, Partial<Character>[], RegExp]>([
  ["a round of over 20 seconds", [{ seconds: 21 }], /round of 21 s.*up to 20 s/],
  ["no stops", [{ route: [] }], /has 0 stops/],
  ["rests that fill its round", [{ route: [{ at: [0, 0], rest: 10 }, { at: [9, 0] }] }], /10 s of rests/],
  ["a name that is taken", [{}, {}], /Two characters are named "sheltered fox"/],
  [
    "a scene that is not placed",
    [{ near: { group: grove, district: "ruins", offset: [0, 0] } }],
    /"grove", which is not on/,
  ],
  [
    "a place beyond the lighthouse's beam",
    [{ habit: "shows in lighthouse beam", route: [{ at: [-9000, 0] }] }],
    /Move it nearer/,
  ],
  [
    "a lantern that would be needed at sea",
    [{ habit: "shows by lantern", route: [{ at: [0, -20000] }] }],
    /No watchman can stand/,
  ],
  ["a pace at which it would pop into view", [{ route: [{ at: [0, 0] }, { at: [-5000, 0] }] }], /Slow it down/],
])("refuses a character with %s", (_, changes, message) => {
  expect(() => bakeLife(planWith(...changes))).toThrow(message);
});

it("leaves out a wall that would keep a beam from the character that it shows", () => {
  expect(headlandPlan().solids).toHaveLength(1);
  expect(planWith({ habit: "shows in lighthouse beam" }).solids).toHaveLength(0);
});

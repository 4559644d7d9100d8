import { describe, expect, it } from "vitest";
import { Zones } from "../../../../source/camera/zones";
import { WordsInMemory } from "../../../../source/sight/words";
import { newCreature } from "../../../../source/world/life/creature";
import type { Gait, Kind } from "../../../../source/world/life/life-format";
import { Population } from "../../../../source/world/life/population";
import { type Shot, shotOf, spriteOf } from "../../../../source/world/life/shot";

const gait = (first: number, frames: number): Gait => ({ first, frames, frameTicks: 4 });

function kind(label: string, width: number, first: number, frames = 4): Kind {
  return { label, width, height: 30, reach: 99, moving: gait(first + 2, frames), resting: gait(first, 1) };
}

/** An island with these kinds, on which each name is a creature of the kind with that number. */
function island(kinds: Kind[], characters: Record<string, number> = {}) {
  const words = Object.values(characters).flatMap((number, id) => [id, number]);
  const named = Object.keys(characters).map((name, id) => ({ name, offset: 2 * id, length: 2 }));
  return new Population({ version: 1, kinds, layers: [], named }, new WordsInMemory(words), new Zones());
}

function savedShot(of: Kind, sprite: number, name?: string) {
  const creature = { ...newCreature(of, [0, 0, 0, 0]), sprite };
  return JSON.parse(JSON.stringify(shotOf(creature, name, 0))) as Shot;
}

describe("a saved shot", () => {
  const fox = kind("fox", 80, 10);

  it("shows the same pose after the kinds and sprites are renumbered", () => {
    const later = island([kind("owl", 80, 10), kind("fox", 80, 200), kind("hare", 80, 0)]);
    const poses = Array.from({ length: 10 }, (_, pose) => pose);
    expect(poses.map((pose) => spriteOf(savedShot(fox, 10 + pose), later))).toEqual(poses.map((pose) => 200 + pose));
  });

  it("tells a character from others of its kind, and an engine from its carriages", () => {
    const kinds = [kind("fox", 80, 100), kind("fox", 80, 200), kind("train", 300, 300), kind("train", 260, 400)];
    const later = island(kinds, { guard: 3, "late fox": 0 });
    expect(spriteOf(savedShot(fox, 10, "late fox"), later)).toBe(100);
    expect(spriteOf(savedShot(fox, 10), later)).toBe(200);
    expect(spriteOf(savedShot(kind("train", 296, 0), 0), later)).toBe(300);
  });

  it("keeps to the creature's own sprites, facing the same way, when it has fewer frames", () => {
    expect(spriteOf(savedShot(fox, 19), island([kind("fox", 80, 0, 2)]))).toBe(5);
  });

  it("shows one of the same kind when the character has gone, and nobody when the kind has", () => {
    const shot = savedShot(fox, 10, "late fox");
    expect(spriteOf(shot, island([kind("fox", 70, 50)]))).toBe(50);
    expect(spriteOf(shot, island([kind("owl", 80, 10)]))).toBeUndefined();
  });
});

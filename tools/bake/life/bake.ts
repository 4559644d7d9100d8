/** Turns an island and its fauna into the files of `life-format.ts`. */
import "../../pack/lua-shims";
import type { Box } from "../../../assets/island/kit/box";
import type { Animation } from "../../../assets/island/kit/types";
import type { Fauna } from "../../../assets/island/life/types";
import { buildTree } from "../../../source/sight/build-tree";
import {
  LIFE_MANIFEST_FILE,
  LIFE_VERSION,
  LIFE_WORDS_FILE,
  type LifeManifest,
} from "../../../source/world/life/life-format";
import { jsonBytes } from "../../pack/formats";
import type { Layout } from "../island/layout";
import { spriteRanges } from "../island/sprites";
import { animationsOf } from "./animations";
import { planCharacters } from "./characters";
import { Kinds } from "./kinds";
import { layerChooser, writeLayers } from "./layers";
import type { Plan } from "./plan";
import { recordOf } from "./records";
import { planResidents } from "./residents";
import { skylineFrom } from "./skyline";
import { stagesOf } from "./stages";
import { Terrain } from "./terrain";
import { planTrains } from "./trains";
import { blocks, lighthouseLamp, solidsOf, wallsOf } from "./walls";

export interface LifePlan {
  readonly terrain: Terrain;
  /** The named ones come first. */
  readonly creatures: readonly Plan[];
  readonly solids: readonly Box[];
  readonly animations: readonly Animation[];
}

export interface BakedLife {
  readonly manifest: LifeManifest;
  readonly words: readonly number[];
}

export function planLife(layout: Layout, fauna: Fauna): LifePlan {
  const terrain = new Terrain(layout);
  const solids = solidsOf(terrain);
  const { named, watchmen, lightPaths } = planCharacters(terrain, fauna, solids);
  const trains = planTrains(terrain, fauna.train);
  for (const stage of stagesOf(terrain, named)) terrain.reserve(stage);
  return {
    terrain,
    creatures: [...named, ...watchmen, ...trains, ...planResidents(terrain, fauna.residents)],
    // What the story says a beam shows must be lit, wherever the layout has put a boulder or a hedge.
    solids: solids.filter((solid) => !lightPaths.some((path) => blocks(solid, ...path))),
    animations: animationsOf(fauna),
  };
}

export function bakeLife({ terrain, creatures, solids, animations }: LifePlan): BakedLife {
  const words = buildTree(solids.flatMap(wallsOf));
  const kinds = new Kinds(spriteRanges(animations));
  const chooseLayer = layerChooser();
  const filed = creatures.map((plan, id) => {
    const kind = kinds.numberOf(plan.species);
    const layer = chooseLayer(plan, kinds.table[kind]);
    return { plan, layer, record: recordOf(plan, { id, kind, layer }, terrain.lamplightAt) };
  });
  const named = filed.flatMap(({ plan: { name }, record }) => {
    return name === undefined ? [] : [{ name, offset: words.push(...record) - record.length, length: record.length }];
  });
  const layers = writeLayers(terrain.layout, filed, words);
  const lamp = lighthouseLamp(terrain);
  const lighthouse = lamp === undefined ? undefined : { x: lamp[0], y: lamp[1], tree: words.length };
  if (lamp !== undefined) words.push(...buildTree(skylineFrom(lamp, solids)));
  return { manifest: { version: LIFE_VERSION, kinds: kinds.table, layers, named, lighthouse }, words };
}

/** By path from the world's folder. */
export function lifeFiles({ manifest, words }: BakedLife): Map<string, Uint8Array> {
  return new Map([
    [LIFE_MANIFEST_FILE, jsonBytes(manifest)],
    [LIFE_WORDS_FILE, new Uint8Array(Int32Array.from(words).buffer)],
  ]);
}

/** Who lives where on the island. */
import { CHARACTERS } from "./characters";
import * as kinds from "./species";
import type { Fauna, Resident } from "./types";

const PEOPLE: readonly Resident[] = [
  { species: kinds.watchman, haunts: { street: 3, lane: 8 } },
  { species: kinds.postie, haunts: { street: 3, lane: 4 } },
  { species: kinds.traveller, haunts: { lane: 8 } },
  { species: kinds.traveller, haunts: { street: 20, yard: 12 }, districts: ["railway"] },
  { species: kinds.sailor, haunts: { street: 24, yard: 14 }, districts: ["harbour", "lighthouse", "sands", "marsh"] },
  { species: kinds.shopper, haunts: { street: 14, yard: 8 }, districts: ["market", "harbour", "village", "railway"] },
  { species: kinds.gentleman, haunts: { street: 12, yard: 8 }, districts: ["market", "gardens", "railway", "sands"] },
  { species: kinds.granny, haunts: { street: 10, yard: 6 }, districts: ["village", "market", "gardens", "lighthouse"] },
  { species: kinds.boy, haunts: { street: 12, yard: 8 }, districts: ["fairground", "harbour", "village", "pinewood"] },
  { species: kinds.girl, haunts: { street: 12, yard: 8 }, districts: ["fairground", "sands", "orchard", "gardens"] },
  {
    species: kinds.farmer,
    haunts: { street: 16, yard: 8, lane: 8 },
    districts: ["orchard", "village", "pinewood", "marsh"],
  },
  { species: kinds.clown, haunts: { street: 12, yard: 8 }, districts: ["fairground"] },
  { species: kinds.monk, haunts: { street: 24, yard: 12, lane: 12 }, districts: ["ruins"] },
];

const TAME: readonly Resident[] = [
  { species: kinds.cat, haunts: { street: 5, yard: 10 } },
  { species: kinds.blackCat, haunts: { street: 3, yard: 4 } },
  { species: kinds.dog, haunts: { street: 5, yard: 4, lane: 3 } },
  { species: kinds.hen, haunts: { yard: 14 }, districts: ["village", "orchard", "lighthouse", "pinewood"] },
  { species: kinds.goose, haunts: { street: 4, yard: 8, wilds: 2 }, districts: ["village", "marsh", "gardens"] },
  { species: kinds.sheep, haunts: { wilds: 24 }, districts: ["lighthouse", "ruins", "village", "railway", "harbour"] },
  { species: kinds.cow, haunts: { wilds: 10 }, districts: ["orchard", "village", "market"] },
  { species: kinds.pony, haunts: { wilds: 8 }, districts: ["fairground", "ruins", "gardens"] },
];

const WILD: readonly Resident[] = [
  { species: kinds.fox, haunts: { wilds: 8, lane: 3, yard: 1 } },
  { species: kinds.hare, haunts: { wilds: 10 } },
  { species: kinds.hedgehog, haunts: { wilds: 6, yard: 2 } },
  { species: kinds.badger, haunts: { wilds: 6 }, districts: ["pinewood", "orchard", "ruins"] },
  { species: kinds.deer, haunts: { wilds: 10 }, districts: ["pinewood", "gardens"] },
  { species: kinds.squirrel, haunts: { wilds: 12, yard: 4 } },
  { species: kinds.rat, haunts: { yard: 5 }, districts: ["harbour", "railway", "market"] },
  { species: kinds.heron, haunts: { wilds: 24, yard: 10 } },
  { species: kinds.otter, haunts: { wilds: 12 } },
  { species: kinds.frog, haunts: { wilds: 16, yard: 10 } },
  { species: kinds.crab, haunts: { wilds: 20, yard: 10 } },
  { species: kinds.puffin, haunts: { wilds: 30 }, districts: ["lighthouse", "ruins"] },
  { species: kinds.duck, haunts: { wilds: 20, yard: 20 } },
  { species: kinds.swan, haunts: { wilds: 8, yard: 8 } },
  { species: kinds.seal, haunts: { wilds: 8 } },
  { species: kinds.dolphin, haunts: { wilds: 3 } },
  { species: kinds.gull, haunts: { wilds: 4, yard: 4 }, districts: ["harbour", "sands", "lighthouse"] },
  { species: kinds.owl, haunts: { wilds: 3 }, districts: ["pinewood", "ruins", "orchard"] },
  { species: kinds.bat, haunts: { wilds: 3, yard: 3 }, districts: ["ruins", "pinewood", "gardens"] },
];

const BOATS: readonly Resident[] = [
  { species: kinds.rower, haunts: { waterway: 2, wilds: 1 } },
  { species: kinds.punter, haunts: { waterway: 3 } },
  { species: kinds.sailingBoat, haunts: { waterway: 8 } },
];

export const FAUNA: Fauna = {
  residents: [...PEOPLE, ...TAME, ...WILD, ...BOATS],
  train: [kinds.engine, kinds.coach, kinds.coach],
  watchman: kinds.watchman,
  characters: CHARACTERS,
};

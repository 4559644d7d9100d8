/** What grows in the open. */
import { type Area, both, patches } from "../layout/areas";
import { clusters } from "../layout/clusters";
import { scatter } from "../layout/scatter";
import { on, type Site } from "../layout/site";
import { grass, meadow } from "../materials";
import {
  blackCatWalking,
  fox,
  goat,
  goose,
  hare,
  hareLeaping,
  hedgehog,
  pig,
  pony,
  sheep,
} from "../props/animals/animals";
import { fence, molehill } from "../props/nature/farmland";
import { bushes, daisies, foxgloves, stump, toadstools, tussock } from "../props/nature/plants";
import { boulders, dryWall, pebbles } from "../props/nature/stones";
import { shepherd, sleepwalker } from "../props/people/townsfolk";
import { beehive, bicycle, gnome } from "../props/things/country";
import { easel, telescope } from "../props/things/leisure";
import { boot, kite, rucksack } from "../props/things/oddments";
import { oakWood, plantWood } from "./woods";

const wildflowers = clusters("wildflowers", {
  ground: grass,
  size: [440, 220],
  members: 5,
  of: [daisies, tussock, bushes[1], daisies, pebbles, foxgloves, tussock],
  each: [molehill, bushes[0], boulders[1], stump, dryWall, toadstools],
});

/** Rarer things, for whoever wanders off the road. */
const curiosities = clusters("curiosity", {
  ground: grass,
  size: [200, 70],
  members: 3,
  of: [daisies, tussock, molehill, foxgloves, fence, bushes[1], toadstools],
  each: [
    hare,
    hareLeaping,
    hedgehog,
    fox,
    goat,
    pony,
    goose,
    blackCatWalking,
    pig,
    sleepwalker,
    shepherd,
    sheep,
    beehive,
    bicycle,
    gnome,
    easel,
    boot,
    rucksack,
    telescope,
    kite,
  ],
});

const onGrass = on(grass, meadow);
const copses = patches("copses", 1.5, -0.55);
const parkland = patches("parkland", 3, -0.15);

export function plantCountry(site: Site, over: Area): void {
  plantWood(site, over, oakWood);
  scatter(site, oakWood.groves, { over: both(over, copses), on: onGrass, every: [400, 300] });
  scatter(site, oakWood.singles, { over: both(over, parkland), on: onGrass, every: [1000, 760] });
  scatter(site, curiosities, { over, on: onGrass, every: [1400, 1000] });
  scatter(site, wildflowers, { over, on: onGrass, every: [660, 420] });
}

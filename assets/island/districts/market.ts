import { anyOf, oval, sprawl, without } from "../layout/areas";
import { at, places, SQUARE } from "../layout/chart";
import { stationsAlong } from "../layout/lines";
import { allBut, named } from "../layout/named";
import type { DistrictPlan } from "../layout/plan";
import { layWay, ROADS } from "../layout/routes";
import { lineWith, scatter } from "../layout/scatter";
import { onLand } from "../layout/site";
import { arc, terraces } from "../layout/streets";
import { cobbles, flagstones, grass } from "../materials";
import { fillers, landmark, loneStalls, plots } from "../plots/market";
import { cat, dog } from "../props/animals/animals";
import { baker, boy, gentleman, lady, shopper } from "../props/people/townsfolk";
import { basket, bicycle, flowerPot } from "../props/things/country";
import { barrel, crate, sack } from "../props/things/harbour";
import { pram } from "../props/things/leisure";
import { plantCountry } from "../wilds/country";
import { MIXED_FARMING } from "../wilds/crops";
import { layWood } from "../wilds/woods";
import { plots as villagePlots } from "../plots/village";
import { plots as orchardPlots } from "../plots/orchard";

const stalls = named(plots, "row of stalls");
const square = oval(50, 26.6, 2.1, 1.5);
const STALL_PITCH = 320;

export const market: DistrictPlan = {
  id: "market",
  name: "Candlemarket",
  hearts: places("50,27 41,22 54,21"),
  ground: grass,
  farmland: {
    area: anyOf(oval(38.5, 21.5, 6.5, 6), oval(50, 19.6, 3.4, 3), oval(57, 21.6, 5, 2.4), oval(38, 30, 8.4, 4.4)),
    crops: MIXED_FARMING,
  },
  towns: [
    {
      area: sprawl(
        oval(50, 26.8, 5.6, 4),
        oval(44, 26.2, 3.6, 1.9),
        oval(56, 26.4, 3.6, 2.2),
        oval(47, 22.8, 2.4, 2),
        oval(51, 30.6, 2.6, 2),
      ),
      ground: cobbles,
      paving: flagstones,
      streetWidth: 260,
      pattern: terraces(ROADS.middle),
      square,
      plots: allBut(plots, stalls),
      fillers,
      reserve: 1.8,
      loiterers: [
        shopper,
        basket,
        cat,
        lady,
        flowerPot,
        barrel,
        boy,
        dog,
        crate,
        gentleman,
        bicycle,
        sack,
        baker,
        pram,
      ],
    },
  ],
  shape: (site) => layWood(site, anyOf(oval(56, 32, 3.6, 1.6), oval(65, 28.6, 4, 1.8))),
  pave(site) {
    for (const side of [-1, 1])
      layWay(site, arc(at(50, 26.6), 2.2 * SQUARE, side * 1.6 * SQUARE), {
        kind: "street",
        material: flagstones,
        width: 260,
      });
  },
  landmark: { name: "the clock tower", group: landmark, at: at(50, 26.7) },
  homesteads: [...villagePlots, ...orchardPlots],
  furnish(site) {
    scatter(site, stalls, {
      over: without(square, oval(50, 26.2, 0.9, 1.1)),
      on: onLand,
      every: [760, 460],
      stray: 0.1,
    });
    const along = stationsAlong(ROADS.middle, STALL_PITCH)
      .map(({ point }) => point)
      .filter((point) => square.depthAt(...point) > 0);
    for (const aside of [290, -290]) lineWith(site, loneStalls, { along, on: onLand, every: STALL_PITCH, aside });
  },
  plant: plantCountry,
};

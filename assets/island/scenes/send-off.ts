/** The last scene: the whole island stands in the shape of an eye, and looks back. */
import { DARK, PAPER } from "../kit/pen";
import { row, type Stand, turned } from "../plots/arrange";
import { catSitting, dogSitting, foxSitting, goose, hare, hen, owl, puffin, whiteCat } from "../props/animals/animals";
import { CAST } from "../props/people/cast";
import type { Person } from "../props/people/person";
import { guest, invitation, paperLantern, seatOfHonour } from "../props/story/lighthouse";
import { PEARL } from "../props/story/pearl";
import { tagged } from "./stage";

const HALF_WIDTH = 760;
const HALF_HEIGHT = 330;
const IRIS = 216;
/** The middle of the eye, from the scene's front edge. */
const MIDDLE = -HALF_HEIGHT - 24;
/** From the foot of a guest, and of a lantern, to its middle. */
const WAIST = 48;
const WICK = 16;
const ELBOW_ROOM = 58;
const ROW_DEPTH = 80;
const LANTERN_GAP = 36;
/** They are one subject, whose spot is on the first of them. */
const EVERYBODY = "everybody";

/** They are the white of the eye, so everybody has dressed in something pale. */
const GUESTS = (
  [
    ...[CAST.baker, CAST.sailor, CAST.granny, CAST.girl, CAST.farmer, CAST.bride, CAST.boy, CAST.clown],
    ...[CAST.fishwife, CAST.postie, CAST.keeper, CAST.florist, CAST.tripper, CAST.milkmaid, CAST.vicar],
    ...[CAST.angler, CAST.dancer, CAST.sleepwalker, CAST.gardener],
  ] satisfies Person[]
).map((who, index) => guest({ ...who, top: PAPER, bottom: PAPER, hairTone: index % 3 === 0 ? DARK : PAPER }, index));

/** How far each eyelid is from the middle, at `x`. */
function lidAt(x: number): number {
  return HALF_HEIGHT * (1 - (x / HALF_WIDTH) ** 2);
}

/** Rows of guests, each spread evenly from the iris to the eyelid. */
function crowd(): Stand[] {
  const stands: Stand[] = [];
  const ranks = Math.floor((HALF_HEIGHT - WAIST) / ROW_DEPTH);
  for (let rank = -ranks; rank <= ranks; rank++) {
    const y = rank * ROW_DEPTH;
    const inner = Math.sqrt((IRIS + WAIST + WICK) ** 2 - y ** 2);
    const outer = HALF_WIDTH * Math.sqrt(1 - (Math.abs(y) + WAIST + WICK / 2) / HALF_HEIGHT) - WICK;
    const gaps = Math.max(1, Math.round((outer - inner) / ELBOW_ROOM));
    for (const side of [-1, 1]) {
      for (let place = 0; place <= gaps; place++) {
        const x = inner + ((outer - inner) * place) / gaps;
        stands.push([
          tagged(EVERYBODY, GUESTS[stands.length % GUESTS.length]),
          side * x,
          MIDDLE + y + WAIST + (place % 2) * 8,
        ]);
      }
    }
  }
  return stands;
}

function lanternAt(x: number, y: number): Stand {
  return [tagged(EVERYBODY, paperLantern), x, MIDDLE + y + WICK];
}

function iris(): Stand[] {
  const count = Math.round((2 * Math.PI * IRIS) / LANTERN_GAP);
  const angles = Array.from({ length: count }, (_, index) => (2 * Math.PI * index) / count);
  return angles.map((angle) => lanternAt(IRIS * Math.sin(angle), IRIS * Math.cos(angle)));
}

function eyelids(): Stand[] {
  const stands: Stand[] = [];
  for (let x = -HALF_WIDTH; x <= HALF_WIDTH; x += LANTERN_GAP / Math.hypot(1, lidAt(x + 1) - lidAt(x))) {
    stands.push(lanternAt(x, -lidAt(x)), lanternAt(x, lidAt(x)));
  }
  return stands;
}

function lashes(): Stand[] {
  return [-620, -500, -370, 370, 500, 620].flatMap((x) =>
    [1, 2, 3].map((step) => lanternAt(x * (1 + step * 0.04), -lidAt(x) - step * 30)),
  );
}

export const sendOff: readonly Stand[] = [
  [tagged(EVERYBODY, invitation), 0, MIDDLE - HALF_HEIGHT - 24],
  ...lashes(),
  ...eyelids(),
  ...crowd(),
  ...iris(),
  ...row(0, MIDDLE - IRIS - 24, foxSitting, owl, goose, turned(whiteCat), turned(hare)),
  ...row(0, MIDDLE + HALF_HEIGHT - 26, hen, dogSitting, puffin, turned(catSitting), turned(goose)),
  [tagged("chair", seatOfHonour), -24, MIDDLE + 80],
  [guest(PEARL, 3), 104, MIDDLE + 88],
];

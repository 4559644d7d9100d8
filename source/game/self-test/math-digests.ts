/** Hashes of the game's arithmetic. Node works them out for the build, and the self-test again on the machine. */
import { View } from "../../camera/view";
import { MAX_EXPOSURE } from "../../imaging/plate-format";
import { hashCell, mix } from "../../math/hash";
import { iadd, idiv, imod, imul } from "../../math/int32";
import { Random } from "../../math/random";
import { cosine, sine, TURN } from "../../sight/angle";

const ROUNDS = 500;

function integers(): number {
  let hash = 0;
  for (const round of $range(1, ROUNDS)) {
    const divisor = (mix(hash, round) >> 20) | 1;
    hash = mix(iadd(imul(hash, divisor), idiv(hash, divisor)), imod(hash, divisor) ^ (hash >>> 7) ^ (hash << 9));
  }
  return hash;
}

function randomNumbers(): number {
  const random = new Random(ROUNDS);
  let hash = 0;
  for (const round of $range(1, ROUNDS)) hash = mix(hash, hashCell(random.between(0 - round, round), round, 1));
  return hash;
}

function angles(): number {
  let hash = 0;
  for (const angle of $range(0 - TURN, TURN, 7)) hash = mix(mix(hash, sine(131000, angle)), cosine(977, angle));
  return hash;
}

function camera(): number {
  const random = new Random(ROUNDS);
  const view = new View({ width: 102400, height: 61440, zooms: 9, wraps: true }, MAX_EXPOSURE);
  let hash = 0;
  for (const _ of $range(1, ROUNDS)) {
    view.setZoom(view.zoom + random.between(-1, 1));
    view.pan(random.between(-300, 300), random.between(-300, 300));
    hash = mix(mix(hash, view.originX), view.originY);
  }
  return hash;
}

export const MATH_DIGESTS: readonly { readonly name: string; readonly digest: (this: void) => number }[] = [
  { name: "32-bit integers", digest: integers },
  { name: "Random numbers", digest: randomNumbers },
  { name: "Angles", digest: angles },
  { name: "The camera’s path", digest: camera },
];

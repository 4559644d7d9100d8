import { against, DARK, PAPER, type Pen } from "../../kit/pen";
import { ellipse } from "../../kit/shapes";
import type { Tone } from "../../kit/tone";

/** In the head's own space: its centre is 0,0 and its radius 13. */
interface Hat {
  readonly tone: Tone;
  readonly outline: string;
  /** Lines, in the tone that shows against the hat. */
  readonly marks?: string;
  readonly band?: string;
  readonly bobble?: readonly [x: number, y: number];
}

const HATS = {
  cap: { tone: 8, outline: "M-14,-5Q-17,-17 -2,-17Q10,-17 13,-11L20,-7Q4,-9 -14,-5Z" },
  peaked: { tone: PAPER, outline: "M-12,-7L-16,-16Q0,-21 15,-19L12,-10L20,-7Z", band: "M-11,-9L17,-8" },
  uniform: { tone: DARK, outline: "M-12,-7L-13,-20L12,-21L12,-10L20,-7Z", marks: "M-11,-11L11,-12M5,-17v1" },
  sailor: { tone: PAPER, outline: "M-12,-7L-16,-14Q0,-22 15,-16L11,-9Z", band: "M-11,-8L10,-10", bobble: [0, -21] },
  top: { tone: DARK, outline: "M-17,-7L-10,-10L-12,-31L11,-31L9,-11L17,-10L16,-7Z", band: "M-8,-14H8" },
  bowler: { tone: DARK, outline: "M-17,-8L-11,-10C-12,-27 11,-27 11,-11L17,-10L15,-7Z", marks: "M-9,-11L9,-12" },
  boater: { tone: PAPER, outline: "M-20,-7V-9L-11,-10V-20H10V-11L20,-11V-9Z", band: "M-10,-13H9" },
  straw: {
    tone: 14,
    outline: "M-24,-2Q-18,-9 -11,-11C-10,-25 9,-25 10,-13L25,-10Q2,-6 -24,-2Z",
    band: "M-9,-12L9,-14",
  },
  souwester: {
    tone: PAPER,
    outline: "M-22,6L-13,-7C-14,-25 12,-24 12,-11L19,-11L15,-7Q-4,-8 -9,3Z",
    marks: "M-13,-6Q-2,-13 12,-11",
  },
  woolly: {
    tone: 12,
    outline: "M-14,-4C-16,-26 13,-27 13,-8Q0,-9 -14,-4Z",
    marks: "M-14,-9Q0,-14 12,-12",
    bobble: [-2, -23],
  },
  chef: {
    tone: PAPER,
    outline: "M-11,-8V-18C-23,-22 -15,-35 -7,-29C-4,-37 6,-37 8,-29C18,-34 22,-21 11,-18V-9Z",
    marks: "M-11,-14H11M-4,-18v-5M4,-18v-5",
  },
  helmet: {
    tone: DARK,
    outline: "M-16,-5L-12,-10Q-12,-28 -2,-29V-32H2V-29Q12,-28 12,-11L18,-7Z",
    band: "M4,-21v5M2,-18h4",
  },
  bonnet: {
    tone: PAPER,
    outline: "M-6,12C-24,8 -22,-20 2,-18L16,-15L11,-9Q-6,-10 -3,10Z",
    marks: "M-1,-18Q-14,-8 -8,10",
  },
  scarf: {
    tone: DARK,
    outline: "M-5,11L-13,7L-21,11L-16,2C-19,-19 9,-21 13,-7Q-5,-11 -5,11Z",
    marks: "M-11,-4v.1M-7,-11v.1M1,-13v.1M-11,3v.1",
  },
  hood: { tone: 8, outline: "M0,14Q-18,16 -17,0L-22,-14Q-2,-24 10,-14L15,-6Q-8,-14 -4,6Z" },
  nightcap: {
    tone: PAPER,
    outline: "M13,-8C8,-28 -24,-28 -24,0L-15,-10L-13,-4Q0,-10 13,-8Z",
    band: "M-2,-11L-1,-20M-10,-9L-14,-17",
    bobble: [-24, 3],
  },
  cone: { tone: PAPER, outline: "M-9,-10L-3,-33L9,-11Z", band: "M-5,-16L5,-18M-3,-24h2", bobble: [-3, -34] },
  witch: { tone: DARK, outline: "M-23,-4L-10,-11L-7,-27L-15,-34L1,-31L10,-12L23,-9Z", band: "M-7,-13L7,-14" },
  tricorn: {
    tone: DARK,
    outline: "M-21,-8Q-12,-14 -9,-21Q0,-26 9,-21Q12,-15 21,-11Q0,-5 -21,-8Z",
    marks: "M-3,-19l6,6M3,-19l-6,6",
  },
  plumed: {
    tone: PAPER,
    outline:
      "M-25,-3Q-20,-10 -11,-10L-10,-21C-28,-20 -36,-38 -29,-48C-14,-47 -3,-36 -2,-22H9L11,-10Q20,-10 25,-3Q0,-9 -25,-3Z",
    marks: "M-6,-18Q-12,-34 -25,-43M-12,-29h-10M-18,-37h-9",
    band: "M-10,-13H10",
  },
  beret: { tone: DARK, outline: "M-11,-5C-26,-10 -12,-20 -1,-18L0,-22L2,-18Q15,-16 11,-9Z" },
  crown: { tone: PAPER, outline: "M-9,-10L-12,-24L-5,-18L0,-27L5,-18L12,-24L9,-10Z", marks: "M-9,-14H9" },
  veil: {
    tone: PAPER,
    outline: "M9,-12Q-4,-24 -14,-10Q-20,10 -29,30Q-20,36 -13,30Q-12,0 -4,-10Z",
    marks: "M-15,4L-20,28",
    bobble: [2, -15],
  },
} as const satisfies Record<string, Hat>;

export type HatName = keyof typeof HATS;

const BAND_WIDTH = 3;
const BOBBLE_RADIUS = 3;

export function drawHat(pen: Pen, name: HatName, tone: Tone = HATS[name].tone): void {
  const hat: Hat = HATS[name];
  pen.shape(hat.outline, tone);
  if (hat.marks !== undefined) pen.line(hat.marks, against(tone));
  if (hat.band !== undefined) pen.line(hat.band, against(tone), BAND_WIDTH);
  if (hat.bobble !== undefined) pen.shape(ellipse(...hat.bobble, BOBBLE_RADIUS));
}

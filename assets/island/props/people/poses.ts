/** The upper and lower part of a limb, in degrees from straight down: 90 points forwards (right), 180 up. */
export type Limb = readonly [upper: number, lower: number];

/** A figure faces right. Its near arm and leg are drawn in front of the far ones. */
export interface Joints {
  readonly nearArm: Limb;
  readonly farArm: Limb;
  readonly nearLeg: Limb;
  readonly farLeg: Limb;
  /** Degrees forwards, of the body and of the head. */
  readonly lean: number;
  readonly nod: number;
  /** Pixels between the ground and the lowest joint. */
  readonly lift: number;
}

export const STANDING: Joints = {
  nearArm: [-18, -4],
  farArm: [20, 12],
  nearLeg: [-4, -4],
  farLeg: [5, 3],
  lean: 0,
  nod: 0,
  lift: 0,
};

const ON_SEAT = { nearLeg: [82, 0], farLeg: [90, 10] } as const;
const ON_GROUND = { nearLeg: [90, 88], farLeg: [130, 48] } as const;
const ASTRIDE = { nearLeg: [-18, -12], farLeg: [20, 8] } as const;

export const POSES = {
  stand: {},
  akimbo: { ...ASTRIDE, nearArm: [-58, 40], farArm: [58, -35], nod: -6 },
  walk1: { nearLeg: [30, 16], farLeg: [-24, -40], nearArm: [-42, -18], farArm: [35, 70], lean: 4 },
  walk2: { nearLeg: [0, -2], farLeg: [24, -42], nearArm: [-10, 10], farArm: [14, 25], lean: 3 },
  walk3: { nearLeg: [-22, -38], farLeg: [26, 12], nearArm: [20, 62], farArm: [-10, 5], lean: 4 },
  walk4: { nearLeg: [30, -36], farLeg: [-4, -6], nearArm: [-6, 16], farArm: [14, 25], lean: 3 },
  run: { nearLeg: [-35, -95], farLeg: [68, 10], nearArm: [-75, -10], farArm: [60, 135], lean: 14, nod: -10, lift: 4 },
  run2: { nearLeg: [60, -40], farLeg: [-12, -30], nearArm: [10, 100], farArm: [-30, 30], lean: 14, nod: -10 },
  tiptoe: { nearLeg: [-5, -25], farLeg: [80, -5], nearArm: [40, 120], farArm: [70, 130], lean: 20, nod: -16 },
  sit: { ...ON_SEAT, nearArm: [5, 65], farArm: [35, 85] },
  sitOnGround: { ...ON_GROUND, nearArm: [-35, -20], farArm: [55, 95], lean: -8 },
  kneel: { nearLeg: [-5, -90], farLeg: [85, 0], nearArm: [10, 70], farArm: [75, 110], lean: 5 },
  stoop: { nearLeg: [15, -15], farLeg: [35, 0], nearArm: [15, 35], farArm: [30, 50], lean: 40, nod: -15 },
  sleep: { nearLeg: [90, 90], farLeg: [125, 55], nearArm: [80, 140], farArm: [100, 90], lean: -84, nod: 14, lift: 3 },
  wave: { farArm: [100, 140], nod: -6 },
  point: { ...ASTRIDE, farArm: [105, 110], nearArm: [-55, 35], nod: -5 },
  cheer: { nearArm: [-105, -135], farArm: [105, 135], nearLeg: [-20, -50], farLeg: [35, -10], nod: -8, lift: 5 },
  dance: { nearArm: [-95, -140], farArm: [85, 120], nearLeg: [0, -5], farLeg: [70, 15], lean: -9, nod: -5 },
  bow: { nearArm: [-70, -100], farArm: [20, -50], farLeg: [22, 22], lean: 42, nod: 10 },
  hold: { farArm: [50, 105] },
  raise: { ...ASTRIDE, farArm: [95, 125], nod: -4 },
  carry: { ...ASTRIDE, nearArm: [25, 85], farArm: [45, 85], lean: -6 },
  push: { nearLeg: [-28, -38], farLeg: [35, 0], nearArm: [50, 75], farArm: [55, 80], lean: 20, nod: -14 },
  pull: { nearLeg: [10, -5], farLeg: [42, 36], nearArm: [60, 85], farArm: [70, 85], lean: -22, nod: 10 },
  fish: { ...ON_SEAT, nearArm: [25, 85], farArm: [45, 100], lean: 4 },
  row: { ...ON_GROUND, nearArm: [20, 85], farArm: [45, 85], lean: -18, nod: 10 },
  row2: { ...ON_GROUND, nearArm: [70, 85], farArm: [75, 85], lean: 16, nod: -8 },
  play: { ...ASTRIDE, nearArm: [5, 100], farArm: [65, 120], lean: -4, nod: 5 },
  look: { ...ASTRIDE, nearArm: [-55, 35], farArm: [105, 160], lean: -5, nod: -10 },
} as const satisfies Record<string, Partial<Joints>>;

export type PoseName = keyof typeof POSES;

export const WALK: readonly PoseName[] = ["walk1", "walk2", "walk3", "walk4"];

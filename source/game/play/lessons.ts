/** The controls, taught one at a time. Each lesson stays on the screen until the player has done it. */
import type { Game } from "../game";
import type { Method } from "../hunt/hunt-format";
import type { Message } from "./banner";

/** What the play screen has seen since the lesson began. */
export interface Practice {
  scrollFrames: number;
  zoomedIn: boolean;
  zoomedOut: boolean;
  openedBook: boolean;
  /** The pinned target is in the reticle. */
  isOnPinned: boolean;
  finds: number;
  /** Steps brighter than the world's own exposure. */
  light: number;
}

interface Wording {
  readonly plain: Message;
  /** For when the crank's jobs are swapped, and for when it is docked. */
  readonly swapped: Message;
  readonly docked: Message;
}

export interface Lesson {
  readonly wording?: Wording;
  /** Whether an arrow points at the pinned target. */
  readonly points?: boolean;
  readonly isDone: (practice: Readonly<Practice>) => boolean;
}

function always(...lines: string[]): Wording {
  const message = { lines };
  return { plain: message, swapped: message, docked: message };
}

/** A reason, and then how to zoom or to change the light in `direction`. */
function turning(reason: string, job: "zoom" | "light", direction: number): Wording {
  const way = direction > 0 ? "forwards" : "backwards";
  const alone = { lines: [reason, `Turn the crank ${way}.`], crank: direction };
  const shifted = { lines: [reason, `Hold Ⓑ and crank ${way}.`], crank: direction };
  const arrows = job === "zoom" ? ["↓", "↑"] : ["←", "→"];
  const docked = { lines: [reason, `Hold Ⓑ and press ${arrows[direction > 0 ? 1 : 0]}, or undock the crank.`] };
  return job === "zoom" ? { plain: alone, swapped: shifted, docked } : { plain: shifted, swapped: alone, docked };
}

const SCROLL_FRAMES = 25;
const DARKENED = -12;
/** A player with this many finds has no more need of lessons. */
export const PRACTISED_FINDS = 4;

const ISLAND_LESSONS: readonly Lesson[] = [
  { wording: always("✛ Drift over the harbour."), isDone: (seen) => seen.scrollFrames >= SCROLL_FRAMES },
  { wording: turning("Take a closer look.", "zoom", 1), points: true, isDone: (seen) => seen.zoomedIn },
  { wording: always("Follow the arrow, zoom right in, and press Ⓐ."), points: true, isDone: (seen) => seen.finds > 0 },
  { wording: always("Tap Ⓑ to read your next clue."), isDone: (seen) => seen.openedBook },
  {
    wording: always("Follow the arrow to the next one."),
    points: true,
    isDone: (seen) => seen.isOnPinned || seen.finds > 1,
  },
  {
    wording: turning("Lit windows hide things in their glare.", "light", -1),
    isDone: (seen) => seen.light <= DARKENED,
  },
  { wording: always("When it is clear, zoom right in and press Ⓐ."), points: true, isDone: (seen) => seen.finds > 1 },
  { wording: turning("Shadows hide things too. Brighten up!", "light", 1), isDone: (seen) => seen.light >= -2 },
  { wording: turning("Clues start from a landmark. Look for it.", "zoom", -1), isDone: (seen) => seen.zoomedOut },
];

const GALLERY_LESSONS: readonly Lesson[] = [
  { wording: turning("Take a closer look.", "zoom", 1), isDone: (seen) => seen.zoomedIn },
  { wording: turning("There is more to see in the shadows.", "light", 1), isDone: (seen) => seen.light > 2 },
  { wording: always("Ⓐ takes a photograph. Tap Ⓑ for the rest."), isDone: (seen) => seen.openedBook },
];

/** Shown while a target of the kind is pinned, until it has stayed for long enough to be read. */
export const TIPS: Partial<Record<Method, readonly string[]>> = {
  moving: ["This one is on the move.", "Hold Ⓐ on a creature to follow it."],
  beam: ["This one shows only when a beam is on it.", "Find the spot, and wait for the light."],
  trail: ["This one hides while you watch. Set a trail camera", "(Ⓑ, then Cameras), and go somewhere else."],
  pair: ["Two in one picture! Hold Ⓐ to follow the creature,", "then hold ↑ or ↓ to look above or below it."],
};

export function lessonsFor(game: Game): readonly Lesson[] {
  return game.bundle.kind === "island" ? ISLAND_LESSONS : GALLERY_LESSONS;
}

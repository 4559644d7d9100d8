/** Seeded random play: buttons, crank, docking, the system menu and locking. */
import { Random } from "../../source/math/random";
import { BUTTONS } from "../host";
import type { Tester } from "./tester";

const { left, right, up, down, a, b } = BUTTONS;
const DIRECTIONS = [left, right, up, down, left | up, right | down, left | down, right | up];

/** Words that only one screen shows. */
export const SCREEN_SIGNS: Readonly<Record<string, RegExp>> = {
  notes: /Ⓐ (Hint|See the picture|Read again)/,
  map: /BOOKMARKS/,
  cameras: /Set a camera/,
  album: /Look closer|No photographs/,
  settings: /Pan speed/,
  story: /Ⓐ (Read on|To the glass)/,
  hint: /Show me/,
  choice: /Ⓐ Choose$/m,
  aim: /Aim: crank/,
  print: /Export…/,
  export: /Exporting/,
  controls: /Open the notebook/,
  credits: /free software/,
};

export class Soak {
  /** The names, from `SCREEN_SIGNS`, of the screens that it has been to. */
  readonly visited = new Set<string>();

  private readonly random: Random;

  constructor(
    private readonly tester: Tester,
    seed: number,
  ) {
    this.random = new Random(seed);
  }

  /** Plays at least this many frames. */
  play(frames: number): void {
    const { tester } = this;
    for (const end = tester.frames + frames; tester.frames < end;) {
      if (this.random.below(150) === 0) this.interrupt();
      if (tester.isPlaying) this.look();
      else this.browse();
      const text = tester.read();
      for (const [name, sign] of Object.entries(SCREEN_SIGNS)) if (sign.test(text)) this.visited.add(name);
    }
  }

  private crank(): number {
    return this.tester.isDocked ? 0 : this.random.between(-25, 25);
  }

  private look(): void {
    const { tester, random } = this;
    const choice = random.below(10);
    if (choice < 3) tester.hold(random.between(1, 60), { buttons: random.pick(DIRECTIONS) });
    else if (choice < 5) tester.hold(random.between(1, 20), { buttons: random.pick([0, 0, b]), crank: this.crank() });
    else if (choice < 6) tester.hold(random.between(1, 30), { buttons: random.below(64), crank: this.crank() });
    else if (choice < 7) tester.hold(random.pick([1, 1, 25]), { buttons: a });
    else if (choice < 9) tester.step({ buttons: b });
    tester.hold(random.between(0, choice === 9 ? 40 : 2));
  }

  /** B is rare here, so that deep screens are reached. */
  private browse(): void {
    const { tester, random } = this;
    const buttons = random.chance(8) ? random.below(64) : random.pick([left, right, right, up, down, down, a, a, b, 0]);
    tester.hold(random.chance(4) ? 30 : 1, { buttons, crank: buttons === 0 ? 2 * this.crank() : 0 });
    tester.hold(random.between(0, 4));
  }

  private interrupt(): void {
    const { tester, random } = this;
    const host = tester.host;
    const choice = random.below(3);
    if (choice === 0) {
      tester.isDocked = !tester.isDocked && random.chance(50);
    } else if (choice === 1) {
      host.lock();
      host.unlock();
    } else {
      host.openMenu();
      tester.checkText();
      host.chooseMenuItem(random.pick(host.menuEntries).title);
      host.closeMenu();
    }
  }
}

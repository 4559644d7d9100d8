/** Plays a bundle as a person does: with buttons and the crank, reading the screen. */
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../source/camera/screen";
import type { SaveData } from "../../source/game/save/save-data";
import { BUTTONS, type BundleReader, type ButtonName, type DrawnText, type FrameInput } from "../host";
import type { FrameStats, Host, HostOptions, ViewReport } from "../host";
import { openHost } from "../host/node/open-host";

/** Rows at the top and foot of a line of prose that hold only accents and tails, and may be shared. */
const SHARED_ROWS = 3;
/** Long enough for a menu to answer a press. */
const FRAMES_AFTER_PRESS = 3;
const SMOOTH_FRAME_MS = 20;
const LONGEST_FRAME_MS = 33;
/** The self-test times long batches of work, so its frames are slow on purpose. */
const SELF_TEST = /^(Testing|Passed all)/;

function collide(a: DrawnText, b: DrawnText): boolean {
  const rows = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return a.isOnScreen === b.isOnScreen && rows > SHARED_ROWS && a.left < b.right && b.left < a.right;
}

/** The newer of the two save files in a data folder, if there is one. */
export function savedIn(host: Host): SaveData | undefined {
  const files = [...host.data.entries].filter(([path]) => path.startsWith("save-"));
  const saves = files.map(([, bytes]) => Buffer.from(bytes).toString().split("\n"));
  const serialOf = ([heading]: string[]): number => Number(heading.split(" ")[3]);
  const body = saves.sort((a, b) => serialOf(b) - serialOf(a)).at(0)?.[1];
  return body === undefined ? undefined : (JSON.parse(body) as SaveData);
}

export class Tester {
  readonly host: Host;
  frames = 0;
  /** Those within 20 ms. */
  smoothFrames = 0;
  isDocked = false;
  /** Text that left the screen or ran into other text. */
  readonly overflows = new Set<string>();
  /** The slowest frames so far, of all and of those that opened no file, with what was last written on the screen. */
  slowest = { ms: 0, during: "" };
  slowestWithoutFiles = { ms: 0, during: "" };
  /** What was last written on the screen at each frame that passed `LONGEST_FRAME_MS`. */
  readonly stalls = new Set<string>();

  private drawn: DrawnText[] = [];
  private written: string[] = [];
  private lastWritten = "";

  constructor(bundle: string | BundleReader, options: HostOptions = {}) {
    this.host = openHost(bundle, { ...options, onText: (text) => this.drawn.push(text) });
    this.drawn = [];
  }

  get view(): ViewReport {
    return this.host.view ?? [0, 0, 0, 0];
  }

  /** Whether the world is on the screen, with no menu or card over it. */
  get isPlaying(): boolean {
    return Number(this.host.readGlobal("nightglassView.world")) >= 0;
  }

  step(input: FrameInput = {}): FrameStats {
    const stats = this.host.step({ ...input, docked: this.isDocked });
    this.frames++;
    this.checkText();
    if (SELF_TEST.test(this.lastWritten)) return stats;
    if (stats.ms <= SMOOTH_FRAME_MS) this.smoothFrames++;
    const record = { ms: stats.ms, during: this.lastWritten };
    if (stats.ms > LONGEST_FRAME_MS) this.stalls.add(this.lastWritten);
    if (stats.ms > this.slowest.ms) this.slowest = record;
    if (stats.filesOpened === 0 && stats.ms > this.slowestWithoutFiles.ms) this.slowestWithoutFiles = record;
    return stats;
  }

  hold(frames: number, input: FrameInput = {}): FrameStats[] {
    return Array.from({ length: frames }, () => this.step(input));
  }

  press(...buttons: ButtonName[]): void {
    for (const button of buttons) {
      this.step({ buttons: BUTTONS[button] });
      this.hold(FRAMES_AFTER_PRESS);
    }
  }

  /** All the text drawn since the last call, a line each. */
  read(): string {
    const text = this.written.join("\n");
    this.written = [];
    return text;
  }

  /** Checks what a frame or the system menu has drawn. */
  checkText(): void {
    const drawn = this.drawn.filter(({ text }) => text !== "");
    if (drawn.length === 0) return;
    this.drawn = [];
    drawn.forEach((line, index) => {
      if (line.left < 0 || line.top < 0 || line.right > SCREEN_WIDTH || line.bottom > SCREEN_HEIGHT) {
        this.overflows.add(`"${line.text}" leaves the screen`);
      }
      // Images are separate sheets, and figures on the map may lie on one another.
      const canCollide = ({ isOnScreen, text }: DrawnText): boolean => isOnScreen && text.length > 1;
      const other = drawn.slice(0, index).find((earlier) => canCollide(earlier) && collide(earlier, line));
      if (other !== undefined && canCollide(line)) this.overflows.add(`"${line.text}" runs into "${other.text}"`);
    });
    const lines = drawn.map(({ text }) => text);
    this.written = [...this.written.slice(-200), ...lines];
    this.lastWritten = lines.slice(0, 2).join(" / ");
  }
}

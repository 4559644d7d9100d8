import { Button, type Input } from "../../camera/input";
import { idiv } from "../../math/int32";
import type { Album } from "../album/album";
import { EXPORT_FOLDER, Exporter } from "../album/export";
import type { Game } from "../game";
import { ink } from "../ui/pen";
import { StillScreen } from "../ui/screen";
import { BLACK, box, card, footer, MIDDLE_X, sheet } from "../ui/shapes";
import { isPressed } from "../ui/stepper";
import { NoticeScreen } from "./notices";

const BAR = { left: 60, top: 124, width: 280, height: 14 };
const NO_ROOM = ["There was no room for the photograph.", "Is the Playdate’s storage full?"];
const DIRECTIONS = [
  `Look in “${EXPORT_FOLDER}”, in this game’s data folder.`,
  "",
  "To reach it, connect the Playdate to a computer",
  "and choose Settings, System, Reboot to Data Disk.",
  "Each game has its own folder inside “Data”.",
];

/** Exports a run of the album's photographs: one to a job, so that locking the console need not wait for the rest. */
export class ExportScreen extends StillScreen {
  readonly isFleeting = true;

  private readonly exporter: Exporter;
  private started = 0;
  private isStopping = false;

  constructor(
    private readonly game: Game,
    private readonly album: Album,
    private readonly first: number,
    private readonly count: number,
  ) {
    super();
    this.exporter = new Exporter(game.prints);
    playdate.setAutoLockDisabled(true);
  }

  update(input: Readonly<Input>): void {
    const jobs = this.game.jobs;
    if (isPressed(input, Button.B)) this.isStopping = true;
    if (!jobs.isIdle) return;
    if (this.started === this.count || this.isStopping || this.exporter.isDiskFull) {
      this.close();
      return;
    }
    jobs.add(this.exporter.export(this.album.print(this.first + this.started)));
    this.started++;
    this.isStale = true;
  }

  paint(): void {
    const number = Math.max(1, this.started);
    sheet("Exporting");
    ink.centre(`Photograph ${number} of ${this.count}`, MIDDLE_X, 92);
    card(BAR.left, BAR.top, BAR.width, BAR.height);
    box(BLACK, BAR.left + 2, BAR.top + 2, idiv((BAR.width - 4) * (2 * number - 1), 2 * this.count), BAR.height - 4);
    footer("Ⓑ Stop", "");
  }

  private close(): void {
    const { exported, spoiled, isDiskFull } = this.exporter;
    const lines = isDiskFull ? [...NO_ROOM] : exported > 0 ? [...DIRECTIONS] : [];
    if (spoiled > 0) lines.push("", `Spoiled prints, which were left out: ${spoiled}.`);
    playdate.setAutoLockDisabled(false);
    const title = exported === 1 ? "Exported 1 photograph" : `Exported ${exported} photographs`;
    this.game.screens.replace(new NoticeScreen(this.game, title, lines));
  }
}

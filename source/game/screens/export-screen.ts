import { Button, type Input } from "../../camera/input";
import { idiv } from "../../math/int32";
import type { Album } from "../album/album";
import { EXPORT_FOLDER, exportPrint } from "../album/export";
import type { Game } from "../game";
import type { Job } from "../jobs";
import { ink } from "../ui/pen";
import { StillScreen } from "../ui/screen";
import { BLACK, box, card, footer, MIDDLE_X, sheet } from "../ui/shapes";
import { isPressed } from "../ui/stepper";
import { NoticeScreen } from "./notices";

const BAR = { left: 60, top: 124, width: 280, height: 14 };

/** Writes a run of the album's photographs to the data folder, as files that a computer opens. */
export class ExportScreen extends StillScreen {
  readonly isFleeting = true;

  private readonly count: number;
  private done = 0;
  private isStopping = false;

  constructor(
    private readonly game: Game,
    private readonly album: Album,
    private readonly first: number,
    last: number,
  ) {
    super();
    this.count = last - first + 1;
    game.jobs.add(this.exportNext());
  }

  update(input: Readonly<Input>): void {
    if (isPressed(input, Button.B)) this.isStopping = true;
    if (!this.game.jobs.isIdle) return;
    this.isStale = true;
    if (this.hasFailed)
      this.close("Not exported", ["There was no room for the photograph.", "Is the Playdate’s storage full?"]);
    else if (this.done < this.count && !this.isStopping) this.game.jobs.add(this.exportNext());
    else {
      this.close(this.done === 1 ? "Exported 1 photograph" : `Exported ${this.done} photographs`, [
        `Look in “${EXPORT_FOLDER}”, in this game’s data folder.`,
        "",
        "To reach it, connect the Playdate to a computer",
        "and choose Settings, System, Reboot to Data Disk.",
        "Each game has its own folder inside “Data”.",
      ]);
    }
  }

  paint(): void {
    sheet("Exporting");
    ink.centre(`Photograph ${this.done + 1} of ${this.count}`, MIDDLE_X, 92);
    card(BAR.left, BAR.top, BAR.width, BAR.height);
    box(BLACK, BAR.left + 2, BAR.top + 2, idiv((BAR.width - 4) * (2 * this.done + 1), 2 * this.count), BAR.height - 4);
    footer("Ⓑ Stop", "");
  }

  private hasFailed = false;

  /** One photograph to a job, so that locking the console need not wait for the rest. */
  private *exportNext(): Job {
    yield* exportPrint(this.album.print(this.first + this.done), this.game.prints, () => {
      this.hasFailed = true;
    });
    this.done++;
  }

  private close(title: string, lines: readonly string[]): void {
    this.game.screens.replace(new NoticeScreen(this.game, title, lines));
  }
}

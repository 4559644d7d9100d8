import type { Life } from "../../world/life/life";
import { MAX_TRAIL_CAMERAS, type TrailCamera } from "../../world/life/trail-cameras";
import type { Game } from "../game";
import { adviceOn, luckyCamera, openTrailPicture } from "../play/trail-pictures";
import { AimScreen } from "../screens/aim-screen";
import { type Choice, ChoiceScreen } from "../screens/choice-screen";
import { List, paintRow, ROW_HEIGHT } from "../ui/list";
import { ink } from "../ui/pen";
import { dottedRule, MARGIN } from "../ui/shapes";
import { type Page, PAGE_TOP } from "./page";

const ROWS = 6;
const RULE_Y = PAGE_TOP + ROWS * ROW_HEIGHT + 4;
const ADVICE = [
  "Some creatures come out only when nobody is",
  "watching. Set a camera a little to one side of the",
  "spot, turn it to face the spot, and look elsewhere.",
];

/** A row to set a trail camera, and then a row for each that is out. */
export class CamerasPage implements Page {
  private readonly list = new List(PAGE_TOP, ROWS);
  private hasOpened = false;

  constructor(
    private readonly game: Game,
    private readonly life: Life,
  ) {}

  open(): void {
    const index = this.hasOpened ? this.list.index : luckyCamera(this.life) + 1;
    this.list.reset(this.life.trail.cameras.length + 1, index);
    this.hasOpened = true;
  }

  move(step: number): void {
    this.list.move(step);
  }

  action(): string {
    if (this.list.index > 0) return "Choose…";
    return this.life.trail.cameras.length < MAX_TRAIL_CAMERAS ? "Set it down" : "";
  }

  choose(): void {
    const { game, life } = this;
    if (this.list.index > 0) {
      game.screens.push(new ChoiceScreen(game, this.choicesFor(life.trail.cameras[this.list.index - 1])));
      return;
    }
    const camera = life.trail.place(game.watch.view.centreX, game.watch.view.centreY, 0);
    if (camera !== undefined) game.screens.push(new AimScreen(game, life, camera, true));
  }

  paint(): void {
    const cameras = this.life.trail.cameras;
    this.list.paint((index, top, isSelected) => {
      if (index === 0) {
        paintRow("+ Set a camera at the reticle", `${MAX_TRAIL_CAMERAS - cameras.length} left`, top, isSelected);
      } else {
        const camera = cameras[index - 1];
        const place = this.game.search?.hunt.districtAt(camera.x, camera.y)?.name ?? "At sea";
        paintRow(`${index}. ${place}`, this.statusOf(camera), top, isSelected);
      }
    });
    dottedRule(RULE_Y);
    ink.paragraph(this.details(), MARGIN, RULE_Y + 3);
  }

  private details(): readonly string[] {
    if (this.list.index === 0) return ADVICE;
    return adviceOn(this.game, this.life, this.life.trail.cameras[this.list.index - 1]);
  }

  private statusOf({ shot }: TrailCamera): string {
    if (shot === undefined) return "Waiting…";
    return this.life.trail.isWanted(shot) ? "★ Something rare!" : `Caught: ${shot.label}`;
  }

  private choicesFor(camera: TrailCamera): Choice[] {
    const { game, life } = this;
    const { zooms, exposure } = game.watch.world.manifest;
    const shot = camera.shot;
    const pickUp = (): void => {
      life.trail.pickUp(camera);
      game.saveSoon();
    };
    const choices: Choice[] = [];
    if (shot !== undefined)
      choices.push({ label: "Open its picture", act: () => openTrailPicture(game, life, camera, shot) });
    choices.push(
      { label: "Aim it again", act: () => game.screens.push(new AimScreen(game, life, camera, false)) },
      { label: "Fly there", act: () => game.flyTo([camera.x, camera.y, zooms - 2, exposure]) },
    );
    // Picking it up would throw away the picture that the player has been waiting for.
    if (shot === undefined || !life.trail.isWanted(shot)) choices.push({ label: "Pick it up", act: pickUp });
    return choices;
  }
}

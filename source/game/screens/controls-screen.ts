import type { Game } from "../game";
import { ink } from "../ui/pen";
import { NoticeScreen } from "./notices";

const COLUMN = 132;

export class ControlsScreen extends NoticeScreen {
  readonly isFleeting = true;

  constructor(game: Game) {
    super(game, "Controls", []);
  }

  override paint(): void {
    super.paint();
    const zoom = "Zoom: forwards is closer";
    const light = "Light: forwards is brighter";
    const isSwapped = this.game.save.settings.crankSwapped;
    const rows = [
      ["✛", "Scroll"],
      ["Crank", isSwapped ? light : zoom],
      ["Ⓑ + crank", isSwapped ? zoom : light],
      ["Ⓑ + ✛", "↑ ↓ zoom, ← → light"],
      ["Ⓐ", "Take a photograph"],
      ["Tap Ⓑ", "Open the notebook"],
    ];
    if (this.game.bundle.kind === "island")
      rows.push(["Hold Ⓐ", "Follow a creature"], ["Following", "↑ ↓ look, ← → let go"]);
    rows.forEach(([control, action], row) => {
      ink.alignRight(control, COLUMN, 33 + row * 22);
      ink.write(action, COLUMN + 20, 33 + row * 22);
    });
  }
}

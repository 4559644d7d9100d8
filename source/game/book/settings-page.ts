import { PanSpeed } from "../../camera/scrolling";
import type { Game } from "../game";
import { ControlsScreen } from "../screens/controls-screen";
import { creditsNotice } from "../screens/notices";
import { SelfTestScreen } from "../self-test/self-test-screen";
import { List, paintRow } from "../ui/list";
import type { Screen } from "../ui/screen";
import { type Page, PAGE_TOP } from "./page";

const VISIBLE_ROWS = 9;
const SPEEDS: Record<PanSpeed, { readonly name: string; readonly next: PanSpeed }> = {
  [PanSpeed.Gentle]: { name: "Gentle", next: PanSpeed.Normal },
  [PanSpeed.Normal]: { name: "Normal", next: PanSpeed.Brisk },
  [PanSpeed.Brisk]: { name: "Brisk", next: PanSpeed.Gentle },
};

interface Row {
  readonly label: string;
  /** A row without a value opens a screen. */
  readonly value?: () => string;
  readonly choose: () => void;
}

function rowsOf(game: Game): Row[] {
  const settings = game.save.settings;
  const toggle = (
    label: string,
    name: "grain" | "sound" | "crankSwapped" | "debugOverlay",
    on = "On",
    off = "Off",
  ): Row => ({
    label,
    value: () => (settings[name] ? on : off),
    choose: (): void => {
      settings[name] = !settings[name];
    },
  });
  const link = (label: string, open: () => Screen): Row => ({ label, choose: () => game.screens.push(open()) });
  const rows: Row[] = [
    {
      label: "Pan speed",
      value: () => SPEEDS[settings.panSpeed].name,
      choose: (): void => {
        settings.panSpeed = SPEEDS[settings.panSpeed].next;
      },
    },
    toggle("The crank alone sets", "crankSwapped", "Light", "Zoom"),
    toggle("Grain", "grain"),
    toggle("Sound", "sound"),
  ];
  if (game.bundle.kind === "island") rows.push(toggle("Debug overlay", "debugOverlay"));
  rows.push(
    link("Controls", () => new ControlsScreen(game)),
    link("Self-test", () => new SelfTestScreen(game.screens)),
    link("Credits", () => creditsNotice(game)),
  );
  return rows;
}

export class SettingsPage implements Page {
  private readonly list = new List(PAGE_TOP + 2, VISIBLE_ROWS);
  private rows: readonly Row[] = [];

  constructor(private readonly game: Game) {}

  open(): void {
    this.rows = rowsOf(this.game);
    this.list.reset(this.rows.length, this.list.index);
  }

  move(step: number): void {
    this.list.move(step);
  }

  action(): string {
    return this.rows[this.list.index].value === undefined ? "Open" : "Change";
  }

  choose(): void {
    const row = this.rows[this.list.index];
    row.choose();
    if (row.value !== undefined) this.game.applySettings();
  }

  paint(): void {
    this.list.paint((index, top, isSelected) => {
      const { label, value } = this.rows[index];
      paintRow(label, value === undefined ? "→" : value(), top, isSelected);
    });
  }
}

import { BUTTONS } from "../../host";
import { element } from "./dom";

export interface MenuRow {
  readonly title: string;
  /** A checkmark's state or the chosen option. Picking a row with neither closes the menu. */
  readonly value?: boolean | string;
  pick(): void;
}

function shownValue({ value }: MenuRow): string {
  return typeof value === "boolean" ? (value ? "☑" : "☐") : (value ?? "");
}

/** The system menu, over the right half of the screen. The d-pad, A and B work it, as does a click. */
export class SystemMenu {
  private selected = 0;
  /** Everything counts as held at first, so that a button that was already down does nothing. */
  private heldBefore = ~0;

  constructor(
    private readonly rows: () => MenuRow[],
    private readonly close: () => void,
  ) {
    this.render();
    element("menu").hidden = false;
  }

  hide(): void {
    element("menu").hidden = true;
  }

  update(held: number): void {
    const pressed = held & ~this.heldBefore;
    this.heldBefore = held;
    const count = this.rows().length;
    if (pressed & BUTTONS.b) this.close();
    else if (pressed & BUTTONS.a) this.pick(this.selected);
    else if (pressed & (BUTTONS.up | BUTTONS.down)) {
      this.selected = (this.selected + (pressed & BUTTONS.up ? count - 1 : 1)) % count;
      this.render();
    }
  }

  private pick(index: number): void {
    const row = this.rows()[index];
    this.selected = index;
    row.pick();
    if (row.value === undefined) this.close();
    else this.render();
  }

  private render(): void {
    const buttons = this.rows().map((row, index) => {
      const button = Object.assign(document.createElement("button"), { textContent: row.title, role: "menuitem" });
      button.dataset.value = shownValue(row);
      button.classList.toggle("selected", index === this.selected);
      button.addEventListener("click", () => this.pick(index));
      return button;
    });
    element("menu").replaceChildren(...buttons);
  }
}

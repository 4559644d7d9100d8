import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../source/camera/screen";
import { imod } from "../../../source/math/int32";
import type { Host } from "../../host";
import type { BundleFiles } from "../../pack/formats";
import { download, element, offsetWithin, onClick, onDrag, onToggle, showStatus } from "./dom";
import { picturesIn, targetsCsv, type Picture, type Target } from "./targets";

/** In screen pixels: the side of a target that is clicked, and how far a drag must go to set another. */
const CLICKED_SIZE = 48;
const SHORTEST_DRAG = 4;

/** Lets the user mark targets on their own pictures, and save them for `bake --targets`. */
export class Marker {
  private pictures: Picture[] = [];
  private showing: Picture | undefined;
  private targets: Target[] = [];
  private storageKey = "";
  private dragged: Target | undefined;

  constructor() {
    onToggle("mark", (marking) => (element("marker").hidden = element("marks").hidden = !marking));
    onClick("save-targets", () => this.save());
    onDrag(element("marks"), { move: (event) => this.drag(event), end: () => this.endDrag() });
  }

  /** Marks are kept in the browser by bundle, so that baking again does not lose them. */
  open(bundle: BundleFiles, bundleId: string): void {
    this.pictures = picturesIn(bundle);
    element("mark").hidden = this.pictures.length === 0;
    this.storageKey = `targets:${bundleId}`;
    this.targets = JSON.parse(localStorage.getItem(this.storageKey) ?? "[]") as Target[];
    element("targets").replaceChildren(...this.targets.map((target) => this.rowFor(target)));
  }

  /** Keeps the squares on their places as the game's view moves. */
  follow(host: Host): void {
    if (element("marks").hidden) return;
    const { view, worldShown } = host;
    const picture = (this.showing = view && worldShown !== undefined ? this.pictures.at(worldShown) : undefined);
    if (view) picture?.view.jumpTo(view[0], view[1], view[2]);
    const here = this.targets.filter((target) => target.picture === picture?.file);
    element("marks").replaceChildren(...(picture ? here.map((target) => squareFor(target, picture)) : []));
  }

  private drag(event: PointerEvent): void {
    const picture = this.showing;
    if (!picture) return;
    const { view, sourceScale } = picture;
    const [across, down] = offsetWithin(element("marks"), event);
    const [screenX, screenY] = [((across + 1) * SCREEN_WIDTH) / 2, ((down + 1) * SCREEN_HEIGHT) / 2];
    const sizeOf = (screenSize: number): number => Math.max(1, Math.round(screenSize * view.scale * sourceScale));
    if (this.dragged) {
      const [centreX, centreY] = screenPlaceOf(this.dragged, picture);
      const reach = Math.max(Math.abs(screenX - centreX), Math.abs(screenY - centreY));
      if (reach >= SHORTEST_DRAG) this.dragged.size = sizeOf(2 * reach);
      return;
    }
    const { width, height, wraps } = view.extent;
    const unwrappedX = Math.floor((view.originX + screenX) * view.scale);
    const [x, y] = [wraps ? imod(unwrappedX, width) : unwrappedX, Math.floor((view.originY + screenY) * view.scale)];
    if (event.type !== "pointerdown" || x < 0 || y < 0 || x >= width || y >= height) return;
    const place = { x: Math.floor(x * sourceScale), y: Math.floor(y * sourceScale), size: sizeOf(CLICKED_SIZE) };
    this.dragged = { picture: picture.file, ...place, name: "", clue: "" };
    this.targets.push(this.dragged);
  }

  private endDrag(): void {
    if (!this.dragged) return;
    const row = this.rowFor(this.dragged);
    this.dragged = undefined;
    element("targets").append(row);
    row.querySelector("input")?.focus();
    this.remember();
  }

  private rowFor(target: Target): HTMLElement {
    const row = element<HTMLTemplateElement>("target-row").content.children[0].cloneNode(true) as HTMLElement;
    const [name, clue] = row.querySelectorAll("input");
    [name.value, clue.value] = [target.name, target.clue];
    row.addEventListener("input", () => {
      [target.name, target.clue] = [name.value, clue.value];
      this.remember();
    });
    // Enter moves on, and at last gives the keyboard back to the game.
    name.addEventListener("keydown", ({ key }) => key === "Enter" && clue.focus());
    clue.addEventListener("keydown", ({ key }) => key === "Enter" && clue.blur());
    row.querySelector("button")?.addEventListener("click", () => {
      this.targets = this.targets.filter((other) => other !== target);
      row.remove();
      this.remember();
    });
    return row;
  }

  private remember(): void {
    localStorage.setItem(this.storageKey, JSON.stringify(this.targets));
  }

  private save(): void {
    const unfinished = [...element("targets").querySelectorAll<HTMLInputElement>("[name=name]")].find(
      (input) => input.value.trim() === "",
    );
    unfinished?.focus();
    if (this.targets.length === 0) showStatus("Click the picture to mark a target first.");
    else if (unfinished) showStatus("Every target needs a name.");
    else {
      download("targets.csv", new Blob([targetsCsv(this.targets, this.pictures.length > 1)], { type: "text/csv" }));
      showStatus("Saved. Bake again with --targets targets.csv to make the hunt.");
    }
  }
}

function screenPlaceOf({ x, y }: Target, { view, sourceScale }: Picture): [x: number, y: number] {
  return view.toScreen(Math.floor(x / sourceScale), Math.floor(y / sourceScale));
}

function squareFor(target: Target, picture: Picture): HTMLElement {
  const square = document.createElement("div");
  const [x, y] = screenPlaceOf(target, picture);
  const size = target.size / picture.sourceScale / picture.view.scale;
  for (const [name, value] of Object.entries({ x, y, size })) square.style.setProperty(`--${name}`, String(value));
  square.append(Object.assign(document.createElement("span"), { textContent: target.name }));
  return square;
}

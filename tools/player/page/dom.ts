/** An element that index.html is known to hold. */
export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found as Kind;
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

/** A button that was clicked gives the keyboard back to the game; one reached by Tab keeps it. */
export function onClick(id: string, action: () => void): void {
  element(id).addEventListener("click", (event) => {
    if (event.detail > 0) element(id).blur();
    action();
  });
}

/** A button that stays pressed until it is clicked again. */
export function onToggle(id: string, action: (pressed: boolean) => void): void {
  onClick(id, () => {
    const pressed = element(id).getAttribute("aria-pressed") !== "true";
    element(id).setAttribute("aria-pressed", String(pressed));
    action(pressed);
  });
}

export interface Drag {
  /** Called on the press, and on each move after it. */
  move(event: PointerEvent): void;
  end(): void;
}

/** Follows one finger or the mouse from a press on the element, wherever it then goes. */
export function onDrag(target: HTMLElement, drag: Drag): void {
  target.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    event.preventDefault();
    target.setPointerCapture(event.pointerId);
    drag.move(event);
  });
  target.addEventListener("pointermove", (event) => {
    if (target.hasPointerCapture(event.pointerId)) drag.move(event);
  });
  target.addEventListener("lostpointercapture", () => drag.end());
  // A long press would otherwise open a phone's context menu.
  target.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** Where a pointer is, from -1 to 1 across and down an element. */
export function offsetWithin(target: HTMLElement, event: PointerEvent): [x: number, y: number] {
  const { left, top, width, height } = target.getBoundingClientRect();
  return [(2 * (event.clientX - left)) / width - 1, (2 * (event.clientY - top)) / height - 1];
}

const DOWNLOAD_GRACE_MS = 60_000;

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

/** A line beside the console, for what does not stop the game. */
export function showStatus(text: string): void {
  element("status").textContent = text;
}

/** Covers the screen with a message. */
export function showNotice(title: string, detail: string = "", canRestart: boolean = false): void {
  element("notice-title").textContent = title;
  element("notice-detail").textContent = detail;
  element("notice-restart").hidden = !canRestart;
  element("notice").hidden = false;
}

export function hideNotice(): void {
  element("notice").hidden = true;
}

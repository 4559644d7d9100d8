import { BUTTONS } from "../../host";
import type { Controls } from "./controls";
import { element } from "./dom";

// Keys go by what they type, in lower case, so that the page's labels are true on any layout.
const BUTTON_KEYS: Partial<Record<string, number>> = {
  arrowleft: BUTTONS.left,
  arrowright: BUTTONS.right,
  arrowup: BUTTONS.up,
  arrowdown: BUTTONS.down,
  x: BUTTONS.a,
  a: BUTTONS.a,
  " ": BUTTONS.a,
  enter: BUTTONS.a,
  z: BUTTONS.b,
  b: BUTTONS.b,
};
const CRANK_KEYS: Partial<Record<string, number>> = { ",": -1, ".": 1, "[": -1, "]": 1, q: -1, e: 1 };
/** The ID of the page's button that each key clicks. */
const SHORTCUTS: Partial<Record<string, string>> = {
  m: "menu-button",
  escape: "menu-button",
  c: "dock",
  p: "screenshot",
  g: "show-costs",
  t: "mark",
};

/** A layout with no Latin letters goes by where the key is instead. */
function keyOf({ key, code }: KeyboardEvent): string {
  return (/^\P{ASCII}$/u.test(key) ? code.replace(/^Key/, "") : key).toLowerCase();
}

function isForThePage(event: KeyboardEvent): boolean {
  const { target } = event;
  const isTyping = target instanceof HTMLInputElement && target.type === "text";
  const isActivating = target !== document.body && [" ", "Enter"].includes(event.key);
  return isTyping || isActivating || event.ctrlKey || event.metaKey || event.altKey;
}

export function listenToKeyboard(controls: Controls): void {
  addEventListener("keydown", (event) => {
    if (isForThePage(event)) return;
    const key = keyOf(event);
    const [buttons, direction, shortcut] = [BUTTON_KEYS[key], CRANK_KEYS[key], SHORTCUTS[key]];
    if (buttons !== undefined) controls.hold(event.code, buttons);
    else if (direction !== undefined) controls.spin(event.code, direction);
    else if (shortcut === undefined) return;
    else if (!event.repeat && !element(shortcut).hidden) element(shortcut).click();
    event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    controls.hold(event.code, 0);
    controls.spin(event.code, 0);
  });
  // A key that is let go in another window sends no keyup.
  addEventListener("blur", () => controls.releaseAll());
}

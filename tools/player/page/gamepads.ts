import { BUTTONS } from "../../host";
import { Circling, directionButtons, type Controls } from "./controls";
import { element } from "./dom";

// Indexes in the W3C's standard layout.
const BUTTON_INDEXES = { a: 0, b: 1, up: 12, down: 13, left: 14, right: 15 } as const;
const LEFT_SHOULDERS = [4, 6];
const RIGHT_SHOULDERS = [5, 7];
const START = 9;
/** How far the right stick must lean for its circling to turn the crank. */
const CRANK_LEAN = 0.6;

/** Browsers send no events for gamepads, so they are read before each frame. All of them act as one. */
export class Gamepads {
  private readonly circling = new Circling();
  private startWasPressed = false;

  constructor(private readonly controls: Controls) {}

  poll(): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const isPressed = (index: number): boolean => pads.some((pad) => pad.buttons.at(index)?.pressed);
    const axis = (index: number): number => pads.reduce((sum, pad) => sum + (pad.axes.at(index) ?? 0), 0);

    let buttons = directionButtons(axis(0), axis(1));
    for (const [name, index] of Object.entries(BUTTON_INDEXES)) {
      if (isPressed(index)) buttons |= BUTTONS[name as keyof typeof BUTTON_INDEXES];
    }
    this.controls.hold("gamepad", buttons);
    this.controls.spin("gamepad", Number(RIGHT_SHOULDERS.some(isPressed)) - Number(LEFT_SHOULDERS.some(isPressed)));

    if (Math.hypot(axis(2), axis(3)) < CRANK_LEAN) this.circling.letGo();
    else this.controls.turn(this.circling.turnTo(axis(2), axis(3)));

    if (isPressed(START) && !this.startWasPressed) element("menu-button").click();
    this.startWasPressed = isPressed(START);
  }
}

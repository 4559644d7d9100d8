import { BUTTONS } from "../../host";
import { Circling, directionButtons, type Controls } from "./controls";
import { element, offsetWithin, onDrag } from "./dom";

/** A wheel's notch is about 100 pixels or 3 lines, and turns the crank 30 degrees: half a zoom level. */
const DEGREES_BY_DELTA_MODE = [0.3, 10, 60];
/** Near the crank's axle, a small slip of the finger would be a large turn. */
const CRANK_DEAD_ZONE = 0.15;

/** Whether the wheel is wanted for scrolling what it is over. */
function isOverScrollable({ target }: WheelEvent): boolean {
  if (!(target instanceof Element) || target.closest(".notice, .targets")) return true;
  return !target.closest(".console") && document.documentElement.scrollHeight > innerHeight;
}

/** The wheel, and the d-pad, crank and buttons on the page. */
export function listenToPointers(controls: Controls): void {
  const dpad = element("dpad");
  onDrag(dpad, {
    move: (event) => controls.hold("dpad", directionButtons(...offsetWithin(dpad, event))),
    end: () => controls.hold("dpad", 0),
  });

  for (const name of ["a", "b"] as const) {
    onDrag(element(`button-${name}`), {
      move: () => controls.hold(name, BUTTONS[name]),
      end: () => controls.hold(name, 0),
    });
  }

  const crank = element("crank");
  const circling = new Circling();
  onDrag(crank, {
    move(event): void {
      const [x, y] = offsetWithin(crank, event);
      if (Math.hypot(x, y) < CRANK_DEAD_ZONE) circling.letGo();
      else controls.turn(circling.turnTo(x, y));
    },
    end: () => circling.letGo(),
  });

  const onWheel = (event: WheelEvent): void => {
    if (event.ctrlKey || isOverScrollable(event)) return;
    event.preventDefault();
    // Rolling away zooms in, as on a map.
    controls.turn(-event.deltaY * DEGREES_BY_DELTA_MODE[event.deltaMode]);
  };
  addEventListener("wheel", onWheel, { passive: false });
}

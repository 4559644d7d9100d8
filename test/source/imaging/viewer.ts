/**
 * The engine with nothing of the game on top, showing the folder `world`. Arguments: any number of `view=X,Y,Z,E`, of which
 * A goes on to the next; `sprite=X,Y,LIGHT`, which A moves once the views run out; `speed=N`; `grain=1`; `beam=1`.
 */
import { Controls } from "../../../source/camera/controls";
import { Button, CRANK_UNITS_PER_DEGREE } from "../../../source/camera/input";
import { readWorld, World } from "../../../source/world/world";

function numbersOf(key: string) {
  return (playdate.argv ?? [])
    .filter((entry) => entry.startsWith(`${key}=`))
    .map((entry) =>
      entry
        .slice(key.length + 1)
        .split(",")
        .map((text) => tonumber(text) ?? 0),
    );
}

const gfx = playdate.graphics;
const world = new World(readWorld("world"));
const { renderer } = world;
const view = world.newView();
const controls = new Controls();
const input = { held: 0, pressed: 0, released: 0, crank: 0, elapsedMs: 20 };
const views = numbersOf("view");
const sprites = numbersOf("sprite");
const stencil = numbersOf("beam").length > 0 ? gfx.image.new(400, 240, gfx.kColorWhite) : undefined;
let next = 0;

function goOn() {
  const [x, y, zoom, exposure] = views[next];
  next++;
  view.jumpTo(x, y, zoom);
  view.setExposure(exposure);
}

renderer.setGrain(numbersOf("grain").length > 0);
if (numbersOf("speed").length > 0) controls.panSpeed = numbersOf("speed")[0][0];
goOn();
const report = { x: 0, y: 0, zoom: 0, exposure: 0, isSharp: false };
Object.assign(globalThis, { nightglassView: report });
playdate.display.setRefreshRate(50);
playdate.setMinimumGCTime(0);

playdate.update = () => {
  playdate.resetElapsedTime();
  const [held, pressed, released] = playdate.getButtonState();
  input.held = held;
  input.pressed = pressed;
  input.released = released;
  const [degrees] = playdate.getCrankChange();
  input.crank = Math.floor(degrees * CRANK_UNITS_PER_DEGREE + 0.5);
  controls.update(input, view);
  const pressedA = (input.pressed & Button.A) !== 0;
  if (pressedA && next < views.length) goOn();
  else if (pressedA) for (const sprite of sprites) sprite[0] += 100;
  if (renderer.draw(view, pressedA)) {
    if (stencil !== undefined) renderer.brighten(stencil, 100, 60, 300, 180);
    for (const sprite of sprites) world.sprites?.draw(view, 0, sprite[0], sprite[1], sprite[2]);
  }
  renderer.work(view);
  report.x = view.centreX;
  report.y = view.centreY;
  report.zoom = view.zoom;
  report.exposure = view.exposure;
  report.isSharp = renderer.isSharp;
};

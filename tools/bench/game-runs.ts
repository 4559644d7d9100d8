/** Runs through the whole game, interface and all, played with buttons and crank. */
import { ISLAND_FOLDER } from "../../source/world/bundle-format";
import { BUTTONS, type FrameInput, type FrameStats } from "../host";
import { answersIn, Bot } from "../playtest/bot";
import { Pilot } from "../playtest/pilot";
import type { Place } from "./places";
import type { Subject } from "./runs";

const LONG_PRESS_FRAMES = 25;
/** A turn of the lighthouse, and a little over. */
const BEAM_FRAMES = 1000;

class RecordingPilot extends Pilot {
  recorded: FrameStats[] = [];

  override step(input?: FrameInput): FrameStats {
    const stats = super.step(input);
    this.recorded.push(stats);
    return stats;
  }
}

type Act = (pilot: Pilot) => void;

function follow(pilot: Pilot): void {
  pilot.until(
    "follow a creature",
    () => pilot.read().includes("Following"),
    () => {
      pilot.carryOn();
      pilot.hold(4, { buttons: BUTTONS.right });
      pilot.hold(LONG_PRESS_FRAMES, { buttons: BUTTONS.a });
      pilot.step();
    },
  );
}

function browse(tab: RegExp): Act {
  return (pilot) => {
    pilot.openTab(tab);
    for (const button of ["down", "down", "up", "up"] as const) {
      pilot.press(button);
      pilot.hold(15);
    }
    pilot.press("b");
  };
}

export function gameSubjects(busiest: Place, lighthouse: { x: number; y: number }): Subject[] {
  const { bundle, world } = busiest;
  const deepest = world.zooms - 1;
  const answers = answersIn(bundle, ISLAND_FOLDER);
  const stills = answers.chapters[0].targets.filter(({ method }) => method === "still").slice(0, 3);
  const findSome: Act = (pilot) => {
    const bot = new Bot(pilot, answers);
    for (const target of stills) bot.find(target);
  };
  const subject = (name: string, leadIn: Act, act: Act): Subject => ({
    name,
    play(costs) {
      const pilot = new RecordingPilot(bundle, { costs });
      pilot.carryOn();
      leadIn(pilot);
      pilot.recorded = [];
      act(pilot);
      return { frames: pilot.recorded, peakBytes: pilot.host.peakBytes };
    },
  });
  const rest: Act = (pilot) => void pilot.hold(100);
  const arrive =
    ({ x, y }: typeof lighthouse, zoom: number): Act =>
    (pilot) => {
      pilot.flyTo(x, y, deepest);
      pilot.zoomTo(zoom);
      rest(pilot);
    };
  return [
    subject("Three finds: search, shutter and save", rest, findSome),
    subject("Shutter, missing", arrive(busiest, deepest), (pilot) => {
      for (let shot = 0; shot < 4; shot++) {
        pilot.shoot();
        pilot.hold(40);
      }
    }),
    subject("Quick travel", rest, (pilot) => {
      for (let trip = 0; trip < 3; trip++) {
        pilot.openTab(/Fly to/);
        pilot.press("down", "a");
        rest(pilot);
      }
    }),
    subject(
      "Follow and look-shift",
      (pilot) => [arrive(busiest, deepest - 1), follow].forEach((act) => act(pilot)),
      (pilot) => [0, BUTTONS.up, 0, BUTTONS.down].forEach((buttons) => pilot.hold(100, { buttons })),
    ),
    subject("The lighthouse's beam", arrive(lighthouse, world.bakedZooms), (pilot) => void pilot.hold(BEAM_FRAMES)),
    subject("Notes", findSome, browse(/Hint/)),
    subject("Map", findSome, browse(/Fly to/)),
    subject("Cameras", findSome, browse(/Set a camera/)),
    subject("Album", findSome, browse(/Look closer/)),
    subject("Settings", findSome, browse(/Pan speed/)),
  ];
}

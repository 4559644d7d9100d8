import { LuaFloat, Results, type LuaRecord } from "../vm/values";

export const BUTTONS = { left: 1, right: 2, up: 4, down: 8, b: 16, a: 32 } as const;

export type ButtonName = keyof typeof BUTTONS;

/** What the player does during one frame. */
export interface FrameInput {
  /** A sum of `BUTTONS`. */
  readonly buttons?: number;
  /** Degrees turned, clockwise when positive. */
  readonly crank?: number;
  readonly docked?: boolean;
}

const FULL_TURN = 360;

function withinTurn(degrees: number): number {
  return degrees - FULL_TURN * Math.floor(degrees / FULL_TURN);
}

/** The buttons and the crank. */
export class Input {
  private held = 0;
  private heldBefore = 0;
  private docked = false;
  private crankAngle = 0;
  private unreadTurn = 0;

  advance({ buttons = 0, crank = 0, docked = false }: FrameInput): void {
    if (docked && crank !== 0) throw new Error("The crank cannot turn while it is docked.");
    this.heldBefore = this.held;
    this.held = buttons;
    this.docked = docked;
    this.crankAngle = withinTurn(this.crankAngle + crank);
    this.unreadTurn += crank;
  }

  calls(): LuaRecord {
    const constants = Object.entries(BUTTONS).map(([name, bit]) => [
      `kButton${name[0].toUpperCase()}${name.slice(1)}`,
      bit,
    ]);
    return {
      ...(Object.fromEntries(constants) as LuaRecord),
      getButtonState: () => new Results(this.held, this.held & ~this.heldBefore, this.heldBefore & ~this.held),
      isCrankDocked: () => this.docked,
      getCrankPosition: () => new LuaFloat(this.crankAngle),
      getCrankChange: (): LuaFloat => {
        // The device only compares two angles, so it takes the shorter way round.
        const change = FULL_TURN / 2 - withinTurn(FULL_TURN / 2 - this.unreadTurn);
        this.unreadTurn = 0;
        return new LuaFloat(change);
      },
    };
  }
}

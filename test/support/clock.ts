import { vi } from "vitest";

/** Makes the game's clock, under Node, say that this much of the frame has gone. */
export function setClock(ms: number): void {
  vi.stubGlobal("playdate", { getElapsedTime: () => ms / 1000 });
}

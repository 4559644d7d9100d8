import { expect, it } from "vitest";
import { sine, TURN } from "../../../source/sight/angle";
import { callInLua, compileBeside, describeCases } from "../../support/lua";
import * as cases from "./sight.cases";

describeCases(import.meta.url, "./sight.cases.ts", cases);

it("does not overflow in Lua with the longest walls and range at the limit of the coordinates", async () => {
  const program = await compileBeside(import.meta.url, "./sight.cases.ts");
  expect(callInLua(program, "theVastestScenesGiveAHash").value).toBe(cases.theVastestScenesGiveAHash());
});

it("has a sine table that is right at every angle", () => {
  for (let angle = 0; angle < TURN; angle++) {
    expect(Math.abs(sine(16384, angle) - 16384 * Math.sin((2 * Math.PI * angle) / TURN))).toBeLessThanOrEqual(0.5);
  }
});

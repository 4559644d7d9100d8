import { expect, it } from "vitest";
import { Jobs } from "../../../source/game/jobs";
import { setClock } from "../../support/clock";

it.each([
  [9, 1],
  [11, 13],
  [20, 51],
])("where frames have used %i ms, a job's step starts on frame %i", (ms, frame) => {
  const jobs = new Jobs();
  jobs.add(
    (function* () {
      yield undefined;
    })(),
  );
  setClock(ms);
  expect(Array.from({ length: 60 }).findIndex(() => jobs.work()) + 1).toBe(frame);
});

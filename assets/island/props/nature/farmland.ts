import { ellipse, line, path, rect } from "../../kit/shapes";
import { INK } from "../../kit/tone";
import type { Prop } from "../../kit/types";

export const haystack: Prop = {
  kind: "haystack",
  category: "plant",
  width: 170,
  height: 180,
  solid: { width: 140, depth: 40 },
  paint(brush) {
    brush.shadow(76);
    brush.limb(line([0, -140], [3, -174]), 12, 4);
    const stack = path("M-78-4Q-84-120 0-152Q84-120 78-4Q0 12-78-4Z");
    brush.fill(stack, 15);
    brush.within(stack, () => brush.fill(path("M10-160Q56-90 36 10H90V-160Z"), 8));
    brush.stroke(stack);
    brush.stroke(path("M-66-84q16 12 26 4q14 12 28 4q16 10 28 0q16 6 26-4q14 4 24-4"));
    brush.stroke(path("M-54-56l-3 22M-30-44l-2 26M-6-58v22M16-40l1 24M-26-122l-8 20M-2-126l-1 24"));
  },
};

export const stook: Prop = {
  kind: "stook",
  category: "plant",
  width: 70,
  height: 88,
  paint(brush) {
    brush.shadow(30);
    brush.draw(path("M-28 0L-9-46L-28-74L-14-72L-10-84L0-76L10-84L14-72L28-74L9-46L28 0Q0 6-28 0Z"), 16);
    brush.stroke(path("M-12-4L-4-38M12-4L4-38M0-2V-36M-8-68L-3-54M8-68L3-54"), INK, 1.5);
    brush.stroke(line([-9, -46], [9, -46]), INK, 5);
  },
};

export const fence: Prop = {
  kind: "fence",
  variation: "post and rail",
  category: "thing",
  width: 200,
  height: 64,
  paint(brush) {
    brush.limb(path("M-96-46L96-43M-96-22L96-24"), 14, 5);
    for (const x of [-84, 0, 84]) brush.draw(rect(x - 5, -62, 10, 62, 3), 16);
  },
};

export const molehill: Prop = {
  kind: "molehill",
  category: "ground",
  width: 60,
  height: 44,
  paint(brush) {
    brush.draw(path("M-9-14V-30Q0-46 9-30V-14Z"), 0, 16);
    brush.fill(ellipse(0, -31, 3.5), 17);
    brush.draw(path("M-28 0Q-16-22 0-18Q16-22 28 0Q0 5-28 0Z"), 12);
  },
};

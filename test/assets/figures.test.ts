import { describe, expect, it } from "vitest";
import { icon } from "../../assets/island/kit/icon";
import * as animals from "../../assets/island/props/animals/animals";
import { CAST } from "../../assets/island/props/people/cast";
import { person } from "../../assets/island/props/people/person";
import * as townsfolk from "../../assets/island/props/people/townsfolk";
import * as things from "../../assets/island/props/things";
import { nameOf, paintProp } from "../../tools/bake/island/paint";

const props = [...Object.values(animals), ...Object.values(townsfolk), ...Object.values(things)];

describe("people, animals and small things", () => {
  it("each have a name of their own", () => {
    expect(new Set(props.map(nameOf)).size).toBe(props.length);
  });

  it("are each at least 24 px one way", () => {
    expect(props.filter((prop) => Math.max(prop.width, prop.height) < 24).map(nameOf)).toEqual([]);
  });

  it("give equal descriptions of a person one name, and another pose another", () => {
    expect(nameOf(person({ ...CAST.baker }))).toBe(nameOf(townsfolk.baker));
    expect(nameOf(person({ ...CAST.baker, pose: "dance" }))).not.toBe(nameOf(townsfolk.baker));
  });

  it("name an icon that does not exist", () => {
    expect(() => paintProp(icon("tea-pot", 30))).toThrow('There is no icon "tea-pot"');
  });
});

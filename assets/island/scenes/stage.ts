/** Shorthand for staging a scene, whose origin is the middle of its front edge. */
import type { Painter } from "../props/buildings/parts";
import type { Animation, DistrictId, Material, Member, Prop, Scene } from "../kit/types";
import { plotsOn, type Stand } from "../plots/arrange";
import { paintPerson, type Person } from "../props/people/person";

export interface Staging extends Pick<Scene, "offset" | "on"> {
  /** What its lamps light, where that is not the district's usual ground. */
  readonly ground?: Material;
}

/** A maker of one district's scenes. Name each in plain words, such as "a midnight picnic": the nightly hunt quotes it. */
export function scenesIn(
  district: DistrictId,
  usualGround: Material,
): (name: string, staging: Staging, stands: readonly Stand[]) => Scene {
  return (name, { offset, on, ground = usualGround }, stands) => ({
    group: plotsOn(ground)(name, stands),
    district,
    offset,
    on,
  });
}

/** The prop, named for a sighting. */
export function tagged(tag: string, prop: Prop): Pick<Member, "prop" | "tag"> {
  return { prop, tag };
}

/** A person as part of a picture, such as a window or a doorway. */
export function actor(who: Person): Painter {
  return (brush) => paintPerson(brush, who);
}

export function animation(name: string, ...frames: readonly Prop[]): Animation {
  return { name, frames };
}

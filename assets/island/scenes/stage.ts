/** Shorthand for staging a scene, whose origin is the middle of its front edge. */
import type { Animation, DistrictId, Material, Member, Prop, Scene } from "../kit/types";
import { plotsOn, type Stand } from "../plots/arrange";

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

export function animation(name: string, ...frames: readonly Prop[]): Animation {
  return { name, frames };
}

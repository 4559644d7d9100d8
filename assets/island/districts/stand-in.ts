import { alone, clusters } from "../layout/clusters";
import { haystack, stook } from "../props/nature/farmland";
import { tor } from "../props/nature/stones";

export const landmark = alone(tor);
export const plots = clusters("rickyard", { size: [600, 320], members: 6, of: [haystack], each: 4 });
export const fillers = [clusters("stooks", { size: [300, 60], members: 3, of: [stook], each: 4 })];

/** Everything needed to make a building, with a subject of your own behind its windows or in its doorways. */
export * from "./fixture";
export * from "./geometry";
export * from "./house";
export * from "./openings";
export * from "./rooms";
export * from "./signs";
export * from "./surfaces";
export * from "./trim";

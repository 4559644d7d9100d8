export * from "./country";
export * from "./harbour";
export * from "./leisure";
export * from "./oddments";

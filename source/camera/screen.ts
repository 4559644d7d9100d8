export const SCREEN_WIDTH = 400;
export const SCREEN_HEIGHT = 240;

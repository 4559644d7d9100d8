// The native SDK calls that the game uses, which are exactly those that tools/host implements.
// Coordinates and sizes must be Lua integers: the SDK rounds fractions in differing ways.

/// <reference types="@typescript-to-lua/language-extensions" />
/// <reference path="files.d.ts" />
/// <reference path="graphics.d.ts" />
/// <reference path="images.d.ts" />
/// <reference path="lua.d.ts" />
/// <reference path="sound.d.ts" />
/// <reference path="system.d.ts" />

declare const playdate: Playdate;
declare const json: PlaydateJson;

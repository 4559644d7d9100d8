import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../source/camera/screen";

/** The CSS pixels across and down that each arrangement of console.css needs around the screen. */
const ROOM = [
  { query: "(max-width: 639px)", across: 36, down: 0 },
  { query: "(max-height: 479px)", across: 330, down: 60 },
  { query: "(min-width: 1280px)", across: 474, down: 228 },
  { query: "all", across: 210, down: 228 },
];

function fit(): void {
  const [{ across, down }] = ROOM.filter(({ query }) => matchMedia(query).matches);
  const { clientWidth, clientHeight } = document.documentElement;
  const largest = Math.min((clientWidth - across) / SCREEN_WIDTH, (clientHeight - down) / SCREEN_HEIGHT);
  const displayPixels = Math.max(1, Math.floor(largest * devicePixelRatio));
  document.documentElement.style.setProperty("--px", `${displayPixels / devicePixelRatio}px`);
}

/** Gives each of the game's pixels a whole number of the display's: any other scale puts stripes in a dither. */
export function keepPixelsCrisp(): void {
  fit();
  addEventListener("resize", fit);
}

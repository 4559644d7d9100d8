import { against, DARK, type Outline, PAPER, type Pen } from "../../kit/pen";
import type { Tone } from "../../kit/tone";

function repeated(count: number, stroke: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => stroke(index)).join("");
}

/** Strokes that cover any garment, with the hips at 0,0. */
const PATTERNS = {
  hoops: { width: 2.6, strokes: repeated(11, (row) => `M-30,${row * 6 - 33}h60`) },
  stripes: { width: 2, strokes: repeated(9, (column) => `M${column * 6 - 24},-36v70`) },
  checks: { width: 1.2, strokes: repeated(10, (step) => `M-30,${step * 7 - 33}h60M${step * 7 - 31},-36v70`) },
  spots: {
    width: 3.6,
    strokes: repeated(9, (row) => `M${(row % 2) * 5 - 27},${row * 7 - 28}${"h.1m9.9,0".repeat(6)}`),
  },
  knit: { width: 1.3, strokes: repeated(2, (row) => `M-21,${row * 8 - 17}${"l3,3l3,-3".repeat(7)}`) },
} as const;

export type Pattern = keyof typeof PATTERNS;

export interface Clothes {
  /** The tone of the shirt, jacket or dress. */
  readonly top?: Tone;
  readonly pattern?: Pattern;
  /** The tone of the trousers or skirt. */
  readonly bottom?: Tone;
  readonly cut?: "trousers" | "shorts" | "skirt" | "dress" | "coat" | "robe";
  readonly trim?: "buttons" | "apron" | "bib" | "belt" | "bow tie" | "scarf" | "ruff" | "sash";
}

export function drawCloth(pen: Pen, outline: Outline, tone: Tone, pattern?: Pattern): void {
  pen.shape(outline, tone);
  if (pattern === undefined) return;
  pen.within(outline, () => {
    pen.line(PATTERNS[pattern].strokes, against(tone), PATTERNS[pattern].width);
  });
}

/** Draws what is worn over a body whose hips are at 0,0 and whose neck is at y = `neck`. */
export function drawTrim(pen: Pen, { trim, top = PAPER, bottom = DARK }: Clothes, neck: number, girth: number): void {
  const contrast = against(top);
  switch (trim) {
    case "buttons":
      for (const share of [0.7, 0.42, 0.14]) pen.dot(3, neck * share, 1.6, contrast);
      break;
    case "apron":
      pen.shape(`M-2,${neck + 7}H7L${girth},-6L${girth + 1},13H-5V-6Z`);
      pen.line(`M-5,-6H${girth}M0,0v5h6v-5`);
      break;
    case "bib":
      pen.shape(`M-3,${neck + 11}H7V-6H${girth}V2H${-girth}V-6H-3Z`, bottom);
      pen.line(`M-2,${neck + 11}v-9M6,${neck + 11}v-9`, contrast, 2);
      break;
    case "belt":
      pen.line(`M${1 - girth},-5H${girth - 1}M4,-5v7`, contrast, 2.5);
      break;
    case "bow tie":
      pen.shape(`M-3,${neck}H9L3,-5Z`);
      pen.patch(`M-2,${neck + 3}l10,6v-6l-10,6Z`);
      break;
    case "scarf":
      pen.rod(`M7,${neck + 3}Q0,${neck + 6} -7,${neck + 2}L-18,${neck + 8}`, 4.5, contrast);
      break;
    case "ruff":
      pen.shape(`M-13,${neck}l2,7l5,-2l3,5l4,-4l4,4l3,-5l5,1l1,-6Z`);
      break;
    case "sash":
      pen.line(`M6,${neck + 3}L${3 - girth},-3`, contrast, 3.5);
      break;
    case undefined:
      break;
  }
}

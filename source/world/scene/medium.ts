/** What a tile is composed in: six planes, which serve every exposure, or one, which is quicker. */
import type { Budget } from "../../imaging/budget";
import { exposedPattern, type Pattern, planePatterns } from "../../imaging/patterns";
import type { Plate } from "../../imaging/plate";
import { PLANES } from "../../imaging/plate-format";
import type { Sheets } from "./sheets";

/** Working out a flat material's planes, the first time that it is met. */
const PATTERNS_US = 1800;

/** Each method gives one thing for each plane, or nothing when the budget has run out. */
export interface Medium {
  readonly planes: number;
  sheet(id: number, budget: Budget): Plate | undefined;
  flat(code: number, budget: Budget): readonly Pattern[] | undefined;
}

export class PlateMedium implements Medium {
  readonly planes: number = PLANES;

  private readonly patterns: Record<number, Pattern[] | undefined> = {};

  constructor(private readonly sheets: Sheets) {}

  sheet(id: number, budget: Budget): Plate | undefined {
    const sheet = this.sheets.load(id, budget);
    return sheet !== undefined && this.sheets.attachMasks(sheet, budget) ? sheet.plate : undefined;
  }

  flat(code: number, budget: Budget): readonly Pattern[] | undefined {
    if (this.patterns[code] === undefined && budget.takeDrawing(PATTERNS_US)) this.patterns[code] = planePatterns(code);
    return this.patterns[code];
  }
}

export class PrintMedium implements Medium {
  readonly planes: number = 1;
  threshold = 0;

  private readonly patterns: Pattern[] = [];

  constructor(private readonly sheets: Sheets) {}

  sheet(id: number, budget: Budget): Plate | undefined {
    const sheet = this.sheets.load(id, budget);
    return sheet === undefined ? undefined : this.sheets.prints.fetch(sheet, this.threshold, budget)?.plate;
  }

  flat(code: number): readonly Pattern[] {
    this.patterns[0] = exposedPattern(code, this.threshold);
    return this.patterns;
  }
}

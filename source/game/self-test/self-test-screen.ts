import { Button, type Input } from "../../camera/input";
import { idiv } from "../../math/int32";
import { List, paintRow } from "../ui/list";
import { ink } from "../ui/pen";
import { type ScreenStack, StillScreen } from "../ui/screen";
import { BLACK, box, card, dottedRule, footer, MARGIN, MIDDLE_X, sheet } from "../ui/shapes";
import { isPressed, Stepper } from "../ui/stepper";
import { type Outcome, SelfTest } from "./self-test";
import { REPORT_FILE } from "./self-test-format";

const BAR = { left: 60, top: 124, width: 280, height: 14 };
const LIST_TOP = 30;
const VISIBLE_ROWS = 7;
const NOTE_TOP = 190;

const INTRODUCTION = [
  "This checks that this Playdate draws, counts and",
  "stores things as the game expects, and times each",
  "kind of work. It takes under a minute.",
  "",
  "It leaves a report in the game’s data folder.",
  "Your notebook and album are not touched.",
];

export class SelfTestScreen extends StillScreen {
  private readonly list = new List(LIST_TOP, VISIBLE_ROWS);
  private readonly stepper = new Stepper();
  private test: SelfTest | undefined;
  /** Failures first. */
  private rows: readonly Outcome[] = [];

  constructor(private readonly screens: ScreenStack) {
    super();
  }

  update(input: Readonly<Input>): void {
    const { test } = this;
    if (isPressed(input, Button.B)) this.screens.pop();
    else if (test === undefined) {
      if (isPressed(input, Button.A)) this.start();
    } else if (test.current === undefined) this.scroll(this.stepper.step(input));
    else {
      test.step(test.current);
      if (test.outcomes.length === test.checks.length) this.listOutcomes(test.outcomes);
      this.isStale = true;
    }
  }

  paint(): void {
    const { test } = this;
    if (test === undefined) {
      sheet("Self-test");
      ink.paragraph(INTRODUCTION, MARGIN, 60);
      footer("Ⓑ Back", "Ⓐ Start");
    } else if (test.current === undefined) this.paintOutcomes(test);
    else {
      sheet("Testing");
      ink.centre(test.current.name, MIDDLE_X, 92);
      card(BAR.left, BAR.top, BAR.width, BAR.height);
      const filled = idiv((BAR.width - 4) * test.outcomes.length, test.checks.length);
      box(BLACK, BAR.left + 2, BAR.top + 2, filled, BAR.height - 4);
      footer("Ⓑ Stop", "");
    }
  }

  private start(): void {
    this.test = new SelfTest();
    this.isStale = true;
  }

  private scroll(step: number): void {
    this.list.move(step);
    if (step !== 0) this.isStale = true;
  }

  private listOutcomes(outcomes: readonly Outcome[]): void {
    this.rows = [...outcomes.filter(({ passed }) => !passed), ...outcomes.filter(({ passed }) => passed)];
    this.list.reset(outcomes.length, 0);
  }

  private paintOutcomes({ outcomes, failures }: SelfTest): void {
    const count = outcomes.length;
    sheet(failures === 0 ? `Passed all ${count} checks` : `Failed ${failures} of ${count} checks`);
    this.list.paint((index, top, isSelected) => {
      const { name, passed } = this.rows[index];
      paintRow(name, passed ? "Pass" : "FAIL", top, isSelected);
    });
    dottedRule(NOTE_TOP - 6);
    const isWritten = outcomes[count - 1].passed;
    ink.write(
      isWritten ? `The report is ${REPORT_FILE}, in the data folder.` : "There was no room for the report.",
      MARGIN,
      NOTE_TOP,
    );
    footer("Ⓑ Back", "");
  }
}

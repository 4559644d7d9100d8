export const PAGE_TOP = 26;

/** One tab of the notebook. The book paints the paper, the tabs and the footer. */
export interface Page {
  /** It is about to be shown, and what it lists may have changed. */
  open(): void;
  /** Up is -1 and down is 1. */
  move(step: number): void;
  /** What A would do, for the footer; empty for nothing. */
  action(): string;
  choose(): void;
  /** Runs before `paint`, and puts it off to a later frame by giving true. */
  prepare?(): boolean;
  paint(): void;
  /** Runs in frames in which the book paints nothing. */
  idle?(): void;
}

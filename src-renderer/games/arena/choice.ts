export interface OddsLine {
  text: string;
  chance: number;
  good: boolean;
}

/** One thing that a person may do now. */
export interface Choice<Action = unknown> {
  id: string;
  label: string;
  /** The one figure that goes on its button. */
  headline: string;
  /** As `KeyboardEvent.key` has it, in small letters. */
  key: string;
  action: Action;
  odds: OddsLine[];
  note: string;
}

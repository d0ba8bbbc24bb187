export interface OddsLine {
  text: string;
  chance: number;
  /** Whether the chooser would welcome it. */
  good: boolean;
}

import type { SideId } from '../side';

/** An attack that is rolled on a real table. `kind` is in words, such as "melee". */
export interface Fight {
  unit: string;
  target: string;
  kind: string;
}

/** The attacks of one step that were left to the person who plays `side`. */
export interface OwnFights {
  side: SideId;
  attacks: Fight[];
}

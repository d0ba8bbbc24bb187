// The ground that units take up where they march as blocks of stands, and how they look.
import type { FigureKind } from '../../scene/table/models/figures';
import type { Look } from '../../scene/table/piece';
import type { Formula } from './formula';

/** `ranks` may read `files`, and the two lengths may read both. */
export interface ShapeRule {
  files: Formula;
  ranks: Formula;
  width: Formula;
  depth: Formula;
  /** Its figures stand in a ring, and face outwards. */
  hollow: boolean;
}

interface FormationRule extends ShapeRule {
  name: string;
  about: string;
  /** Who can be in it. */
  when: Formula;
}

export interface BlockRules extends ShapeRule {
  /** The models on one stand, across and deep. */
  figures: readonly [Formula, Formula];
  /** Whether it cuts a line of sight. */
  screens: Formula;
  /** Its place in the line. Below 2 it is of the main line, and from 3 it belongs on a wing. */
  station: Formula | null;
  /** Units begin in the first. */
  formations: readonly FormationRule[];
}

/** Each line that holds changes the figures that the lines before it have given. */
export interface LookRule {
  when: Formula;
  look: Partial<Look>;
  figure: string | null;
  /** The model of its leader. */
  leader: FigureKind | null;
}

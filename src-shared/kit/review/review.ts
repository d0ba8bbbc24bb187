import type { Side } from '../../core/side';
import { scoresInWords } from '../briefing';
import type { TableState, TableUnit } from '../forces';
import type { Tabletop } from '../tabletop';
import { scoresOf } from '../victory';
import { luckOf, type Luck } from './luck';
import { leadIn, turningPointsOf, type PlayedStep, type TurningPoint } from './turning-points';

export interface UnitFate extends Pick<TableUnit, 'id' | 'name' | 'status'> {
  fielded: number;
  left: number;
}

interface ArmyReview {
  side: Side;
  won: boolean;
  strength: number;
  lost: number;
  /** What it scored, in words, if the battle was won on objectives. */
  points: string | null;
  units: UnitFate[];
  luck: Luck;
}

export interface Review {
  armies: ArmyReview[];
  /** The first army's lead after each step, and the turn that the step was in. */
  course: { turn: number; lead: number }[];
  turningPoints: TurningPoint[];
}

const TURNING_POINTS = 5;

/** What came of a battle on a table, and why, from its steps alone. */
export function reviewOf(
  tabletop: Tabletop<TableState>,
  end: TableState,
  frames: readonly PlayedStep[],
): Review {
  const rolls = frames.flatMap(({ lines }) => lines.flatMap((line) => line.rolls ?? []));
  const standings = tabletop.standings(end);
  const pointsOf = (index: number): string =>
    scoresInWords(
      index === 0 ? scoresOf(end.victory, ...standings) : scoresOf(end.victory, standings[1], standings[0]),
    );
  const armies = end.camps.map(({ side }, index) => ({
    side,
    won: end.verdict?.winner === side.id,
    strength: standings[index]?.strength ?? 0,
    lost: standings[index]?.lost ?? 0,
    points: end.verdict?.reason === 'objectives' ? pointsOf(index) : null,
    units: end.units
      .filter((unit) => unit.side === side.id)
      .map(({ id, name, status }) => {
        const { fielded, left } = tabletop.strength(end, id);
        return { id, name, status, fielded, left };
      }),
    luck: luckOf(side.id, rolls, tabletop.neutralTests),
  }));
  return {
    armies,
    course: frames.map(({ after }) => ({ turn: after.turn, lead: leadIn(tabletop, after) })),
    turningPoints: turningPointsOf(tabletop, frames, TURNING_POINTS),
  };
}

import type { SideId } from '../../core/side';
import type { Temperament } from '../../core/temperament';
import { total } from '../../core/totals';
import { distanceTo } from '../../space/block';
import type { TableState } from '../forces';
import type { ArmyStanding } from '../tabletop';
import { scoreOf } from '../victory';

/** How a temperament counts what is about to happen: the enemy's losses, its own, and getting at a flank. */
export interface TemperamentWeights {
  dealt: number;
  taken: number;
  flank: number;
}

const TASTES: Record<Temperament | 'even', TemperamentWeights> = {
  even: { dealt: 1, taken: 1, flank: 1 },
  bold: { dealt: 1.3, taken: 0.7, flank: 1 },
  wary: { dealt: 0.75, taken: 1.35, flank: 1 },
  cunning: { dealt: 1, taken: 1, flank: 1.8 },
};

export function weightsOf(temperament: Temperament | undefined): TemperamentWeights {
  return TASTES[temperament ?? 'even'];
}

/** What being near the places to hold, and past the edge to leave by, is worth: from 0 to about 1. */
function progressOf(
  { victory, turn, turnLimit }: TableState,
  own: ArmyStanding,
  enemy: ArmyStanding,
): number {
  const points = total(victory, (term) => ('points' in term ? term.points : 0));
  const lateness = (turn / turnLimit) ** 3;
  const approach = total(victory, (term) => {
    if (term.kind === 'leave' && term.side === own.side)
      return own.left / (term.share * Math.max(1, own.strength));
    if (term.kind !== 'hold') return 0;
    const gap = Math.min(40, ...own.onTable.map((block) => distanceTo(block, term.at) - term.radius));
    return (-0.01 * lateness * Math.max(0, gap) * term.points) / Math.max(1, points);
  });
  return approach + (points > 0 ? (lateness * scoreOf(victory, own, enemy)) / points : 0);
}

/**
 * A side's rough chance of winning a battle. `edge` is what its position promises over the enemy's, in the measure of
 * strength; `grain` is how much of that measure one lucky round can swing.
 */
export function prospectsOf(
  state: TableState,
  standings: readonly [ArmyStanding, ArmyStanding],
  side: SideId,
  edge: number,
  grain: number,
): number {
  const [own, enemy] = standings[0].side === side ? standings : [standings[1], standings[0]];
  const breaks = state.victory.some(({ kind }) => kind === 'break');
  const [ours, theirs] = [own, enemy].map((army) => (breaks ? army.breaksAt : army.strength) - army.lost) as [
    number,
    number,
  ];
  const lead =
    (ours - theirs + edge) / Math.sqrt((grain * (Math.max(0, ours) + Math.max(0, theirs) + 2 * grain)) / 2);
  return 1 / (1 + Math.exp(-lead - 2.5 * (progressOf(state, own, enemy) - progressOf(state, enemy, own))));
}

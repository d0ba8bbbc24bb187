import { enemiesOf, unitOf, type TableState } from '@shared/kit/forces';
import { planMove } from '@shared/kit/march/plan-move';
import { reachOf } from '@shared/kit/march/reach';
import type { MovementRules, MarchState, UnitMoved } from '@shared/kit/march/steps';
import { foesOf } from '@shared/kit/melee';
import type { TableGame } from '@shared/kit/tabletop';
import { distance, type Pose } from '@shared/space/pose';
import type { BattleEffect, TableMark } from '../../stage/battlefield';
import { chargeNext, fullAdvance, nextUnit, wholeLine, type PanelButton } from './choices';
import type { BattleControls } from './controls';
import type { OddsSummary } from './order-preview';
import { caption, type Cue } from './staging';

export interface MarchGame extends TableGame {
  state: MarchState;
}

/** The enemies that the one selected unit could charge, or turn to face. */
function quarriesOf<G extends MarchGame>(
  way: MovementRules<G['state']>,
  { state: { value: state }, ordered }: BattleControls<G>,
): string[] {
  const [id, second] = ordered.value;
  if (id === undefined || second !== undefined) return [];
  const unit = unitOf(state, id);
  const foes = foesOf(state, unit);
  const within = (enemy: (typeof foes)[number]): boolean => {
    const plan = planMove(way, state, id, enemy);
    return 'charge' in plan && plan.charge?.enemy === enemy.id;
  };
  return (foes.length > 0 ? foes : enemiesOf(state, unit.side).filter(within)).map((enemy) => enemy.id);
}

/** The buttons that shape a march. The one that ends the phase is the caller's to add. */
export function marchChoices<G extends MarchGame>(
  way: MovementRules<G['state']>,
  controls: BattleControls<G>,
): PanelButton[] {
  const quarries = quarriesOf(way, controls);
  return [
    nextUnit(controls),
    wholeLine(controls),
    fullAdvance(controls),
    { label: 'Charge', key: 'C', disabled: quarries.length === 0, run: () => chargeNext(controls, quarries) },
  ];
}

/** The ground that the one selected unit can reach. */
export function reachMarks<G extends MarchGame>(
  way: MovementRules<G['state']>,
  { state: { value: state }, selected }: BattleControls<G>,
): TableMark[] {
  const [unit, second] = selected.value;
  const outline = unit && !second && way.moverIn(state) !== null ? reachOf(way, state, unit.id) : [];
  return outline.length > 2 ? [{ kind: 'area', outline, tone: 'plain' }] : [];
}

export function meleeShares({
  win,
  draw,
  lose,
}: Record<'win' | 'draw' | 'lose', number>): OddsSummary['shares'] {
  return [
    { label: 'Win', chance: win, tone: 'good' },
    { label: 'Draw', chance: draw, tone: 'plain' },
    { label: 'Lose', chance: lose, tone: 'bad' },
  ];
}

export const ARC_CRIES = {
  front: 'Charge!',
  left: 'In the flank!',
  right: 'In the flank!',
  rear: 'In the rear!',
};

export function routeCue(
  state: TableState,
  unit: string,
  route: readonly Pose[],
  effects: BattleEffect[] = [],
): Cue {
  const from = unitOf(state, unit);
  const ms = Math.min(400, 150 + 28 * distance(from, route.at(-1) ?? from));
  return { kind: 'move', ms, about: unit, routes: { [unit]: route }, effects };
}

export function marchCue({ unit, path, to, charge }: UnitMoved, state: TableState): Cue {
  return routeCue(state, unit, path, charge ? [caption(to, ARC_CRIES[charge.arc], 'chosen')] : []);
}

/** For a unit that is deployed, or that the umpire moves or changes. */
export const PLACING_CUE: Cue = { kind: 'move', ms: 180, about: null };

export function arrivalCue({ unit, to }: { unit: string; to: Pose }): Cue {
  return { kind: 'move', ms: 600, about: unit, effects: [caption(to, 'Arrived', 'plain')] };
}

import { percent } from '@shared/core/words';
import { fireForecast, type FireForecast } from '@shared/games/raygun/forecasts';
import { targetsOf } from '@shared/games/raygun/rules/fire';
import { quarriesOf } from '@shared/games/raygun/rules/melee';
import { LEAST_MOVE, moveLeft } from '@shared/games/raygun/rules/movement';
import type { Unit } from '@shared/games/raygun/rules/state';
import { isTank } from '@shared/games/raygun/rules/troops';
import { unitOf } from '@shared/kit/forces';
import { rimOf } from '@shared/kit/measure';
import { nearestPoint } from '@shared/space/block';
import { namingRules, type Named } from '@shared/workshop/odds/named-rules';
import type { TableMark } from '../../stage/battlefield';
import { ring } from '../../table/battle/marks';
import { slowOdds } from '../../table/battle/slow-odds';
import type { RaygunControls } from './controls';

export interface TargetOdds {
  target: Unit;
  words: string;
  /** Zero where the odds are exact. */
  margin: number;
}

const volleys = slowOdds<Named<FireForecast>>();

/** For each target, the odds of all the fire that is aimed at it. */
export function fireOdds({ state: { value: state }, question, houseRules }: RaygunControls): TargetOdds[] {
  if (question.value !== 'shooting') return [];
  return [...Map.groupBy(state.aims, ({ target }) => target)].map(([id, aims]) => {
    const target = unitOf(state, id);
    const odds = volleys(state.units, [aims, houseRules.value], () =>
      namingRules(houseRules.value, (rules) => fireForecast(state, aims, 'shooting', rules)),
    );
    if (!odds) return { target, margin: 0, words: '…' };
    const { models, destroyed, stopped, margin, withRules } = odds;
    const words = isTank(target)
      ? [`Destroyed ${percent(destroyed)}`, `Stunned ${percent(stopped)}`]
      : [`${models.toFixed(1)} fall`, `Suppressed ${percent(stopped)}`];
    return { target, margin, words: [...words, withRules].filter(Boolean).join(' · ') };
  });
}

/** The odds at the picked unit's target. More labels than one would hide the squads. */
export function oddsMarks({ state, ordered }: RaygunControls, odds: readonly TargetOdds[]): TableMark[] {
  const aim = state.value.aims.find(({ unit }) => unit === ordered.value[0]);
  return odds
    .filter(({ target }) => target.id === aim?.target)
    .map(({ target, words }) => ({ kind: 'label', at: target, text: words, tone: 'chosen' }));
}

/** What the picked unit could do in this phase; and in Shooting, every shot that is about to be fired. */
export function questionMarks({ state: { value: state }, question, ordered }: RaygunControls): TableMark[] {
  const [lead, second] = ordered.value.map((id) => unitOf(state, id));
  switch (question.value) {
    case 'movement': {
      const inches = lead && !second ? moveLeft(state, lead) : 0;
      return lead && inches >= LEAST_MOVE
        ? [{ kind: 'area', outline: rimOf(lead, { label: '', inches, spread: 'around' }), tone: 'plain' }]
        : [];
    }
    case 'shooting':
      return [
        ...(lead ? targetsOf(state, lead, 'shooting') : []).map(({ id }) => ring(id, 'fire')),
        ...state.aims.map((aim): TableMark => {
          const [unit, target] = [unitOf(state, aim.unit), unitOf(state, aim.target)];
          const points = [nearestPoint(unit, target), nearestPoint(target, unit)];
          return { kind: 'arrow', points, tone: unit === lead ? 'chosen' : 'fire' };
        }),
      ];
    case 'charges':
      return (lead ? quarriesOf(state, lead) : []).map(({ id }) => ring(id, 'bad'));
    default:
      return [];
  }
}

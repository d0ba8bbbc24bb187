import { percent } from '@shared/core/words';
import { nearestPoint, radiusOf } from '@shared/field/block';
import { unitOf } from '@shared/field/forces';
import { rimOf } from '@shared/field/measure';
import { towards } from '@shared/field/pose';
import { targetsOf } from '@shared/rules/raygun/fire';
import { fireForecast } from '@shared/rules/raygun/forecasts';
import { quarriesOf } from '@shared/rules/raygun/melee';
import { LEAST_MOVE, moveLeft } from '@shared/rules/raygun/movement';
import { isTank } from '@shared/rules/raygun/troops';
import { namingRules } from '@shared/workshop/odds/named-rules';
import type { Mark } from '../../stage/battlefield/types';
import { ring } from '../table/marks';
import type { Command } from './command';

/** On each target, the odds of all the fire that is aimed at it. */
export function oddsMarks({ state: { value: state }, question, houseRules }: Command): Mark[] {
  if (question.value !== 'shooting') return [];
  return [...Map.groupBy(state.aims, ({ target }) => target)].map(([id, aims]): Mark => {
    const target = unitOf(state, id);
    const { models, destroyed, stopped, withRules } = namingRules(houseRules.value, (rules) =>
      fireForecast(state, aims, 'shooting', rules),
    );
    const words = isTank(target)
      ? [`Destroyed ${percent(destroyed)}`, `Stunned ${percent(stopped)}`]
      : [`${models.toFixed(1)} fall`, `Suppressed ${percent(stopped)}`];
    const [at = target, ...others] = [0, 1.5, 3].map((out) =>
      towards(target, target.facing, radiusOf(target) + out),
    );
    return {
      kind: 'label',
      at,
      else: others,
      text: [...words, withRules].filter(Boolean).join(' · '),
      tone: 'fire',
    };
  });
}

/** What the picked unit could do in this phase; and in Shooting, every shot that is about to be fired. */
export function questionMarks({ state: { value: state }, question, ordered }: Command): Mark[] {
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
        ...state.aims.map((aim): Mark => {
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

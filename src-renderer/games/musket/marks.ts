import { percent } from '@shared/core/words';
import { quarryOf } from '@shared/games/musket/charges';
import { fireForecast } from '@shared/games/musket/forecasts';
import { targetsOf } from '@shared/games/musket/targeting';
import { unitOf } from '@shared/kit/forces';
import { frontOf, nearestPoint } from '@shared/space/block';
import { round } from '@shared/space/outlines';
import { namingRules } from '@shared/workshop/odds/named-rules';
import type { Mark } from '../../stage/battlefield/types';
import { ring } from '../../table/battle/marks';
import type { Command } from './command';

/** Every shot about to be fired, with the odds of the selected unit's, and the other targets open to it. */
function fireMarks({ state: { value: state }, ordered, houseRules }: Command): Mark[] {
  const [lead] = ordered.value;
  const others = lead === undefined ? [] : targetsOf(state, unitOf(state, lead));
  const shots = state.aims.flatMap((aim): Mark[] => {
    const [from, target] = [frontOf(unitOf(state, aim.unit)), unitOf(state, aim.target)];
    const odds =
      aim.unit === (lead ?? aim.unit) &&
      namingRules(houseRules.value, (rules) => fireForecast(state, aim, rules));
    const label = odds
      ? [`Disrupts ${percent(odds.disrupts)}`, lead && `${odds.stands.toFixed(1)} stands`, odds.withRules]
          .filter(Boolean)
          .join(' · ')
      : undefined;
    const template: Mark[] = aim.template
      ? [{ kind: 'area', outline: round(target.x, target.y, state.options.templateWidth / 2), tone: 'fire' }]
      : [];
    return [...template, { kind: 'arrow', points: [from, nearestPoint(target, from)], tone: 'fire', label }];
  });
  return [...others.map(({ id }) => ring(id, 'fire')), ...shots];
}

export function questionMarks(command: Command): Mark[] {
  const { value: state } = command.state;
  if (command.question.value === 'targets') return fireMarks(command);
  const charger = command.question.value === 'square' ? unitOf(state, state.tasks[0]?.unit ?? '') : undefined;
  const target = charger && quarryOf(state, charger);
  return target ? [ring(target.id, 'chosen'), ring(charger.id, 'bad')] : [];
}

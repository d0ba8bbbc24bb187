import { percent } from '@shared/core/words';
import { quarryOf } from '@shared/games/musket/charges';
import { fireForecast } from '@shared/games/musket/forecasts';
import { targetsOf } from '@shared/games/musket/targeting';
import { unitOf } from '@shared/kit/forces';
import { frontOf, nearestPoint } from '@shared/space/block';
import { round } from '@shared/space/outlines';
import { namingRules } from '@shared/workshop/odds/named-rules';
import type { TableMark } from '../../stage/battlefield';
import { ring } from '../../table/battle/marks';
import type { MusketControls } from './controls';

/** Every shot about to be fired, with the odds of the selected unit's, and the other targets open to it. */
function fireMarks({ state: { value: state }, ordered, houseRules }: MusketControls): TableMark[] {
  const [lead] = ordered.value;
  const others = lead === undefined ? [] : targetsOf(state, unitOf(state, lead));
  const shots = state.aims.flatMap((aim): TableMark[] => {
    const [from, target] = [frontOf(unitOf(state, aim.unit)), unitOf(state, aim.target)];
    const odds =
      aim.unit === (lead ?? aim.unit) &&
      namingRules(houseRules.value, (rules) => fireForecast(state, aim, rules));
    const label = odds
      ? [`Disrupts ${percent(odds.disrupts)}`, lead && `${odds.stands.toFixed(1)} stands`, odds.withRules]
          .filter(Boolean)
          .join(' · ')
      : undefined;
    const template: TableMark[] = aim.template
      ? [{ kind: 'area', outline: round(target.x, target.y, state.options.templateWidth / 2), tone: 'fire' }]
      : [];
    return [...template, { kind: 'arrow', points: [from, nearestPoint(target, from)], tone: 'fire', label }];
  });
  return [...others.map(({ id }) => ring(id, 'fire')), ...shots];
}

export function questionMarks(controls: MusketControls): TableMark[] {
  const { value: state } = controls.state;
  if (controls.question.value === 'targets') return fireMarks(controls);
  const charger =
    controls.question.value === 'square' ? unitOf(state, state.tasks[0]?.unit ?? '') : undefined;
  const target = charger && quarryOf(state, charger);
  return target ? [ring(target.id, 'chosen'), ring(charger.id, 'bad')] : [];
}

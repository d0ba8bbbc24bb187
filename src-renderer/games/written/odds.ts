import type { HouseRule } from '@shared/core/dice/roll';
import { memoized } from '@shared/core/memoized';
import { listed, percent, sentenceCase } from '@shared/core/words';
import type { AttackRule, SelfRule } from '@shared/engine/file/game';
import { unitsInArea } from '@shared/engine/rules/attacks';
import type { Referee } from '@shared/engine/rules/referee';
import type { Cause, State, Unit } from '@shared/engine/rules/state';
import { chanceOfAttempt, forecastIn, type Forecast } from '@shared/engine/shown/forecast';
import { namingRules } from '@shared/workshop/odds/named-rules';
import type { OddsSummary } from '../../table/battle/order-preview';

export type ActionOdds = OddsSummary & Pick<Forecast, 'dealt' | 'taken' | 'win'>;

/** The pointer asks for the same odds many times over, and the state does not change under it. */
const knownIn = memoized((_state: State) => new Map<string, ActionOdds>());

export function attemptInWords(chance: number | null): string {
  return chance === null ? '' : `It has to be attempted, which succeeds ${percent(chance)} of the time.`;
}

/** `unit` may be imagined in another place, after a move. */
export function oddsOfAction(
  referee: Referee,
  state: State,
  action: AttackRule | SelfRule,
  unit: Unit,
  target: Unit | null,
  houseRules: readonly HouseRule[],
  cause?: Cause,
): ActionOdds {
  const key = JSON.stringify([
    action.name,
    unit.id,
    unit.x,
    unit.y,
    unit.facing,
    unit.turn,
    target?.id,
    cause,
  ]);
  const known = knownIn(state).get(key);
  if (known) return known;
  const there = { ...state, units: state.units.map((it) => (it.id === unit.id ? unit : it)) };
  const { modifiers, ...odds } = namingRules(houseRules, (rules) =>
    forecastIn(referee, there, action, unit, target, rules, cause),
  );
  const losses =
    odds.dealt + odds.taken > 0 &&
    `Average losses: ${odds.dealt.toFixed(2)} theirs, ${odds.taken.toFixed(2)} yours.`;
  const others = action.kind === 'attack' && target ? unitsInArea(referee, there, action, unit, target) : [];
  const summary = {
    ...odds,
    title: sentenceCase(target ? `${action.name} against ${target.name}` : action.name),
    note: [
      !cause && attemptInWords(chanceOfAttempt(referee, there, action, unit, target, houseRules)),
      modifiers.length > 0 && `${sentenceCase(listed(modifiers))}.`,
      losses,
      others.length > 0 && `It also strikes ${listed(others.map(({ name }) => name))}.`,
    ]
      .filter(Boolean)
      .join(' '),
  };
  knownIn(state).set(key, summary);
  return summary;
}

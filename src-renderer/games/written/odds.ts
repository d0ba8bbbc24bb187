import { oddsOf } from '@shared/core/dice/odds';
import type { HouseRule } from '@shared/core/dice/roll';
import { memoized } from '@shared/core/memoized';
import { total } from '@shared/core/totals';
import { listed, percent, sentenceCase } from '@shared/core/words';
import type { AttackRule, SelfRule } from '@shared/engine/file/game';
import { resolveIn, unitsInArea } from '@shared/engine/rules/attacks';
import type { Referee } from '@shared/engine/rules/referee';
import { NO_EFFECT } from '@shared/engine/rules/resolve';
import type { Aim, Cause, State, Unit } from '@shared/engine/rules/state';
import { aimsWith } from '@shared/engine/rules/volleys';
import { volleyForecast, type VolleyForecast } from '@shared/engine/shown/fights';
import { chanceOfAttempt, fateOf, forecastIn, type Forecast } from '@shared/engine/shown/forecast';
import { namingRules, type Named } from '@shared/workshop/odds/named-rules';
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

/** What all the shots at a target would do, if this were one of them. */
export function oddsOfVolley(
  referee: Referee,
  state: State,
  aim: Aim,
  houseRules: readonly HouseRule[],
): Named<VolleyForecast> {
  const aims = aimsWith(state, aim);
  return namingRules(houseRules, (rules) => volleyForecast(referee, { ...state, aims }, aim.target, rules));
}

/** The chance of each way that a test can go, by its cry where it has one. */
export function oddsOfTest(
  referee: Referee,
  state: State,
  name: string,
  unit: Unit,
  houseRules: readonly HouseRule[],
): { label: string; chance: number }[] {
  const test = referee.testNamed(name);
  const run = resolveIn(referee, state, test, unit, null);
  const { outcomes } = oddsOf(
    (dice) => {
      const { line, told } = run(dice);
      const cry = test.results[line ?? -1]?.cries.replace(/!$/, '');
      return {
        line: line ?? test.results.length,
        label: cry || fateOf(unit, told.unit ?? NO_EFFECT, 1).words || 'no effect',
      };
    },
    { houseRules },
  );
  const inOrder = outcomes.toSorted((a, b) => a.outcome.line - b.outcome.line);
  return [...Map.groupBy(inOrder, ({ outcome }) => outcome.label)].map(([label, all]) => ({
    label,
    chance: total(all, ({ chance }) => chance),
  }));
}

// The chances of a whole melee or volley, found by playing it through the rules.
import type { Dice } from '../../core/dice/dice';
import { chanceThat, meanOf, oddsOf } from '../../core/dice/odds';
import type { HouseRule } from '../../core/dice/roll';
import { fightForecast, type FightForecast } from '../../kit/bodies/forecast';
import { unitOf } from '../../kit/forces';
import { isInMelee, meleeAround } from '../../kit/melee';
import { isWithdrawal, type ReactionRule } from '../file/game';
import { answer, askedBy } from '../rules/answers';
import { reactionsTo } from '../rules/charges';
import { Recorder } from '../rules/evolve';
import type { Referee } from '../rules/referee';
import type { State, Task } from '../rules/state';
import { isDue } from '../rules/tasks';
import { carryOut } from '../rules/turn';
import { fireAt } from '../rules/volleys';
import { countOf } from './figures';

/** Carries out tasks with nobody to ask, up to the end of a melee. A reaction is made if it `isMade`, and a choice is the first. */
function playOut(
  referee: Referee,
  recorder: Recorder,
  tasks: readonly Task[],
  dice: Dice,
  isMade: (reaction: ReactionRule) => boolean,
): void {
  const left = [...tasks];
  for (let task = left.shift(); task && recorder.events.at(-1)?.type !== 'meleeEnded'; task = left.shift()) {
    if (!isDue(referee, recorder.state, task)) continue;
    const asked = askedBy(referee, recorder.state, task);
    const given =
      asked?.forced ??
      asked?.answers.find((it) => (it.kind === 'reaction' ? isMade(it.reaction) : it.kind !== 'retry'));
    left.unshift(
      ...(asked && given
        ? answer(referee, recorder, task, asked, given, dice)
        : carryOut(referee, recorder, task, dice)),
    );
  }
}

/**
 * The next round of a marching unit's melee, after the reactions to any charges in it. Those who could run are taken to
 * stand, and every other reaction to be made unless it is `declined`. Null if it is in no melee.
 */
export function meleeForecast(
  referee: Referee,
  state: State,
  id: string,
  houseRules: readonly HouseRule[],
  declined?: string,
): FightForecast | null {
  const reactions = meleeAround(state, unitOf(state, id)).flatMap((unit) =>
    reactionsTo(referee, state, unit),
  );
  const isMade = ({ name, action }: ReactionRule): boolean => name !== declined && !isWithdrawal(action);
  return fightForecast(
    state,
    id,
    (dice) => {
      const recorder = new Recorder(state);
      playOut(referee, recorder, reactions, dice, isMade);
      const unit = unitOf(recorder.state, id);
      if (!isInMelee(recorder.state, unit)) return { after: recorder.state, beaten: null };
      playOut(
        referee,
        recorder,
        [{ kind: 'melee', units: meleeAround(recorder.state, unit).map((it) => it.id) }],
        dice,
        isMade,
      );
      const end = recorder.events.at(-1);
      return {
        after: recorder.state,
        beaten: end?.type === 'meleeEnded' ? end.beaten.map((it) => it.unit) : [],
      };
    },
    houseRules,
  );
}

export interface VolleyForecast {
  /** The chance that it loses any strength, and the mean that it loses. */
  hurt: number;
  lost: number;
  /** The marker or the counter that it is likeliest to be left with, if any. */
  mark: { name: string; chance: number } | null;
  exact: boolean;
}

/** What all who are aiming at a unit would do to it. */
export function volleyForecast(
  referee: Referee,
  state: State,
  id: string,
  houseRules: readonly HouseRule[],
): VolleyForecast {
  const { markers, counters } = referee.game;
  const before = unitOf(state, id);
  const odds = oddsOf(
    (dice) => {
      const recorder = new Recorder(state);
      const tests = fireAt(referee, recorder, id, dice).filter((task) => 'unit' in task && task.unit === id);
      playOut(
        referee,
        recorder,
        [...new Map(tests.map((task) => [JSON.stringify(task), task])).values()],
        dice,
        () => false,
      );
      const after = unitOf(recorder.state, id);
      const marks = [
        ...after.markers.filter((name) => !before.markers.includes(name)),
        ...counters.flatMap(({ name, called }) =>
          called && countOf(after, name) > countOf(before, name) ? [called] : [],
        ),
      ];
      return { lost: before.strength - after.strength, marks };
    },
    { houseRules, paths: 1500, samples: 600 },
  );
  const names = [...markers.map(({ name }) => name), ...counters.flatMap(({ called }) => called ?? [])];
  const marks = names.map((name) => ({ name, chance: chanceThat(odds, (it) => it.marks.includes(name)) }));
  return {
    hurt: chanceThat(odds, ({ lost }) => lost > 0),
    lost: meanOf(odds, ({ lost }) => lost),
    mark: marks.filter(({ chance }) => chance > 0).sort((a, b) => b.chance - a.chance)[0] ?? null,
    exact: odds.exact,
  };
}

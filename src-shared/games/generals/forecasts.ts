import { chanceThat, oddsOf, type Odds } from '../../core/dice/odds';
import type { HouseRule } from '../../core/dice/roll';
import { fightForecast, type FightForecast } from '../../kit/bodies/forecast';
import { strike } from './rules/combat';
import type { Post } from './rules/command';
import { Recorder } from './rules/evolve';
import { testMorale } from './rules/morale';
import { rollOrder, rollTest, testBy } from './rules/rolls';
import type { Defeat, Result, State, Unit } from './rules/state';

type HouseRules = readonly HouseRule[];

export function meleeForecast(state: State, id: string, houseRules: HouseRules): FightForecast | null {
  return fightForecast(
    state,
    id,
    (dice) => {
      const recorder = new Recorder(state);
      const beaten = strike(recorder, id, dice).map(({ unit }) => unit);
      return { after: recorder.state, beaten };
    },
    houseRules,
  );
}

export function chartOdds(state: State, defeat: Defeat, houseRules: HouseRules): Odds<Result> {
  return oddsOf((dice) => testMorale(state, defeat, true, dice).result, { houseRules });
}

export function chanceOfTest(state: State, unit: Unit, houseRules: HouseRules): number {
  return chanceThat(
    oddsOf((dice) => rollTest(state, unit, dice).passed, { houseRules }),
    Boolean,
  );
}

export function orderOdds(post: Post, houseRules: HouseRules): Odds<number> {
  return oddsOf((dice) => rollOrder(testBy(post, 'order'), post.hero.leadership, dice).moves, { houseRules });
}

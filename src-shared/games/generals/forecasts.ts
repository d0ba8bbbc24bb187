import { chanceThat, oddsOf, type Odds } from '../../core/dice/odds';
import type { HouseRule } from '../../core/dice/roll';
import { meleeForecaster } from '../../kit/bodies/forecast';
import { strike } from './rules/combat';
import type { Post } from './rules/command';
import { evolve } from './rules/evolve';
import { testMorale } from './rules/morale';
import { rollOrder, rollTest, testBy } from './rules/rolls';
import type { Defeat, Result, State, Unit } from './rules/state';

type HouseRules = readonly HouseRule[];

export const meleeForecast = meleeForecaster(evolve, strike);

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

import { chanceThat, meanOf, oddsOf, widestMargin } from '../../core/dice/odds';
import type { HouseRule } from '../../core/dice/roll';
import { meleeForecaster } from '../../kit/bodies/forecast';
import { isFighting, unitOf } from '../../kit/forces';
import { isShaken, settle, suppressionTest } from './rules/casualties';
import { evolve, Recorder } from './rules/evolve';
import { fireAsAimed } from './rules/fire';
import { strike } from './rules/melee';
import type { Aim, Distance, State } from './rules/state';

/** Sixty dice a side can never be counted out. */
export const meleeForecast = meleeForecaster(evolve, strike, { paths: 50, samples: 400 });

export interface FireForecast {
  models: number;
  destroyed: number;
  /** That it is left suppressed, or if it is a tank Stunned. */
  stopped: number;
  /** Zero where the odds are exact. */
  margin: number;
}

/** What all these aims, which have one target, do to it together. */
export function fireForecast(
  state: State,
  aims: readonly Aim[],
  distance: Distance,
  houseRules: readonly HouseRule[],
): FireForecast {
  const { id, strength } = unitOf(state, aims[0]?.target ?? '');
  const odds = oddsOf(
    (dice) => {
      const recorder = new Recorder(state);
      for (const aim of aims)
        if (isFighting(unitOf(recorder.state, id))) fireAsAimed(recorder, aim, distance, dice);
      settle(recorder, id);
      const struck = unitOf(recorder.state, id);
      if (isShaken(state, struck)) recorder.record(suppressionTest(struck, dice));
      const after = unitOf(recorder.state, id);
      return { left: after.strength, stopped: isFighting(after) && (after.suppressed || after.stunned > 0) };
    },
    { houseRules, paths: 150, samples: 400 },
  );
  return {
    models: meanOf(odds, ({ left }) => strength - left),
    destroyed: chanceThat(odds, ({ left }) => left === 0),
    stopped: chanceThat(odds, ({ stopped }) => stopped),
    margin: widestMargin(odds),
  };
}

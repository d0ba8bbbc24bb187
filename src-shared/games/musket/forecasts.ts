import { chanceThat, meanOf, oddsOf } from '../../core/dice/odds';
import type { HouseRule } from '../../core/dice/roll';
import { fightForecast, type FightForecast } from '../../kit/bodies/forecast';
import { unitOf } from '../../kit/forces';
import { isInMelee } from '../../kit/melee';
import { close, defend, squareAgainst } from './charges';
import { Recorder } from './evolve';
import { fireAsAimed } from './fire';
import { strike } from './melee';
import { tryToForm } from './movement';
import { testBy } from './rolls';
import type { Aim, State, Unit } from './state';
import { scoreOf } from './troops';

/** A unit's charge, if it has made one, and the round that follows. Foot who can try to form square do, unless `square` is false. */
export function meleeForecast(
  state: State,
  id: string,
  houseRules: readonly HouseRule[],
  square: boolean = true,
): FightForecast | null {
  const change = square ? squareAgainst(state, unitOf(state, id)) : null;
  return fightForecast(
    state,
    id,
    (dice) => {
      const recorder = new Recorder(state);
      if (change) recorder.record(...tryToForm(unitOf(state, change.unit), change, true, dice));
      defend(recorder, id, dice);
      close(recorder, id, dice);
      const beaten = isInMelee(recorder.state, unitOf(recorder.state, id))
        ? strike(recorder, id, dice)
        : null;
      return { after: recorder.state, beaten };
    },
    houseRules,
  );
}

/** What one unit's fire does to its target by itself. */
export function fireForecast(
  state: State,
  aim: Aim,
  houseRules: readonly HouseRule[],
): { disrupts: number; stands: number } {
  const before = unitOf(state, aim.target);
  const odds = oddsOf(
    (dice) => {
      const recorder = new Recorder(state);
      fireAsAimed(recorder, aim, dice);
      const { disrupted, strength } = unitOf(recorder.state, aim.target);
      return { disrupted: disrupted || strength === 0, lost: before.strength - strength };
    },
    { houseRules, paths: 3000, samples: 1000 },
  );
  return {
    disrupts: chanceThat(odds, ({ disrupted }) => disrupted),
    stands: meanOf(odds, ({ lost }) => lost),
  };
}

export function chanceToForm(unit: Unit, houseRules: readonly HouseRule[]): number {
  return chanceThat(
    oddsOf((dice) => dice.roll(testBy(unit, 'formation', scoreOf(unit, 'skill'))).passed, { houseRules }),
    Boolean,
  );
}

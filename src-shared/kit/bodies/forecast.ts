import type { Dice } from '../../core/dice/dice';
import { chanceThat, meanOf, oddsOf, widestMargin } from '../../core/dice/odds';
import type { HouseRule } from '../../core/dice/roll';
import { EventRecorder } from '../../core/rules/event-recorder';
import { total } from '../../core/totals';
import { isFighting, unitOf } from '../forces';
import { foesOf } from '../melee';
import type { Clash } from '../playtest';
import type { BodyState } from './body';

export interface FightForecast extends Clash {
  draw: number;
  /** Its charge came to nothing. */
  repulsed: number;
  exact: boolean;
  margin: number;
}

/** The next round of the melee that a unit is in, or null if it is in none. */
export type Forecaster<S> = (
  state: S,
  unit: string,
  houseRules: readonly HouseRule[],
) => FightForecast | null;

/** A forecast is wanted while the pointer moves, so a large fight is sampled. */
const LIMITS = { paths: 3000, samples: 1000 };

/** `fight` plays one round through the real rules, and says who was beaten; null for that where it never came to blows. */
export function fightForecast<S extends BodyState>(
  state: S,
  id: string,
  fight: (dice: Dice) => { after: S; beaten: readonly string[] | null },
  houseRules: readonly HouseRule[],
  limits: typeof LIMITS = LIMITS,
): FightForecast | null {
  const unit = unitOf(state, id);
  const foes = foesOf(state, unit);
  if (foes.length === 0) return null;
  const odds = oddsOf(
    (dice) => {
      const { after, beaten } = fight(dice);
      const isWorsted = (other: { id: string }): boolean =>
        !isFighting(unitOf(after, other.id)) || (beaten?.includes(other.id) ?? false);
      const lossOf = (other: typeof unit): number => other.strength - unitOf(after, other.id).strength;
      const result = !beaten
        ? 'repulsed'
        : isWorsted(unit) === foes.some(isWorsted)
          ? 'draw'
          : isWorsted(unit)
            ? 'lose'
            : 'win';
      return { result, dealt: total(foes, lossOf), taken: lossOf(unit) };
    },
    { ...limits, houseRules },
  );
  const [win = 0, draw = 0, lose = 0, repulsed = 0] = ['win', 'draw', 'lose', 'repulsed'].map((it) =>
    chanceThat(odds, ({ result }) => result === it),
  );
  return {
    win,
    draw,
    lose,
    repulsed,
    dealt: meanOf(odds, ({ dealt }) => dealt),
    taken: meanOf(odds, ({ taken }) => taken),
    exact: odds.exact,
    margin: widestMargin(odds),
  };
}

/** For a game in which `strike` plays one round, and gives the units that are beaten. */
export function meleeForecaster<S extends BodyState, Event>(
  evolve: (state: S, event: Event) => S,
  strike: (recorder: EventRecorder<S, Event>, unit: string, dice: Dice) => readonly string[],
  limits?: typeof LIMITS,
): Forecaster<S> {
  return (state, id, houseRules) => {
    const fight = (dice: Dice): { after: S; beaten: readonly string[] } => {
      const recorder = new EventRecorder(state, evolve);
      const beaten = strike(recorder, id, dice);
      return { after: recorder.state, beaten };
    };
    return fightForecast(state, id, fight, houseRules, limits);
  };
}

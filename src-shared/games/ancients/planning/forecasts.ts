import { chanceThat, meanOf, oddsOf, type Odds } from '../../../core/dice/odds';
import type { HouseRule } from '../../../core/dice/roll';
import type { Decision } from '../../../core/rules/rules';
import type { MoveAction } from '../../../kit/march/steps';
import { foesOf, meleeAround } from '../../../kit/melee';
import type { Event } from '../rules/events';
import { evolve } from '../rules/evolve';
import type { Attack } from '../rules/hits';
import { blowsOf, fightMelee } from '../rules/melee';
import { testMorale } from '../rules/morale';
import { moveUnits } from '../rules/movement';
import { shotAt, takeAim, tollOf, volleyAt } from '../rules/shooting';
import { findUnit, isFighting, unitOf, type Morale, type State, type Unit } from '../rules/state';

export interface MeleeForecast {
  /** An enemy that it touches is beaten or destroyed, and it is neither. */
  win: number;
  draw: number;
  /** It is beaten, or destroyed while an enemy lives. */
  lose: number;
  /** Mean stands that the unit loses, and that the enemies touching it lose. */
  losses: number;
  enemyLosses: number;
  /** Everyone's dice as the melee begins, with their modifiers. */
  blows: Attack[];
  /** False for a melee so large that it was sampled. */
  exact: boolean;
}

/** A forecast is wanted while the pointer moves, so a long chain of units is sampled instead. */
const MELEE_LIMITS = { paths: 2500, samples: 1500 };

/** The next round of a unit's melee, as it stands or after a planned move. Null if it would not be in one. */
export function meleeForecast(
  view: State,
  unitId: string,
  planned: MoveAction | null = null,
  houseRules: readonly HouseRule[] = [],
): MeleeForecast | null {
  const moved: Decision<Event> = planned ? moveUnits(view, planned.side, planned.orders) : { events: [] };
  if ('refusal' in moved) return null;
  const state = moved.events.reduce(evolve, view);
  const unit = findUnit(state, unitId);
  const foes = unit ? foesOf(state, unit) : [];
  if (!unit || foes.length === 0) return null;

  const units = meleeAround(state, unit);
  const ids = units.map(({ id }) => id);
  const odds = oddsOf(
    (dice) => {
      const after = fightMelee(state, ids, dice).state;
      const isGone = ({ id }: Unit): boolean => !isFighting(unitOf(after, id));
      const isWorsted = (it: Unit): boolean => isGone(it) || after.beaten.includes(it.id);
      const lossOf = ({ id, stands }: Unit): number => stands - unitOf(after, id).stands;
      const won = foes.some(isWorsted) ? 'win' : 'draw';
      const lost = foes.every(isGone) ? 'draw' : 'lose';
      const enemyLosses = foes.reduce((sum, foe) => sum + lossOf(foe), 0);
      return { result: isWorsted(unit) ? lost : won, losses: lossOf(unit), enemyLosses };
    },
    { ...MELEE_LIMITS, houseRules },
  );
  return {
    win: chanceThat(odds, ({ result }) => result === 'win'),
    draw: chanceThat(odds, ({ result }) => result === 'draw'),
    lose: chanceThat(odds, ({ result }) => result === 'lose'),
    losses: meanOf(odds, ({ losses }) => losses),
    enemyLosses: meanOf(odds, ({ enemyLosses }) => enemyLosses),
    blows: units.flatMap((it) => blowsOf(state, it)),
    exact: odds.exact,
  };
}

export interface ShootingForecast {
  nothing: number;
  /** A stand is put out of action, and none removed. */
  suppressed: number;
  /** At least one stand is removed. */
  removed: number;
  /** The dice of this unit and of every friend that is aiming at the same target. */
  shots: Attack[];
}

/** What the target would suffer if this unit joined those aiming at it. Null if the shot is not allowed. */
export function shootingForecast(
  view: State,
  unitId: string,
  targetId: string,
  houseRules: readonly HouseRule[] = [],
): ShootingForecast | null {
  const aimed = takeAim(view, findUnit(view, unitId)?.side ?? '', { unit: unitId, target: targetId });
  if ('refusal' in aimed) return null;
  const state = aimed.events.reduce(evolve, view);
  const target = unitOf(state, targetId);
  const odds = oddsOf((dice) => tollOf(volleyAt(state, target, dice).hits, state.options), { houseRules });
  return {
    nothing: chanceThat(odds, ({ removed, over }) => removed + over === 0),
    suppressed: chanceThat(odds, ({ removed, over }) => removed === 0 && over > 0),
    removed: chanceThat(odds, ({ removed }) => removed > 0),
    shots: state.aims
      .filter((aim) => aim.target === targetId)
      .map((aim) => shotAt(state, unitOf(state, aim.unit), target)),
  };
}

/** What a morale test would do to a unit: the odds of a hero's reroll. */
export function moraleForecast(
  view: State,
  unitId: string,
  houseRules: readonly HouseRule[] = [],
): Odds<Morale> {
  const unit = unitOf(view, unitId);
  return oddsOf(
    (dice) => {
      const { inches, facingAway } = testMorale(view, unit, true, dice);
      return { inches, facingAway };
    },
    { houseRules },
  );
}

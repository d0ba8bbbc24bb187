import { scriptedDice } from '../../../core/dice/dice';
import type { SideId } from '../../../core/side';
import type { Temperament } from '../../../core/temperament';
import { total } from '../../../core/totals';
import { worthOfDispositions, type Dispositions } from '../../../field/dispositions';
import { contactOf } from '../../../field/contact';
import { isInMelee } from '../../../field/grips';
import { prospectsOf, tasteOf, type Taste } from '../../../field/prospects';
import { DRILL } from '../deployment';
import { evolve } from '../evolve';
import { blowsOf, strikesFirst } from '../melee';
import { standingsOf } from '../outcome';
import { isFighting, opponentOf, unitOf, type State, type Unit } from '../state';
import { has, isFormed, isMounted } from '../troops';
import { decide, questionOf, step } from '../turn';
import { matchUp, weightOf } from './appraisal';
import { opening } from './drilled';
import { isPrize } from './missions';
import { shotOf, threatOf } from './prudence';

/** In stands. Tuned by simulation. */
export const WEIGHTS = {
  /** The rounds that a melee is reckoned to last. */
  rounds: 2,
  /** What the best charge lined up for next turn counts for, and a shot. */
  threat: 0.6,
  shot: 0.5,
  routing: 0.4,
  grain: 1,
};

export const DISPOSITIONS: Dispositions<State> = {
  drill: DRILL,
  matchUp: (state, unit, enemy) =>
    isFormed(unit.troop) && isFormed(enemy.troop) ? matchUp(state, unit, enemy) : 0,
  round: 0.6,
  shoots: ({ troop }) => troop.missile !== null,
  clumsiness: ({ troop }) =>
    troop.arm === 'chariots' ? 2 : isMounted(troop) || troop.arm === 'heavy-infantry' ? 1 : 0.3,
  isReserve: ({ troop }) => isFormed(troop) && (isMounted(troop) || troop.arm === 'light-infantry'),
};

/** The rest of the turn's movement, played by doctrine. No die is rolled in it. */
function afterTheMoves(from: State): State {
  const dice = scriptedDice([]);
  const { first } = from;
  let state: State =
    from.phase === 'shooting' && first !== null
      ? { ...from, phase: 'movement', aims: [], waiting: [first, opponentOf(from, first)] }
      : from;
  while (state.phase === 'movement') {
    const side = questionOf(state)?.sides[0];
    const decision =
      side === undefined ? { events: step(state, dice) } : decide(state, opening(state, side), dice);
    if ('refusal' in decision) break;
    state = decision.events.reduce(evolve, state);
  }
  return state;
}

/** The stands that each unit can expect to lose in the melee that it is in. */
function tollsOf(state: State, fighting: readonly Unit[], taste: Taste, side: SideId): Map<string, number> {
  const tolls = new Map<string, number>();
  for (const fighter of fighting) {
    for (const blow of blowsOf(state, fighter)) {
      const target = unitOf(state, blow.target ?? '');
      const early = strikesFirst(fighter, target) || (has(fighter.troop, 'pilum') && !fighter.pilumThrown);
      const relish = fighter.side === side && contactOf(fighter, target)?.arc !== 'front' ? taste.flank : 1;
      tolls.set(target.id, (tolls.get(target.id) ?? 0) + weightOf(blow) * (early ? 1.2 : 1) * relish);
    }
  }
  return tolls;
}

/** What the position promises a side, in stands: the melees under way, and the charges and shots that are lined up. */
function edgeOf(state: State, side: SideId, taste: Taste): number {
  const units = state.units.filter(isFighting);
  const fighting = units.filter((unit) => isInMelee(state, unit));
  const free = units.filter((unit) => !fighting.includes(unit));
  const tolls = tollsOf(state, fighting, taste, side);
  const against = (unit: Unit, loss: number): number =>
    (isPrize(state, unit) ? 2 : 1) * loss * (unit.side === side ? -taste.taken : taste.dealt);
  const melees = total(fighting, (unit) => {
    const toll = WEIGHTS.rounds * (tolls.get(unit.id) ?? 0);
    return against(unit, unit.stands * Math.tanh(toll / unit.stands));
  });
  const prospects = total(free, (unit) => {
    let [charge, shot] = [0, 0];
    for (const enemy of units) {
      if (enemy.side === unit.side) continue;
      const engaged = fighting.includes(enemy);
      charge = Math.max(charge, threatOf(state, unit, enemy, engaged));
      if (!engaged) shot = Math.max(shot, shotOf(state, unit, enemy));
    }
    const worth = WEIGHTS.threat * charge + WEIGHTS.shot * shot - (unit.routing ? WEIGHTS.routing : 0);
    return unit.side === side ? worth * taste.dealt : -worth * taste.taken;
  });
  return melees + prospects;
}

export function evaluate(from: State, side: SideId, temperament?: Temperament): number {
  const state = afterTheMoves(from);
  const edge =
    state.phase === 'deployment'
      ? worthOfDispositions(DISPOSITIONS, state, side, temperament)
      : edgeOf(state, side, tasteOf(temperament));
  return prospectsOf(state, standingsOf(state), side, edge, WEIGHTS.grain);
}

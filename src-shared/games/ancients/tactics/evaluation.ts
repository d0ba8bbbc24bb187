import { scriptedDice } from '../../../core/dice/dice';
import type { SideId } from '../../../core/side';
import type { Temperament } from '../../../core/temperament';
import { best } from '../../../core/totals';
import { worthOfDispositions, type DeploymentTactics } from '../../../kit/deployment-tactics';
import { isPrize } from '../../../kit/march/missions';
import { isInMelee } from '../../../kit/melee';
import { prospectsOf, weightsOf, type TemperamentWeights } from '../../../kit/prospects';
import { worthOfThreats, type Note } from '../../../kit/threats';
import { frontOf } from '../../../space/block';
import { arcOf } from '../../../space/contact';
import { distance } from '../../../space/pose';
import { evolve } from '../rules/evolve';
import { MOVEMENT_RULES } from '../rules/march';
import { blowsOf, strikesFirst } from '../rules/melee';
import { standingsOf } from '../rules/outcome';
import { enemiesOf, isFighting, opponentOf, unitOf, type State, type Unit } from '../rules/state';
import { has, isFormed, isMounted, moveOf } from '../rules/troops';
import { decide, questionOf, step } from '../rules/turn';
import { shotOf, threatOf } from './danger';
import { opening } from './drilled';
import { matchUp, weightOf } from './unit-worth';

/** What each sign of how things stand is worth, in stands. They began as a fit to the results of drilled games with slips in them. */
const WEIGHTS = {
  /** Stands that will be lost in a round of the melees under way. */
  melees: 1.2,
  /** The best charge that a unit has lined up for next turn: on a front, and on a flank. */
  charges: 0.5,
  flankCharges: 0.3,
  shots: 0.2,
  /** Free, with its side or back to the nearest enemy. */
  askew: 0.08,
  /** Moves from the nearest enemy, for a unit that has to close. */
  distant: 0.2,
  /** Stands of troops who are hard to hit. */
  armour: 0.03,
};
type Sign = keyof typeof WEIGHTS;

/** The stands that one lucky round can swing. */
const GRAIN = 0.5;

export const DISPOSITIONS: DeploymentTactics<State> = {
  drill: MOVEMENT_RULES,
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

function noteMelees(state: State, fighting: readonly Unit[], note: Note<Sign>): void {
  const tolls = new Map<Unit, number>();
  for (const fighter of fighting) {
    for (const blow of blowsOf(state, fighter)) {
      const target = unitOf(state, blow.target ?? '');
      const early = strikesFirst(fighter, target) || (has(fighter.troop, 'pilum') && !fighter.pilumThrown);
      tolls.set(target, (tolls.get(target) ?? 0) + weightOf(blow) * (early ? 1.2 : 1));
    }
  }
  for (const [unit, toll] of tolls)
    note('melees', unit, (isPrize(state, unit) ? 2 : 1) * Math.min(toll, 0.6 * unit.stands));
}

function noteFreeUnit(
  state: State,
  unit: Unit,
  fighting: readonly Unit[],
  flank: number,
  note: Note<Sign>,
): void {
  const enemies = enemiesOf(state, unit.side);
  const nearest = best(enemies, (enemy) => -distance(unit, enemy));
  const prey = best(enemies, (enemy) => threatOf(state, unit, enemy, fighting.includes(enemy)));
  if (!nearest || !prey) return;
  const threat = threatOf(state, unit, prey, fighting.includes(prey));
  if (arcOf(prey, frontOf(unit)) === 'front') note('charges', prey, threat);
  else note('flankCharges', prey, threat * flank);
  note(
    'shots',
    unit,
    -Math.max(0, ...enemies.map((enemy) => (fighting.includes(enemy) ? 0 : shotOf(state, unit, enemy)))),
  );
  if (arcOf(unit, nearest) !== 'front') note('askew', unit, 1);
  if (!unit.troop.missile)
    note('distant', unit, Math.min(3, distance(unit, nearest) / moveOf(unit.troop, state.options)));
}

/** How things stand for a side as the melees begin. */
function survey(state: State, side: SideId, taste: TemperamentWeights, note: Note<Sign>): void {
  const units = state.units.filter(isFighting);
  const fighting = units.filter((unit) => isInMelee(state, unit));
  noteMelees(state, fighting, note);
  for (const unit of units) {
    const flank = unit.side === side ? taste.flank : 1;
    note('armour', unit, -unit.stands * (unit.troop.fightValue - 4));
    if (!fighting.includes(unit)) noteFreeUnit(state, unit, fighting, flank, note);
  }
}

function edgeOf(state: State, side: SideId, taste: TemperamentWeights): number {
  return worthOfThreats(WEIGHTS, side, taste, (note) => survey(state, side, taste, note));
}

export function evaluate(from: State, side: SideId, temperament?: Temperament): number {
  const state = afterTheMoves(from);
  const edge =
    state.phase === 'deployment'
      ? worthOfDispositions(DISPOSITIONS, state, side, temperament)
      : edgeOf(state, side, weightsOf(temperament));
  return prospectsOf(state, standingsOf(state), side, edge, GRAIN);
}

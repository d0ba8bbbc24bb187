import type { Dice } from '../../core/dice/dice';
import { refuse, type Decision } from '../../core/rules/rules';
import { listed } from '../../core/words';
import { noRoom, type Placement } from '../../kit/deployment';
import { findUnit, isFighting } from '../../kit/forces';
import type { MovementRules, Refusing } from '../../kit/march/steps';
import { closeWith, foesOf, areInContact, isInMelee } from '../../kit/melee';
import { blockAt, frontOf } from '../../space/block';
import { arcOf } from '../../space/contact';
import { pointFrom, poseOf } from '../../space/pose';
import { obstacleAt, type Surroundings } from '../../space/sweep';
import { evolve } from './evolve';
import { figuresOf, formationsFor, type Formation } from './formations';
import { testBy } from './rolls';
import type { Action, Event, State, Unit } from './state';
import { scoreOf, stationOf } from './troops';

function paceOf({ options }: State, { troop, formation }: Unit): number {
  if (troop.arm === 'horse') return options.cavalryMove * (formation === 'column' ? 7 / 6 : 1);
  if (troop.arm !== 'foot') return troop.arm === 'guns' ? options.gunMove : options.skirmisherMove;
  return { line: options.lineMove, column: options.columnMove, square: options.squareMove }[formation];
}

/** Skirmishers and their friends pass through each other. */
function surroundingsOf(state: State, unit: Unit): Surroundings<Unit> {
  const pieces = state.units.filter((other) => isFighting(other) && other.id !== unit.id);
  const loose = (it: Unit): boolean => it.troop.arm === 'skirmishers';
  const solid = pieces.filter((other) => other.side !== unit.side || !(loose(unit) || loose(other)));
  return { table: state.table, footing: 'any', pieces, solid };
}

export const MOVEMENT_RULES: MovementRules<State> = {
  surroundingsOf,
  distanceFromCentre: ({ troop }) => stationOf(troop),
  blockedBy: noRoom,
  paceOf,
  allowanceOf: (state, unit) => paceOf(state, unit) / (unit.turn.drilled ? 2 : 1),
  pivotCost(state, unit, pivotsMade) {
    const nimble = unit.troop.arm === 'skirmishers' || unit.formation !== 'line';
    return nimble && pivotsMade === 0 ? 0 : paceOf(state, unit) / 2;
  },
  moveBarred: (_, { disrupted }) =>
    disrupted ? refuse('halted', 'A Disrupted unit cannot move until it has recovered.', 'disruption') : null,
  chargeBarred({ troop: { arm }, formation }, enemy, arc) {
    if (arm === 'guns' || formation === 'square')
      return refuse('cannot-charge', 'Neither guns nor a square can charge.', 'charges');
    const formed = ['foot', 'horse'].includes(enemy.troop.arm) && arc === 'front';
    return arm === 'skirmishers' && formed
      ? refuse('skirmishers-hang-back', 'Skirmishers never charge formed troops in front.', 'skirmishers')
      : null;
  },
  isOfTheLine: ({ troop }) => troop.arm === 'foot',
  holdsGround: ({ troop }) => troop.arm === 'foot',
  moverIn: ({ phase, waiting }) => (phase === 'movement' ? (waiting[0] ?? null) : null),
  evolve,
};

export type Reforming = Extract<Event, { type: 'formationChanged' }>;

/** The unit in another formation, about the middle of its front edge, with any chargers squared up to it again. */
export function reformed(state: State, unit: Unit, formation: Formation): Reforming | Refusing {
  const open = formationsFor(unit.troop);
  if (!open.includes(formation) || formation === unit.formation)
    return refuse(
      'no-such-formation',
      `${unit.name} are in ${unit.formation}, and can form ${
        listed(
          open.filter((it) => it !== unit.formation),
          'or',
        ) || 'nothing else'
      }.`,
      'formations',
    );
  if (unit.disrupted) return refuse('disrupted', 'A Disrupted unit cannot change formation.', 'formations');
  if (unit.turn.drilled)
    return refuse('once-a-turn', 'A unit tries to change formation once a turn.', 'formations');
  const { width, depth } = figuresOf(unit.troop, formation, unit.fielded, unit.strength, false);
  const to = poseOf({ ...pointFrom(unit, (unit.depth - depth) / 2, 0), facing: unit.facing });
  const block = blockAt({ width, depth }, to);
  const foes = foesOf(state, unit);
  const others = surroundingsOf(state, unit).pieces.filter((other) => !foes.includes(other));
  const obstacle = obstacleAt({ ...surroundingsOf(state, unit), pieces: others }, block);
  if (obstacle) return noRoom(obstacle);
  if (others.some((other) => other.side !== unit.side && areInContact(block, other)))
    return refuse('not-a-charge', 'Only a charge may end against an enemy.', 'charges');
  const chargers: Placement[] = [];
  const standing = [...others, { ...unit, ...block }];
  for (const foe of foes) {
    const squared = closeWith(
      { ...surroundingsOf(state, foe), pieces: standing },
      foe,
      block,
      arcOf(unit, frontOf(foe)),
      0.5,
    );
    if (!squared) return refuse('no-room', 'There is no room for the new formation.', 'formations');
    chargers.push({ unit: foe.id, to: squared });
    standing.push({ ...foe, ...squared });
  }
  return { type: 'formationChanged', unit: unit.id, formation, to, width, depth, chargers };
}

/** The Skill roll, and the change if it is passed. */
export function tryToForm(unit: Unit, change: Reforming, hasty: boolean, dice: Dice): Event[] {
  const roll = dice.roll(testBy(unit, 'formation', scoreOf(unit, 'skill')));
  const tried: Event = { type: 'formationTried', unit: unit.id, formation: change.formation, roll, hasty };
  return roll.passed ? [tried, change] : [tried];
}

/** The change that a unit could try in its own movement. */
export function drillFor(state: State, unit: Unit, formation: Formation): Reforming | Refusing {
  if (isInMelee(state, unit))
    return refuse('in-melee', 'A unit in melee cannot change formation.', 'formations');
  if (unit.turn.origin) return refuse('has-moved', 'A unit changes formation before it moves.', 'formations');
  return reformed(state, unit, formation);
}

export function form(state: State, action: Extract<Action, { type: 'form' }>, dice: Dice): Decision<Event> {
  const unit = findUnit(state, action.unit);
  if (unit?.side !== action.side || !isFighting(unit))
    return refuse('not-your-unit', 'Only your own units on the table can be given orders.', 'formations');
  const change = drillFor(state, unit, action.formation);
  return 'refusal' in change ? change : { events: tryToForm(unit, change, false, dice) };
}

import { memoized } from '../../../core/memoized';
import { refuse, type Decision } from '../../../core/rules/rules';
import type { SideId } from '../../../core/side';
import { deployed } from '../../../kit/deployment';
import { enemiesOf, ownUnit, unitsOf } from '../../../kit/forces';
import type { Refusing } from '../../../kit/march/steps';
import { called, doctrinesFor } from './doctrines';
import { isOpen } from './fire';
import { canCharge, charge, enemiesInReach } from './melee';
import { DRILL, hatchBarred, LEAST_MOVE, moveAll, moveLeft } from './movement';
import type { Action, Event, Phase, State, Unit } from './state';
import { isTank } from './troops';

export type Question = Extract<Phase, 'deployment' | 'doctrines' | 'movement' | 'shooting' | 'charges'>;

/** Whether a unit of the side that is playing has anything to choose in this phase. */
export function isFree(state: State, unit: Unit): boolean {
  switch (state.phase) {
    case 'doctrines':
      return doctrinesFor(state, unit).length > 0;
    case 'movement':
      return (isTank(unit) && unit.stunned === 0) || moveLeft(state, unit) >= LEAST_MOVE;
    case 'shooting':
      return state.aims.some((aim) => aim.unit === unit.id);
    case 'charges':
      return enemiesInReach(state, unit).some((enemy) => canCharge(state, unit, enemy));
    default:
      return false;
  }
}

const hasChoice = memoized((state: State) =>
  unitsOf(state, state.waiting[0] ?? '').some((unit) => isFree(state, unit)),
);

/** What is being asked, and of whom; null when the game goes on by itself. */
export function questionOf(state: State): { about: Question; sides: SideId[] } | null {
  const { phase, waiting, tasks } = state;
  if (waiting.length === 0 || tasks.length > 0) return null;
  if (phase === 'deployment') return { about: 'deployment', sides: waiting };
  return hasChoice(state) ? { about: phase as Question, sides: waiting.slice(0, 1) } : null;
}

const ANSWERS: Record<Action['type'], [Question, string]> = {
  deploy: ['deployment', 'A side deploys only before it has declared itself ready.'],
  beginBattle: ['deployment', 'The battle has begun.'],
  call: ['doctrines', 'Doctrines are called at the start of a side’s turn, while it has the points.'],
  endDoctrines: ['doctrines', 'It is not that side’s time for doctrines.'],
  move: ['movement', 'A side moves only in its own turn, after its doctrines.'],
  hatch: ['movement', 'A tank buttons or unbuttons in its own side’s movement.'],
  endMovement: ['movement', 'It is not that side’s movement.'],
  aim: ['shooting', 'Targets are chosen after movement, before anyone shoots.'],
  shoot: ['shooting', 'It is not that side’s turn to shoot.'],
  charge: ['charges', 'Charges are made after Assault Fire.'],
  endCharges: ['charges', 'It is not that side’s time to charge.'],
};

function commanded(state: State, unit: Unit, action: Extract<Action, { unit: string }>): Event | Refusing {
  switch (action.type) {
    case 'call':
      return called(state, unit, action.doctrine);
    case 'hatch':
      return hatchBarred(unit, action.open) ?? { type: 'hatchSet', unit: unit.id, open: action.open };
    case 'charge': {
      const enemy = enemiesOf(state, unit.side).find(({ id }) => id === action.target);
      return enemy
        ? charge(state, unit, enemy)
        : refuse('no-enemy', 'Only an enemy can be charged.', 'charges');
    }
    case 'aim': {
      const aim = { unit: unit.id, target: action.target };
      if (isOpen(state, aim, 'shooting'))
        return { type: 'targetsChosen', aims: [...state.aims.filter((it) => it.unit !== unit.id), aim] };
      const why =
        'A target must be in range and in sight, too far for Assault Fire, not in melee, and open to the unit’s weapons.';
      return refuse('no-shot', why, 'shooting');
    }
  }
}

export function decide(state: State, action: Action): Decision<Event> {
  const [question, [about, otherwise], { side }] = [questionOf(state), ANSWERS[action.type], action];
  if (question?.about !== about || !question.sides.includes(side))
    return refuse('out-of-turn', otherwise, 'turn');
  if (action.type === 'deploy') return deployed<State>(DRILL, state, side, action.placements);
  if (action.type === 'move') return moveAll(state, side, action.orders);
  if (!('unit' in action)) return { events: [{ type: 'sideFinished', side }] };
  const unit = ownUnit(state, side, action.unit);
  if (!unit) return refuse('not-your-unit', 'Only your own units on the table can be given orders.', 'turn');
  const event = commanded(state, unit, action);
  return 'refusal' in event ? event : { events: [event] };
}

import { EventRecorder } from '../../../core/rules/event-recorder';
import { evolveBodies } from '../../../kit/bodies/body';
import { withUnit } from '../../../kit/forces';
import { evolvePhases } from '../../../kit/phases';
import { FRESH_TURN, type Attack, type Event, type State, type Unit } from './state';

function attacked(state: State, { unit: by, target, distance, pinning, wounds, picks, tank }: Attack): State {
  const struck = withUnit(state, target, ({ turn, strength }) => ({
    turn: {
      ...turn,
      hits: turn.hits + pinning,
      stood: turn.stood || strength,
      owed: wounds > 0 || tank ? [...turn.owed, { by, wounds, picks, tank }] : turn.owed,
    },
  }));
  return distance === 'melee'
    ? withUnit(struck, by, ({ arrived, strength }) => ({ arrived: arrived ?? strength }))
    : { ...struck, aims: state.aims.filter(({ unit }) => unit !== by) };
}

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case 'rolledOff':
      return { ...state, first: event.winner };
    case 'turnBegan': {
      const { turn, side, points } = event;
      const units = state.units.map((unit): Unit => {
        const doctrine = event.lapsed.includes(unit.id) ? null : unit.doctrine;
        return unit.turn === FRESH_TURN && doctrine === unit.doctrine
          ? unit
          : { ...unit, turn: FRESH_TURN, doctrine };
      });
      return { ...state, turn, playing: side, points, units };
    }
    case 'phaseBegan': {
      if (state.units.every(({ turn }) => turn.stood === 0)) return evolvePhases(state, event);
      const units = state.units.map((unit) =>
        unit.turn.stood > 0 ? { ...unit, turn: { ...unit.turn, hits: 0, stood: 0, owed: [] } } : unit,
      );
      return evolvePhases({ ...state, units }, event);
    }
    case 'taskDone':
      return evolvePhases(state, event);
    case 'rallyTested':
      return withUnit(state, event.unit, () => ({ suppressed: !event.roll.passed }));
    case 'doctrineCalled':
      return withUnit({ ...state, points: state.points - event.cost }, event.unit, ({ suppressed }) => ({
        doctrine: event.doctrine,
        suppressed: suppressed && !event.rallies,
      }));
    case 'hatchSet':
      return withUnit(state, event.unit, () => ({ unbuttoned: event.open }));
    case 'ranksClosed': {
      const { places, width, depth } = event;
      return withUnit(state, event.unit, () => ({ places, width, depth }));
    }
    case 'targetsChosen':
      return { ...state, aims: event.aims };
    case 'attackMade':
      return attacked(state, event);
    case 'harmTaken': {
      const { mixed, heavies, wounds } = event;
      return withUnit(state, event.unit, ({ turn }) => ({
        mixed,
        heavies,
        wounds,
        turn: { ...turn, owed: [] },
      }));
    }
    case 'tankStunned':
      return withUnit(state, event.unit, () => ({ stunned: event.turns, unbuttoned: event.unbuttoned }));
    case 'stunWorn':
      return withUnit(state, event.unit, () => ({ stunned: event.turns }));
    case 'suppressionTested':
      return withUnit(state, event.unit, ({ turn }) => ({
        suppressed: !event.roll.passed,
        turn: { ...turn, hits: 0 },
      }));
    case 'moraleTested':
      return state;
    default:
      return evolveBodies(state, event);
  }
}

export class Recorder extends EventRecorder<State, Event> {
  constructor(state: State) {
    super(state, evolve);
  }
}

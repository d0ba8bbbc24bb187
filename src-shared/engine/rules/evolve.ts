import { EventRecorder } from '../../core/rules/event-recorder';
import { evolveCombat } from '../../kit/bodies/body';
import { FRESH_TURN, type Event, type State, type Unit } from './state';

/** Most events change one unit, so this copies the list without visiting the rest. */
function unitsWith({ units }: State, id: string, change: (unit: Unit) => Unit): Unit[] {
  const at = units.findIndex((unit) => unit.id === id);
  return units.with(at, change(units[at] as Unit));
}

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case 'rolledOff':
      return { ...state, first: event.winner };
    case 'turnBegan': {
      const units = state.units.map((unit) =>
        unit.turn === FRESH_TURN ? unit : { ...unit, turn: FRESH_TURN },
      );
      return {
        ...state,
        units,
        turn: event.turn,
        phase: 'battle',
        playing: null,
        stage: 0,
        active: null,
        points: null,
      };
    }
    case 'playPassed': {
      const units = event.fresh
        ? state.units.map((unit) =>
            unit.turn.finished || unit.turn.taken.length > 0
              ? { ...unit, turn: { ...unit.turn, taken: [], finished: false } }
              : unit,
          )
        : state.units;
      return { ...state, units, playing: event.side, stage: event.stage, points: event.points, active: null };
    }
    case 'pointsRolled':
      return { ...state, points: event.points };
    case 'activationRolled':
      return state;
    case 'unitActivated': {
      const units = unitsWith(state, event.unit, (unit) => ({
        ...unit,
        turn: { ...unit.turn, activated: true },
      }));
      return { ...state, units, points: event.points, active: event.alone ? event.unit : null };
    }
    case 'unitFinished':
      return {
        ...state,
        units: unitsWith(state, event.unit, (unit) => ({ ...unit, turn: { ...unit.turn, finished: true } })),
      };
    case 'unitMoved': {
      const { x, y, facing } = event.to;
      const units = unitsWith(state, event.unit, (unit) => ({
        ...unit,
        x,
        y,
        facing,
        status: event.leftTable ? 'left' : unit.status,
        turn: { ...unit.turn, moved: true, taken: [...unit.turn.taken, event.action] },
      }));
      return { ...state, units, anyActed: true };
    }
    case 'actionTaken': {
      const units = unitsWith(state, event.unit, (unit) => ({
        ...unit,
        turn: { ...unit.turn, taken: [...unit.turn.taken, event.action] },
      }));
      return { ...state, units, anyActed: true };
    }
    case 'testTaken':
      return state;
    case 'testsDue':
      return { ...state, tasks: event.tasks };
    case 'markersChanged':
      return {
        ...state,
        units: unitsWith(state, event.unit, (unit) => ({ ...unit, markers: event.markers })),
      };
    case 'unitRetreated':
      return {
        ...state,
        units: unitsWith(state, event.unit, (unit) => ({ ...unit, x: event.to.x, y: event.to.y })),
      };
    case 'turnEnded':
      return { ...state, phase: 'closing', playing: null, active: null, points: null };
    default:
      return evolveCombat(state, event);
  }
}

export class Recorder extends EventRecorder<State, Event> {
  constructor(state: State) {
    super(state, evolve);
  }
}

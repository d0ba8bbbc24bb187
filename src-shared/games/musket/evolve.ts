import { EventRecorder } from '../../core/rules/event-recorder';
import { evolveBodies } from '../../kit/bodies/body';
import { withPlaced } from '../../kit/deployment';
import { withTurnRecord, withUnit } from '../../kit/forces';
import { FRESH_TURN, type Event, type State, type Unit } from './state';

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case 'rolledOff':
      return { ...state, first: event.winner };
    case 'turnBegan': {
      const units = state.units.map((unit): Unit => ({ ...unit, turn: FRESH_TURN }));
      return { ...state, turn: event.turn, playing: event.side, units };
    }
    case 'phaseBegan': {
      const units = state.units.map((unit) =>
        unit.turn.hits > 0 ? { ...unit, turn: { ...unit.turn, hits: 0 } } : unit,
      );
      return { ...state, phase: event.phase, waiting: event.waiting, tasks: event.tasks, units };
    }
    case 'taskDone':
      return { ...state, tasks: state.tasks.slice(1) };
    case 'formationTried':
      return withTurnRecord(state, event.unit, () => ({ drilled: true }));
    case 'formationChanged': {
      const { formation, to, width, depth } = event;
      return withPlaced(
        withUnit(state, event.unit, () => ({ ...to, formation, width, depth })),
        event.chargers,
      );
    }
    case 'targetsChosen':
      return { ...state, aims: event.aims };
    case 'volleyFired': {
      const fired =
        event.kind === 'defensive'
          ? withTurnRecord(state, event.unit, () => ({ defended: true }))
          : { ...state, aims: state.aims.filter(({ unit }) => unit !== event.unit) };
      return withTurnRecord(fired, event.target, ({ hits }) => ({ hits: hits + event.hits }));
    }
    case 'unitDisrupted':
      return withUnit(state, event.unit, () => ({ disrupted: true }));
    case 'recoveryTested':
      return withUnit(state, event.unit, () => ({ disrupted: !event.roll.passed }));
    case 'chargeFailed':
      return withTurnRecord(state, event.unit, () => ({ charged: false }));
    case 'squareCharged':
    case 'blowsStruck':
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

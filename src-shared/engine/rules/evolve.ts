import { EventRecorder } from '../../core/rules/event-recorder';
import { evolveBodies } from '../../kit/bodies/body';
import { withPlaced } from '../../kit/deployment';
import { crediting } from '../../kit/forces';
import { poseOf } from '../../space/pose';
import { FRESH_TURN, type Event, type State, type TurnRecord, type Unit } from './state';

/** Most events change one unit, so this copies the list without visiting the rest. */
function unitsWith({ units }: State, id: string, change: (unit: Unit) => Unit): Unit[] {
  const at = units.findIndex((unit) => unit.id === id);
  return units.with(at, change(units[at] as Unit));
}

function withTurn(state: State, id: string, change: (turn: TurnRecord) => Partial<TurnRecord>): State {
  return {
    ...state,
    units: unitsWith(state, id, (unit) => ({ ...unit, turn: { ...unit.turn, ...change(unit.turn) } })),
  };
}

function spending(state: State, { unit, action }: { unit: string; action: string }): State {
  return { ...withTurn(state, unit, ({ taken }) => ({ taken: [...taken, action] })), anyActed: true };
}

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case 'rolledOff':
      return { ...state, first: event.winner };
    case 'initiativeRolled':
      return { ...state, waiting: event.winner === null ? [] : [event.winner] };
    case 'orderChosen':
      return { ...state, phase: 'battle', first: event.first, waiting: [] };
    case 'turnBegan': {
      const units = state.units.map((unit) =>
        unit.turn === FRESH_TURN ? unit : { ...unit, turn: FRESH_TURN },
      );
      return {
        ...state,
        units,
        turn: event.turn,
        phase: event.initiative ? 'initiative' : 'battle',
        playing: null,
        stage: 0,
        active: null,
        points: null,
      };
    }
    case 'playPassed': {
      const units = event.fresh
        ? state.units.map((unit) =>
            unit.turn.finished || unit.turn.taken.length + unit.turn.struckBy.length > 0
              ? { ...unit, turn: { ...unit.turn, taken: [], finished: false, struckBy: [] } }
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
      return withTurn(state, event.unit, () => ({ finished: true }));
    case 'unitRepositioned': {
      const { x, y, facing } = event.to;
      const units = unitsWith(state, event.unit, (unit) => ({
        ...unit,
        x,
        y,
        facing,
        status: event.leftTable ? 'left' : unit.status,
        turn: {
          ...unit.turn,
          moved: true,
          charged: event.charged ?? unit.turn.charged,
          taken: [...unit.turn.taken, event.action],
        },
      }));
      return { ...state, units, anyActed: true };
    }
    case 'unitMoved': {
      const { to, spent, pivots, origin, charge } = event;
      const units = unitsWith(state, event.unit, (unit) => ({
        ...unit,
        x: to.x,
        y: to.y,
        facing: to.facing,
        status: event.leftTable ? 'left' : unit.status,
        turn: { ...unit.turn, moved: true, spent, pivots, origin, charged: charge !== null, balked: false },
      }));
      return { ...state, units, anyActed: true };
    }
    case 'targetsChosen':
      return { ...state, aims: event.aims, waiting: event.choosing ?? state.waiting };
    case 'blowsStruck':
      return event.blows.reduce(
        (now, { unit, target, told }) =>
          target !== null && (told.target?.loses || told.target?.adds)
            ? withTurn(now, target, ({ struckBy }) => ({ struckBy: [...struckBy, unit] }))
            : now,
        state.anyActed ? state : { ...state, anyActed: true },
      );
    case 'chargeBalked':
      return withTurn(state, event.unit, () => ({ charged: false, balked: true }));
    case 'formationChanged': {
      const { formation, to, width, depth } = event;
      const units = unitsWith(state, event.unit, (unit) => ({ ...unit, ...to, formation, width, depth }));
      return withPlaced({ ...state, units }, event.chargers);
    }
    case 'countersChanged':
      return {
        ...state,
        units: unitsWith(state, event.unit, (unit) => ({ ...unit, counters: event.counters })),
      };
    case 'actionTaken':
      return event.cause ? state : spending(state, event);
    case 'attemptMade':
      return event.failure ? spending(state, event) : state;
    case 'actionBalked':
    case 'attackLeft':
    case 'carrierUnloaded':
      return spending(state, event);
    case 'unitBoarded': {
      const units = unitsWith(state, event.unit, (unit) => ({
        ...unit,
        status: 'attached',
        aboard: event.carrier,
      }));
      return spending({ ...state, units }, event);
    }
    case 'unitPutDown': {
      const units = unitsWith(state, event.unit, (unit) => ({
        ...unit,
        ...event.to,
        status: event.leftTable ? 'left' : 'fighting',
      }));
      return withTurn({ ...state, units }, event.unit, () => ({ moved: true }));
    }
    case 'unitReacted':
      return withTurn(state, event.unit, ({ reactions }) => ({ reactions: [...reactions, event.reaction] }));
    case 'meleeEnded':
      return event.units.reduce(
        (now, id) =>
          withTurn(now, id, ({ charged }) => ({
            charged: charged && !event.spent,
            margin: event.beaten.find(({ unit }) => unit === id)?.margin ?? 0,
          })),
        state,
      );
    case 'packShuffled':
      return { ...state, pack: event.pack };
    case 'cardDrawn': {
      const { side, card } = event;
      return {
        ...state,
        pack: state.pack.toSpliced(state.pack.indexOf(card), 1),
        held: [...state.held, { side, card }],
      };
    }
    case 'cardPlayed': {
      const { side, card } = event;
      const held = state.held.toSpliced(
        state.held.findIndex((it) => it.side === side && it.card === card),
        1,
      );
      return { ...state, held, played: [...state.played.filter((it) => it.side !== side), { side, card }] };
    }
    case 'testTaken': {
      if (!event.again) return state;
      const units = unitsWith(state, event.unit, (unit) => ({
        ...unit,
        hero: unit.hero && { ...unit.hero, rank: unit.hero.rank - 1 },
      }));
      return { ...state, units };
    }
    case 'chargeMet':
    case 'resultChosen':
      return state;
    case 'tasksSet':
      return { ...state, tasks: event.tasks };
    case 'markersChanged':
      return {
        ...state,
        units: unitsWith(state, event.unit, (unit) => ({ ...unit, markers: event.markers })),
      };
    case 'unitRetreated':
      return crediting(
        { ...state, units: unitsWith(state, event.unit, (unit) => ({ ...unit, ...poseOf(event.to) })) },
        event.fled ?? [],
        event.unit,
      );
    case 'turnEnded':
      return { ...state, phase: 'closing', playing: null, active: null, points: null };
    default:
      return evolveBodies(state, event);
  }
}

export class Recorder extends EventRecorder<State, Event> {
  constructor(state: State) {
    super(state, evolve);
  }
}

import { EventRecorder } from '../../../core/rules/event-recorder';
import { evolveBodies } from '../../../kit/bodies/body';
import { withPlaced } from '../../../kit/deployment';
import { unitOf, withTurnRecord, withUnit } from '../../../kit/forces';
import { evolvePhases } from '../../../kit/phases';
import { FRESH_TURN, type Commander, type Event, type State } from './state';

/** More than any unit's move. */
const ALL_OF_IT = 999;

function withGeneral(state: State, id: string, change: (general: Commander) => Partial<Commander>): State {
  const units = state.units.map((unit) =>
    unit.hero?.id === id ? { ...unit, hero: { ...unit.hero, ...change(unit.hero) } } : unit,
  );
  return { ...state, units };
}

function paying(state: State, side: string, cost: number): State {
  return { ...state, purses: { ...state.purses, [side]: (state.purses[side] ?? 0) - cost } };
}

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case 'bidMade': {
      const bids = event.bid === null ? state.bids : { ...state.bids, [event.side]: event.bid };
      return { ...state, bids, waiting: state.waiting.filter((side) => side !== event.side) };
    }
    case 'bidsShown':
      if (event.winner === null) return state;
      return Object.entries(event.bids).reduce((paid, [side, bid]) => paying(paid, side, bid), {
        ...state,
        bids: event.bids,
        bidder: event.winner,
      } as State);
    case 'unitsSwapped':
      return paying(withPlaced(state, event.placements), event.side, event.cost);
    case 'ambushLaid': {
      const { unit, markers } = event;
      const arrival = {
        turn: state.turnLimit + 1,
        edge: state.camps.find(({ side }) => side.id === event.side)?.edge ?? 'south',
        along: null,
      };
      const hidden = withUnit(state, unit, () => ({ status: 'awaited', arrival, x: 0, y: 0 }));
      return paying({ ...hidden, ambushes: [...state.ambushes, { unit, markers }] }, event.side, event.cost);
    }
    case 'ambushSprung':
      return withPlaced(state, [event]);
    case 'firstChosen':
      return { ...state, first: event.first, waiting: [] };
    case 'divisionsFormed':
      return {
        ...state,
        units: state.units.map((unit) =>
          unit.id in event.divisions ? { ...unit, division: event.divisions[unit.id] ?? null } : unit,
        ),
      };
    case 'turnBegan': {
      const units = state.units.map((unit) => ({
        ...unit,
        turn: FRESH_TURN,
        hero: unit.hero && { ...unit.hero, points: event.points[unit.hero.id] ?? 0 },
      }));
      return { ...state, turn: event.turn, units, beaten: [] };
    }
    case 'phaseBegan':
    case 'taskDone':
      return evolvePhases(state, event);
    case 'powerUsed': {
      const { power } = event;
      const paid = withGeneral(state, event.general, ({ points }) => ({ points: points - event.cost }));
      return power === 'inspire'
        ? paid
        : withTurnRecord(paid, event.unit, ({ powers }) => ({
            powers: [...powers, power],
            ...event.changes,
          }));
    }
    case 'unitsShifted': {
      const placed = withPlaced(state, event.placements);
      return event.spent
        ? event.placements.reduce(
            (next, { unit }) => withTurnRecord(next, unit, () => ({ spent: ALL_OF_IT, pivots: 1 })),
            placed,
          )
        : placed;
    }
    case 'hitRallied':
      return withUnit(state, event.unit, ({ strength }) => ({ strength: strength + 1 }));
    case 'disorderChanged':
      return withUnit(state, event.unit, () => ({ disorderedUntil: event.until }));
    case 'orderRolled': {
      const ordered = event.units.reduce(
        (next, id) => withTurnRecord(next, id, () => ({ moves: event.moves })),
        state,
      );
      return event.moves > 0 ? ordered : withGeneral(ordered, event.general, () => ({ failed: state.turn }));
    }
    case 'generalRode': {
      const { hero } = unitOf(state, event.from);
      return withUnit(
        withUnit(state, event.from, () => ({ hero: null })),
        event.to,
        () => ({ hero: hero && { ...hero, rode: state.turn } }),
      );
    }
    case 'generalLed':
      return withUnit(state, event.unit, ({ hero }) => ({
        hero: hero && { ...hero, leading: event.leading },
      }));
    case 'mournersFound':
      return {
        ...state,
        tasks: [...state.tasks, ...event.units.map((unit) => ({ kind: 'mourn' as const, unit }))],
      };
    case 'blowsStruck':
      return { ...state, beaten: [...state.beaten, ...event.beaten] };
    case 'moraleTested': {
      const { unit, margin, result, open } = event;
      return { ...state, wavering: { unit, margin, result, open } };
    }
    case 'moraleSettled':
      return {
        ...state,
        wavering: event.suffered || !state.wavering ? null : { ...state.wavering, open: false },
      };
    case 'tested':
    case 'riskRun':
    case 'volleyShot':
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

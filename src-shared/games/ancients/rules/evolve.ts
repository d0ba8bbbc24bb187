import { EventRecorder } from '../../../core/rules/event-recorder';
import { crediting } from '../../../kit/forces';
import type { Event } from './events';
import { FRESH_TURN, withUnit, type State, type TurnRecord, type Unit } from './state';

function turnRecordWith(unit: Unit, record: Partial<TurnRecord>): Pick<Unit, 'turn'> {
  return { turn: { ...unit.turn, ...record } };
}

function withoutThreatTo(state: State, id: string): State {
  return { ...state, threats: state.threats.filter((threat) => threat.unit !== id) };
}

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case 'unitsDeployed':
      return event.placements.reduce((next, { unit, to }) => withUnit(next, unit, () => to), state);
    case 'sideFinished':
      return { ...state, waiting: state.waiting.filter((side) => side !== event.side) };
    case 'turnBegan': {
      const units = state.units.map((unit) =>
        unit.turn === FRESH_TURN ? unit : { ...unit, turn: FRESH_TURN },
      );
      return { ...state, turn: event.turn, phase: 'initiative', waiting: [], first: null, units };
    }
    case 'phaseBegan':
      return { ...state, phase: event.phase, waiting: event.waiting };
    case 'unitArrived':
      return withUnit(state, event.unit, () => ({ ...event.to, status: 'fighting' }));
    case 'initiativeRolled':
      return { ...state, waiting: event.winner === null ? [] : [event.winner] };
    case 'orderChosen':
      return { ...state, first: event.first, waiting: [] };
    case 'targetsChosen':
      return { ...state, aims: event.aims };
    case 'volleyShot': {
      const aims = state.aims.filter((aim) => aim.target !== event.target);
      return withUnit({ ...state, aims }, event.target, (unit) =>
        turnRecordWith(unit, { hits: event.hits, shotBy: event.by }),
      );
    }
    case 'unitMoved': {
      const { spent, pivots, origin } = event;
      return withUnit(state, event.unit, (unit) => ({
        ...event.to,
        ...turnRecordWith(unit, { spent, pivots, origin, charged: event.charge !== null, balked: false }),
        routing: false,
        status: event.leftTable ? 'left' : unit.status,
      }));
    }
    case 'skirmishersCharged':
      return { ...state, threats: [...state.threats, { unit: event.unit, charger: event.charger }] };
    case 'chargeReceived':
      return withoutThreatTo(state, event.unit);
    case 'unitEvaded':
      return withUnit(withoutThreatTo(state, event.unit), event.unit, (unit) => ({
        ...event.to,
        ...turnRecordWith(unit, { evaded: true }),
      }));
    case 'chargeBalked':
      return withUnit(state, event.unit, (unit) => turnRecordWith(unit, { charged: false, balked: true }));
    case 'pilumThrown':
      return withUnit(state, event.unit, () => ({ pilumThrown: true }));
    case 'meleeDecided':
      return {
        ...state,
        beaten: [...state.beaten, ...event.beaten],
        units: state.units.map((unit) =>
          event.units.includes(unit.id) ? { ...unit, ...turnRecordWith(unit, { fought: true }) } : unit,
        ),
      };
    case 'standsLost':
      return withUnit(state, event.unit, (unit) => ({
        stands: unit.stands - event.stands,
        ...turnRecordWith(unit, { hits: event.hits }),
      }));
    case 'unitLost': {
      const beaten = state.beaten.filter((id) => id !== event.unit);
      const credited = crediting({ ...state, beaten }, event.by, event.unit);
      return withUnit(credited, event.unit, () => ({ status: 'lost', stands: 0 }));
    }
    case 'moraleTested': {
      const { unit, inches, facingAway, mayReroll } = event;
      const beaten = state.beaten.filter((id) => id !== unit);
      const tested = {
        ...state,
        beaten,
        wavering: inches > 0 ? { unit, inches, facingAway, mayReroll } : null,
      };
      if (!event.reroll) return tested;
      return withUnit(tested, unit, ({ hero }) => ({ hero: hero && { ...hero, rerolls: hero.rerolls - 1 } }));
    }
    case 'moraleAccepted':
      return { ...state, wavering: state.wavering && { ...state.wavering, mayReroll: false } };
    case 'unitRetreated':
    case 'ranAmok': {
      const routing = event.type === 'ranAmok' || event.facingAway;
      const credited = crediting({ ...state, wavering: null }, routing ? event.from : [], event.unit);
      return withUnit(credited, event.unit, () => ({ ...event.to, routing }));
    }
    case 'followedUp':
      return withUnit(state, event.unit, () => event.to);
    case 'battleEnded':
      return { ...state, phase: 'over', waiting: [], verdict: event.verdict };
    case 'unitPlaced':
      return withUnit(state, event.unit, () => ({ ...event.to, stands: event.stands, status: 'fighting' }));
    case 'strengthSet':
      return withUnit(state, event.unit, () => ({ stands: event.stands, fielded: event.fielded }));
    case 'unitAdded':
      return { ...state, units: [...state.units, event.unit] };
    case 'unitChanged':
      return withUnit(state, event.unit.id, () => event.unit);
    case 'choicesRepaired': {
      const { waiting, aims, threats, beaten, wavering } = event;
      return { ...state, waiting, aims, threats, beaten, wavering };
    }
    case 'blowsStruck':
    case 'unitTrampled':
    case 'heroFell':
      return state;
  }
}

export class Recorder extends EventRecorder<State, Event> {
  constructor(state: State) {
    super(state, evolve);
  }
}

import { EventRecorder } from '../../../core/rules/event-recorder';
import { evolveCombat } from '../../../kit/bodies/body';
import { unitOf } from '../../../kit/forces';
import { bearing } from '../../../space/pose';
import { UNACTIVATED, type Activated, type Activation, type Event, type Man, type State } from './state';

// A second spread in one object is far slower than `Object.assign`.
function withMen(state: State, ids: readonly (string | null)[], change: (man: Man) => Partial<Man>): State {
  const units = state.units.slice();
  for (const id of ids) {
    const at = units.findIndex((man) => man.id === id);
    const man = units[at];
    if (man) units[at] = Object.assign({ ...man }, change(man));
  }
  return { ...state, units };
}

function activated(man: Man, { die, steadied }: Activated, more: Partial<Activation>): Partial<Man> {
  const turn = Object.assign({ ...man.turn }, more, { die, failed: die === null });
  return steadied ? { turn, suppressedUntil: 0 } : { turn };
}

function shot(state: State, { unit, target, kind, effects }: Extract<Event, { type: 'shotFired' }>): State {
  const struck = unitOf(state, target);
  const fired = withMen(state, kind === 'grenade' ? [] : [unit], (man) => ({
    fired: true,
    facing: bearing(man, struck),
    turn: kind === 'reaction' ? { ...man.turn, reacted: true } : man.turn,
  }));
  return withMen(fired, [target], () => effects);
}

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case 'rolledOff':
      return { ...state, first: event.winner };
    case 'turnBegan':
      return { ...state, turn: event.turn, units: state.units.map((man) => ({ ...man, turn: UNACTIVATED })) };
    case 'phaseBegan':
      return { ...state, phase: event.phase, waiting: event.waiting };
    case 'answersGiven':
      return withMen(state, event.men, () => ({ answers: event.answers }));
    case 'activationRolled':
      return withMen(state, event.men, (man) => activated(man, event, { together: event.together }));
    case 'dieLent': {
      const helped = withMen(state, event.men, (man) =>
        activated(man, event, { helped: true, together: false }),
      );
      return withMen(helped, [event.leader], ({ turn }) => ({ turn: { ...turn, lent: turn.lent + 1 } }));
    }
    case 'menWaited':
      return withMen(state, event.men, ({ turn }) => ({ turn: { ...turn, waited: true } }));
    case 'ordersGiven':
      return { ...state, tasks: event.tasks };
    case 'taskDone':
      return { ...state, tasks: state.tasks.slice(1) };
    case 'deedBegun':
      return withMen(state, [event.unit], ({ turn }) => ({
        deed: event.deed,
        fired: false,
        turn: { ...turn, die: null },
      }));
    case 'manMoved':
      return withMen(state, [event.unit], () => event.path.at(-1) ?? {});
    case 'manLeft':
      return withMen(state, [event.unit], () => ({ status: 'left', lastKnown: null }));
    case 'arrivedUnseen':
      return withMen(state, [event.shown.id], () => event.shown);
    case 'manSpotted':
      return withMen(state, [event.unit], () => event.shown ?? { spotted: true, lastKnown: null });
    case 'contactBroken':
      return withMen(
        state,
        [event.unit],
        ({ x, y }) => event.shown ?? { spotted: false, lastKnown: { x, y } },
      );
    case 'manDived':
      return withMen(state, [event.unit], () => ({ deed: 'cover', suppressedUntil: event.suppressedUntil }));
    case 'grenadeThrown':
      return withMen(state, [event.unit], ({ grenades }) => ({ grenades: grenades - 1 }));
    case 'shotFired':
      return shot(state, event);
    case 'manOverlooked':
    case 'reactionTested':
      return state;
    case 'sideWithdrew':
      return { ...state, withdrawn: event.side };
    default:
      return evolveCombat(state, event);
  }
}

export class Recorder extends EventRecorder<State, Event> {
  constructor(state: State) {
    super(state, evolve);
  }
}

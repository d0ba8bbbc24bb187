import { refuse, type Decision } from '../../../core/rules/rules';
import { counted } from '../../../core/words';
import { putDown, requireRosterIds } from '../../../kit/deployment';
import { isInMelee } from '../../../kit/melee';
import type { Condition } from '../../../kit/tabletop';
import { onFrontEdgeOf, umpireTable } from '../../../kit/umpire';
import type { Pose } from '../../../space/pose';
import { obstacleAt } from '../../../space/sweep';
import type { Edit } from './actions';
import { newUnit } from './deployment';
import type { Event } from './events';
import { Recorder } from './evolve';
import { loseUnit } from './hits';
import { blockedBy } from './march';
import { evadeTo } from './movement';
import type { UnitEntry } from './setup';
import { chooseTargets } from './shooting';
import { isFighting, surroundingsOf, unitOf, type State, type Unit } from './state';
import { has } from './troops';

interface Mark extends Omit<Condition, 'on'> {
  suits(unit: Unit): boolean;
  holds(unit: Unit): boolean;
  set(unit: Unit, on: boolean): Partial<Unit>;
}

const CONDITIONS: readonly Mark[] = [
  {
    id: 'suppressed',
    label: 'Suppressed',
    rule: 'shooting',
    suits: () => true,
    holds: ({ turn }) => turn.hits > 0,
    set: ({ turn }, on) => ({ turn: { ...turn, hits: Number(on) } }),
  },
  {
    id: 'fleeing',
    label: 'Fleeing',
    rule: 'morale',
    suits: () => true,
    holds: ({ routing }) => routing,
    set: (_, routing) => ({ routing }),
  },
  {
    id: 'pila-thrown',
    label: 'Pila thrown',
    rule: 'pilum',
    suits: ({ troop }) => has(troop, 'pilum'),
    holds: ({ pilumThrown }) => pilumThrown,
    set: (_, pilumThrown) => ({ pilumThrown }),
  },
];

export function conditionsOf(unit: Unit): Condition[] {
  return CONDITIONS.filter(({ suits }) => suits(unit)).map(({ id, label, rule, holds }) => ({
    id,
    label,
    rule,
    on: holds(unit),
  }));
}

/** A unit put down on an enemy is squared up to it. A lost one comes back with a stand. */
function place(state: State, unit: Unit, wanted: Pose | undefined): Decision<Event> {
  const put = putDown({ surroundingsOf, blockedBy }, state, unit, wanted);
  if ('refusal' in put) return put;
  return { events: [{ type: 'unitPlaced', unit: unit.id, to: put.to, stands: Math.max(1, unit.stands) }] };
}

function add(state: State, side: string, entry: UnitEntry): Decision<Event> {
  const unit = newUnit(entry, side, null);
  requireRosterIds([...state.units, unit]);
  const placed = place(state, unit, entry.at);
  return 'refusal' in placed ? placed : { events: [{ type: 'unitAdded', unit }, ...placed.events] };
}

function remake(state: State, unit: Unit, entry: UnitEntry): Decision<Event> {
  const { name, troop, quality, stands, hero, width, depth } = newUnit(entry, unit.side, null);
  const pose = onFrontEdgeOf(unit, depth);
  const fielded = Math.max(stands, Math.min(unit.fielded, troop.stands));
  const changed = { ...unit, ...pose, name, troop, quality, stands, fielded, hero, width, depth };
  requireRosterIds(state.units.map((other) => (other === unit ? changed : other)));
  const obstacle = isFighting(unit) && obstacleAt(surroundingsOf(state, changed), changed);
  if (obstacle) return blockedBy(obstacle, changed);
  return { events: [{ type: 'unitChanged', unit: changed, condition: null }] };
}

function mark(unit: Unit, id: string, on: boolean): Decision<Event> | null {
  const condition = CONDITIONS.find((it) => it.id === id && it.suits(unit));
  if (!condition) return null;
  const changed = { ...unit, ...condition.set(unit, on) };
  return { events: [{ type: 'unitChanged', unit: changed, condition: { label: condition.label, on } }] };
}

function setStrength(unit: Unit, stands: number): Decision<Event> {
  if (stands > unit.troop.stands) {
    return refuse('over-strength', `${unit.name} can have at most ${counted(unit.troop.stands, 'stand')}.`);
  }
  return {
    events: [{ type: 'strengthSet', unit: unit.id, stands, fielded: Math.max(unit.fielded, stands) }],
  };
}

/** Drops the shots, evades and morale tests that the change has made pointless. */
function repair(state: State): Event {
  const stillFighting = (id: string): boolean => isInMelee(state, unitOf(state, id));
  let { aims, waiting } = state;
  if (state.phase === 'shooting') {
    const chosen = chooseTargets(state, aims);
    // Once the shooting has begun, nobody gains a shot.
    aims = waiting.length > 0 ? chosen.aims : aims.filter((aim) => chosen.aims.includes(aim));
    waiting = waiting.filter((side) => chosen.choosing.includes(side));
  }
  return {
    type: 'choicesRepaired',
    waiting,
    aims,
    threats: state.threats.filter((threat) => evadeTo(state, threat) !== null),
    beaten: state.beaten.filter(stillFighting),
    wavering: state.wavering && stillFighting(state.wavering.unit) ? state.wavering : null,
  };
}

export function edit(state: State, wanted: Edit): Decision<Event> {
  const decision = umpireTable<Unit, UnitEntry, Event>(state, wanted, {
    add: (side, entry) => add(state, side, entry),
    place: (unit, to) => place(state, unit, to),
    remove: (unit) => loseUnit(unit, 'removed', []),
    remake: (unit, entry) => remake(state, unit, entry),
    setStrength,
    mark,
  });
  if ('refusal' in decision) return decision;
  const recorder = new Recorder(state);
  recorder.record(...decision.events);
  recorder.record(repair(recorder.state));
  return { events: recorder.events };
}

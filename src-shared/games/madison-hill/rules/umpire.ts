import { refuse, type Decision } from '../../../core/rules/rules';
import { sentenceCase } from '../../../core/words';
import { noRoom, putDown, requireOwnIds } from '../../../kit/deployment';
import { isFighting } from '../../../kit/forces';
import type { Condition } from '../../../kit/tabletop';
import { onFrontEdgeOf, umpireTable, type TableEdit } from '../../../kit/umpire';
import type { Pose } from '../../../space/pose';
import { obstacleAt } from '../../../space/sweep';
import { inCondition } from './conditions';
import { loseUnit } from './damage';
import { DRILL, newUnit } from './deployment';
import { CONDITIONS, type Event } from './events';
import { Recorder } from './evolve';
import type { UnitEntry } from './setup';
import type { State, Unit } from './state';
import { fullVigor, heroWith, isDisrupted, isEngine, isHero, surroundingsOf } from './units';

export type Edit = TableEdit<UnitEntry>;
type Ruling = Extract<Event, { type: 'unitRuled' }>['ruling'];

const RULES = {
  disrupted: 'morale',
  broken: 'morale',
  entangled: 'wizardry',
  warded: 'wizardry',
  heartened: 'miracles',
  blessed: 'miracles',
};

export function conditionsOf(state: State, unit: Unit): Condition[] {
  const on = {
    ...unit.turn,
    disrupted: isDisrupted(state, unit),
    broken: unit.broken !== null,
    blessed: unit.blessed,
  };
  return CONDITIONS.filter((id) =>
    id === 'blessed' ? isHero(unit) : isFighting(unit) && !isEngine(unit),
  ).map((id) => ({
    id,
    label: sentenceCase(id),
    rule: RULES[id],
    on: on[id],
  }));
}

function ruled(ruling: Ruling, unit: Unit): Event {
  return { type: 'unitRuled', ruling, unit };
}

/** A hero is taken out of his regiment by being put down, and a lost unit comes back with one model. */
function place(state: State, unit: Unit, wanted: Pose | undefined, ruling: Ruling): Decision<Event> {
  const put = putDown(DRILL, state, unit, wanted);
  if ('refusal' in put) return put;
  const vigor = unit.vigor || Math.min(fullVigor(unit), unit.profile.vigor);
  return { events: [ruled(ruling, { ...unit, ...put.to, vigor, status: 'fighting', regiment: null })] };
}

function add(state: State, side: string, entry: UnitEntry): Decision<Event> {
  const [unit, ...heroes] = newUnit(entry, side, null);
  requireOwnIds([...state.units, unit, ...heroes].map(({ id }) => id));
  const placed = place(state, unit, entry.at, 'added');
  return 'refusal' in placed
    ? placed
    : { events: [...placed.events, ...heroes.map((hero) => ruled('added', hero))] };
}

/** The new troops take over the old ones' damage. */
function renewed(old: Unit, fresh: Unit): Unit {
  const { name, profile, fielded, formation, files, ranks, width, depth } = fresh;
  const pose = onFrontEdgeOf(old, depth);
  const vigor = Math.max(1, fullVigor(fresh) - (fullVigor(old) - old.vigor));
  return { ...old, ...pose, name, profile, fielded, formation, files, ranks, width, depth, vigor };
}

function remake(state: State, unit: Unit, entry: UnitEntry): Decision<Event> {
  const [fresh, newHero] = newUnit({ ...entry, id: unit.id }, unit.side, null);
  if (unit.status === 'attached' && !isHero(fresh))
    return refuse(
      'still-a-hero',
      `Take ${unit.name} out of his regiment before he becomes anything but a hero.`,
      'umpire',
    );
  const changed = renewed(unit, fresh);
  const obstacle = isFighting(unit) && obstacleAt(surroundingsOf(state, changed), changed);
  if (obstacle) return noRoom(obstacle);
  const recorder = new Recorder(state);
  recorder.record(ruled('changed', changed));
  const hero = heroWith(state, unit);
  if (hero && newHero) recorder.record(ruled('changed', renewed(hero, newHero)));
  else if (hero) loseUnit(recorder, hero.id, 'removed', []);
  else if (newHero) {
    requireOwnIds([...state.units, newHero].map(({ id }) => id));
    recorder.record(ruled('added', newHero));
  }
  return { events: recorder.events };
}

function setStrength(unit: Unit, vigor: number): Decision<Event> {
  if (vigor > fullVigor(unit))
    return refuse('over-strength', `${unit.name} can have at most ${fullVigor(unit)} Vigor.`);
  const suffered = unit.suffered + Math.max(0, unit.vigor - vigor);
  return { events: [ruled('strength', { ...unit, vigor, suffered })] };
}

function mark(state: State, unit: Unit, wanted: string, on: boolean): Decision<Event> | null {
  const condition = CONDITIONS.find(
    (id) => id === wanted && conditionsOf(state, unit).some((it) => it.id === id),
  );
  if (!condition) return null;
  return { events: [ruled('condition', { ...unit, ...inCondition(unit, condition, on, state.turn) })] };
}

/** Nothing needs repair afterwards: contacts are read off the table, and each waiting task checks that it still applies. */
export function edit(state: State, wanted: Edit): Decision<Event> {
  return umpireTable<Unit, UnitEntry, Event>(state, wanted, {
    add: (side, entry) => add(state, side, entry),
    place: (unit, to) => place(state, unit, to, 'placed'),
    remove(unit) {
      const recorder = new Recorder(state);
      loseUnit(recorder, unit.id, 'removed', []);
      return recorder.events;
    },
    remake: (unit, entry) => remake(state, unit, entry),
    setStrength,
    mark: (unit, condition, on) => mark(state, unit, condition, on),
  });
}

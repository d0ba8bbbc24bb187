import { Refused } from '../../core/refusal';
import { refuse, type Decision } from '../../core/rule-set';
import { sentenceCase } from '../../core/words';
import { noRoom, putDown, requireOwnIds } from '../../field/deployment';
import { findUnit, isFighting, sidesOf } from '../../field/forces';
import { pointFrom, poseOf, type Pose } from '../../field/pose';
import { obstacleAt } from '../../field/sweep';
import type { Condition } from '../../field/tabletop';
import type { TableEdit } from '../../field/umpire';
import { loseUnit } from './damage';
import { DRILL, muster } from './deployment';
import { CONDITIONS, type Event } from './events';
import { Account, inCondition } from './evolve';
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
  if (!sidesOf(state).includes(side)) return refuse('no-such-side', `There is no side "${side}".`);
  const [unit, ...heroes] = muster(entry, side, null);
  requireOwnIds([...state.units, unit, ...heroes].map(({ id }) => id));
  const placed = place(state, unit, entry.at, 'added');
  return 'refusal' in placed
    ? placed
    : { events: [...placed.events, ...heroes.map((hero) => ruled('added', hero))] };
}

/** The new troops take over the old ones' damage and front edge, so that a melee goes on. */
function renewed(old: Unit, fresh: Unit): Unit {
  const { name, profile, fielded, formation, files, ranks, width, depth } = fresh;
  const pose = poseOf({ ...pointFrom(old, (old.depth - depth) / 2, 0), facing: old.facing });
  const vigor = Math.max(1, fullVigor(fresh) - (fullVigor(old) - old.vigor));
  return { ...old, ...pose, name, profile, fielded, formation, files, ranks, width, depth, vigor };
}

function remake(state: State, unit: Unit, entry: UnitEntry): Decision<Event> {
  const [fresh, newHero] = muster({ ...entry, id: unit.id }, unit.side, null);
  if (unit.status === 'attached' && !isHero(fresh))
    return refuse(
      'still-a-hero',
      `Take ${unit.name} out of his regiment before he becomes anything but a hero.`,
      'umpire',
    );
  const changed = renewed(unit, fresh);
  const obstacle = isFighting(unit) && obstacleAt(surroundingsOf(state, changed), changed);
  if (obstacle) return noRoom(obstacle);
  const account = new Account(state);
  account.record(ruled('changed', changed));
  const hero = heroWith(state, unit);
  if (hero && newHero) account.record(ruled('changed', renewed(hero, newHero)));
  else if (hero) loseUnit(account, hero.id, 'removed', []);
  else if (newHero) {
    requireOwnIds([...state.units, newHero].map(({ id }) => id));
    account.record(ruled('added', newHero));
  }
  return { events: account.events };
}

function change(state: State, edit: Edit): Decision<Event> {
  if (edit.type === 'addUnit') return add(state, edit.side, edit.entry);
  const unit = findUnit(state, edit.unit);
  if (!unit) return refuse('no-such-unit', `There is no unit "${edit.unit}".`);
  if (edit.type === 'placeUnit') return place(state, unit, edit.to, 'placed');
  if (unit.status === 'lost') return refuse('unit-lost', `Put ${unit.name} back on the table first.`);
  switch (edit.type) {
    case 'removeUnit': {
      const account = new Account(state);
      loseUnit(account, unit.id, 'removed', []);
      return { events: account.events };
    }
    case 'changeUnit':
      return remake(state, unit, edit.entry);
    case 'setStrength': {
      if (edit.strength > fullVigor(unit))
        return refuse('over-strength', `${unit.name} can have at most ${fullVigor(unit)} Vigor.`);
      const suffered = unit.suffered + Math.max(0, unit.vigor - edit.strength);
      return { events: [ruled('strength', { ...unit, vigor: edit.strength, suffered })] };
    }
    case 'setCondition': {
      const condition = CONDITIONS.find(
        (id) => id === edit.condition && conditionsOf(state, unit).some((it) => it.id === id),
      );
      if (!condition)
        return refuse('no-such-condition', `${unit.name} cannot be marked "${edit.condition}".`, 'umpire');
      return {
        events: [ruled('condition', { ...unit, ...inCondition(unit, condition, edit.on, state.turn) })],
      };
    }
  }
}

/** Nothing needs repair afterwards: contacts are read off the table, and each waiting task checks that it still applies. */
export function edit(state: State, wanted: Edit): Decision<Event> {
  if (state.phase === 'over') return refuse('battle-over', 'The battle is over.');
  try {
    return change(state, wanted);
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}

import type { Dice } from '../../../core/dice/dice';
import { refuse, type Decision } from '../../../core/rules/rules';
import type { SideId } from '../../../core/side';
import { isInMelee } from '../../../kit/melee';
import { distanceTo, frontOf } from '../../../space/block';
import { sighting, type Sighting } from '../../../space/sight';
import type { Event } from './events';
import { attackOn, coverOf, loseStands, type Attack } from './hits';
import type { Options } from './options';
import { enemiesOf, findUnit, isFighting, sidesOf, unitOf, type Aim, type State, type Unit } from './state';
import { FORMATIONS, has, isFormed, rangeOf } from './troops';

type Hindrance = Exclude<Sighting, 'seen'> | 'in-melee';

const HINDRANCES: Record<Hindrance, string> = {
  'out-of-range': 'That unit is out of range.',
  'out-of-arc': 'A unit shoots only into its front arc.',
  hidden: 'That unit is out of sight.',
  'in-melee': 'Nobody may shoot into or out of a melee.',
};

/** The units that cut a line of sight from this one. */
export function screensFrom(state: State, unit: Unit, target?: Unit): Unit[] {
  return state.units.filter(
    (other) => isFighting(other) && isFormed(other.troop) && other.id !== unit.id && other.id !== target?.id,
  );
}

function hindranceTo(state: State, unit: Unit, target: Unit): Hindrance | null {
  const range = rangeOf(unit.troop, state.options);
  if (distanceTo(target, unit) > range + unit.depth) return 'out-of-range';
  if (isInMelee(state, unit) || isInMelee(state, target)) return 'in-melee';
  const seen = sighting(state.table, unit, target, range, screensFrom(state, unit, target));
  return seen === 'seen' ? null : seen;
}

export function targetsOf(state: State, unit: Unit): Unit[] {
  if (!unit.troop.missile || !isFighting(unit)) return [];
  return enemiesOf(state, unit.side).filter((enemy) => hindranceTo(state, unit, enemy) === null);
}

/** One die for each front stand. The rear stands of formed archers shoot too. */
export function shotAt(state: State, unit: Unit, target: Unit): Attack {
  const front = Math.min(unit.stands, FORMATIONS[unit.troop.arm].files);
  const modifiers = coverOf(state, target, unit, false);
  if (has(unit.troop, 'formed-archers') && unit.stands > front) {
    modifiers.push({ reason: 'rear-ranks', dice: unit.stands - front });
  }
  return attackOn('ancients.shooting', unit, target, front, modifiers, unit.troop.missile ?? 'pilum');
}

/** Each pair of hits in a turn removes a stand, and an odd one puts a stand out of action. */
export function tollOf(hits: number, { hitsPerStand }: Options): { removed: number; over: number } {
  return { removed: Math.floor(hits / hitsPerStand), over: hits % hitsPerStand };
}

export function sufferHits(state: State, target: Unit, hits: number, by: string[]): Event[] {
  const { removed, over } = tollOf(hits, state.options);
  return loseStands(target, removed, 'shooting', by, over);
}

/** The softest and nearest target, and one that friends are shooting at, since hits count in pairs. */
function bestTarget(state: State, unit: Unit, targets: Unit[], aims: readonly Aim[]): Unit {
  const appeal = (target: Unit): number =>
    (aims.some((aim) => aim.target === target.id) ? 1.2 : 0) -
    target.troop.fightValue -
    coverOf(state, target, unit, false).length -
    distanceTo(target, frontOf(unit)) / 20;
  return targets.reduce((best, target) => (appeal(target) > appeal(best) ? target : best));
}

/** A target for every unit that has one, keeping any in `kept` that are still good, and the sides with a choice. */
export function chooseTargets(state: State, kept: readonly Aim[] = []): { aims: Aim[]; choosing: SideId[] } {
  const aims: Aim[] = [];
  const choosing = new Set<SideId>();
  for (const unit of state.units) {
    const targets = targetsOf(state, unit);
    if (targets.length === 0) continue;
    if (targets.length > 1) choosing.add(unit.side);
    const old = kept.find((aim) => aim.unit === unit.id && targets.some(({ id }) => id === aim.target));
    aims.push(old ?? { unit: unit.id, target: bestTarget(state, unit, targets, aims).id });
  }
  return { aims, choosing: sidesOf(state).filter((side) => choosing.has(side)) };
}

export function takeAim(state: State, side: SideId, { unit: id, target: targetId }: Aim): Decision<Event> {
  const unit = findUnit(state, id);
  const target = findUnit(state, targetId);
  if (unit?.side !== side || !isFighting(unit) || !unit.troop.missile) {
    return refuse(
      'cannot-shoot',
      'Only your own missile troops on the table can be given a target.',
      'shooting',
    );
  }
  if (!target || target.side === side || !isFighting(target)) {
    return refuse('no-such-target', 'A target must be an enemy unit on the table.', 'shooting');
  }
  const hindrance = hindranceTo(state, unit, target);
  if (hindrance) return refuse(hindrance, HINDRANCES[hindrance], 'shooting');
  const aims = [...state.aims.filter((aim) => aim.unit !== id), { unit: id, target: targetId }];
  return { events: [{ type: 'targetsChosen', aims }] };
}

export function volleyAt(state: State, target: Unit, dice: Dice): Extract<Event, { type: 'volleyShot' }> {
  const rolls = state.aims
    .filter((aim) => aim.target === target.id)
    .map((aim) => dice.handful(shotAt(state, unitOf(state, aim.unit), target)));
  const hits = rolls.reduce((sum, roll) => sum + roll.total, target.turn.hits);
  return {
    type: 'volleyShot',
    target: target.id,
    rolls,
    hits,
    by: rolls.flatMap((roll) => roll.roller ?? []),
  };
}

/** Both sides shoot at once, so no stand comes off until the last volley has been rolled. */
export function shootingLosses(state: State): Event[] {
  return state.units
    .filter((unit) => isFighting(unit) && unit.turn.hits > 0)
    .flatMap((unit) => sufferHits(state, unit, unit.turn.hits, unit.turn.shotBy));
}

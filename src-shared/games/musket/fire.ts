import type { Dice } from '../../core/dice/dice';
import type { Modifier } from '../../core/dice/roll';
import { best, total } from '../../core/totals';
import { weaken } from '../../kit/bodies/body';
import { enemiesOf, isFighting, unitOf } from '../../kit/forces';
import { isInMelee } from '../../kit/melee';
import { distanceTo, frontOf, gapBetween } from '../../space/block';
import { distance, pointFrom } from '../../space/pose';
import { seesAllRound, sighting } from '../../space/sight';
import { isSheltered } from '../../space/terrain';
import type { Recorder } from './evolve';
import { testBy } from './rolls';
import type { Aim, State, Unit, Volley } from './state';
import { scoreOf } from './troops';

export function rangeOf({ options }: State, { troop }: Unit): number {
  if (troop.arm === 'horse') return 0;
  return troop.arm === 'guns'
    ? options.gunRange
    : troop.traits.includes('rifles')
      ? options.rifleRange
      : options.musketRange;
}

/** Skirmishers hide nothing. */
export function screensFrom(state: State, viewer: Unit, target?: Unit): Unit[] {
  return state.units.filter(
    (it) => isFighting(it) && it.troop.arm !== 'skirmishers' && it.id !== viewer.id && it.id !== target?.id,
  );
}

/** All of a line, two of a column, a quarter of a square; and each gun its rate of fire. */
export function directDice({ options }: State, { troop, formation, strength }: Unit): number {
  if (troop.arm === 'guns') return strength * options.rateOfFire;
  return { line: strength, column: Math.min(2, strength), square: Math.ceil(strength / 4) }[formation];
}

/** The stands of a unit that lie under the template when it is centred on `target`. A square's all do. */
function standsUnder({ options }: State, target: Unit, unit: Unit): number {
  const radius = options.templateWidth / 2;
  if (distanceTo(unit, target) > radius) return 0;
  if (unit.formation === 'square' && unit.id === target.id) return unit.strength;
  const abreast = unit.formation === 'line' ? unit.fielded : unit.troop.arm === 'horse' ? 1 : 2;
  const deep = Math.ceil(unit.fielded / abreast);
  const under = Array.from({ length: unit.fielded }, (_, at) =>
    pointFrom(
      unit,
      (0.5 - (Math.floor(at / abreast) + 0.5) / deep) * unit.depth,
      (((at % abreast) + 0.5) / abreast - 0.5) * unit.width,
    ),
  ).filter((stand) => distance(stand, target) < radius - 0.01);
  return Math.ceil((under.length * unit.strength) / unit.fielded);
}

/** A die for each stand under it from two guns, and in proportion from more or fewer. Against a square, half as many again. */
export function templateDice(state: State, guns: Unit, target: Unit, unit: Unit): number {
  return Math.ceil(
    ((standsUnder(state, target, unit) * guns.strength) / 2) * (unit.formation === 'square' ? 1.5 : 1),
  );
}

export function saveAgainst(
  { options, table }: State,
  unit: Unit,
  target: Unit,
): { needs: number; modifiers: Modifier[] } {
  const covered = target.troop.arm === 'skirmishers' && isSheltered(table, target, unit);
  return {
    needs: unit.troop.arm === 'guns' ? options.gunSave : options.musketSave,
    modifiers: covered ? [{ reason: 'cover', add: 2 }] : [],
  };
}

export function volley(
  account: Recorder,
  unit: Unit,
  target: Unit,
  kind: Volley['kind'],
  count: number,
  dice: Dice,
): void {
  const { state } = account;
  const halved = unit.disrupted && count > 1 ? [{ reason: 'disrupted', dice: -Math.floor(count / 2) }] : [];
  const shots = dice.handful({
    ...testBy(unit, 'fire', scoreOf(unit, 'skill'), halved),
    target: target.id,
    dice: count,
  });
  const { needs, modifiers } = saveAgainst(state, unit, target);
  const saves =
    shots.total > 0 && needs - total(modifiers, ({ add = 0 }) => add) <= 6
      ? [dice.handful({ ...testBy(target, 'save', needs, modifiers), target: unit.id, dice: shots.total })]
      : [];
  const lost = Math.min(target.strength, Math.max(0, shots.total - (saves[0]?.total ?? 0)));
  account.record({
    type: 'volleyFired',
    unit: unit.id,
    target: target.id,
    kind,
    rolls: [shots, ...saves],
    hits: shots.total,
    lost,
  });
  weaken(account, target.id, lost, unit.id);
  const struck = unitOf(account.state, target.id);
  if (isFighting(struck) && !struck.disrupted && struck.turn.hits >= state.options.disruptAt)
    account.record({ type: 'unitDisrupted', unit: target.id });
}

/** A template falls on friend and foe alike. */
export function fireAsAimed(account: Recorder, { unit: id, target: at, template }: Aim, dice: Dice): void {
  const { state } = account;
  const [unit, target] = [unitOf(state, id), unitOf(state, at)];
  if (!template)
    return volley(
      account,
      unit,
      target,
      unit.troop.arm === 'guns' ? 'direct' : 'muskets',
      directDice(state, unit),
      dice,
    );
  for (const under of [
    target,
    ...state.units.filter((other) => other !== target && other !== unit && isFighting(other)),
  ]) {
    const count = templateDice(state, unit, target, under);
    if (count > 0 || under === target) volley(account, unit, under, 'template', count, dice);
  }
}

export function canSee(state: State, unit: Unit, target: Unit): boolean {
  const range = rangeOf(state, unit);
  if (distanceTo(target, unit) > range + unit.depth + unit.width / 2 || isInMelee(state, target))
    return false;
  const screens = screensFrom(state, unit, target);
  if (unit.formation !== 'square') return sighting(state.table, unit, target, range, screens) === 'seen';
  return gapBetween(unit, target) <= range && seesAllRound(state.table, unit, target, screens);
}

/** Guns that have moved do not fire, and nobody shoots into or out of a melee. */
export function mayFire(state: State, unit: Unit): boolean {
  return (
    isFighting(unit) &&
    rangeOf(state, unit) > 0 &&
    !(unit.troop.arm === 'guns' && unit.turn.origin) &&
    !isInMelee(state, unit)
  );
}

export function targetsOf(state: State, unit: Unit): Unit[] {
  return mayFire(state, unit)
    ? enemiesOf(state, unit.side).filter((enemy) => canSee(state, unit, enemy))
    : [];
}

/** Every way in which a unit could fire. */
export function aimsOf(state: State, unit: Unit): Aim[] {
  const ways = unit.troop.arm === 'guns' ? [false, true] : [false];
  return targetsOf(state, unit).flatMap(({ id }) =>
    ways.map((template) => ({ unit: unit.id, target: id, template })),
  );
}

/** The most dice on the enemy, the nearer the better, and best on one that friends are firing at, since hits add up. */
export function chooseTargets(state: State): { aims: Aim[]; choice: boolean } {
  const aims: Aim[] = [];
  let choice = false;
  for (const unit of state.units.filter(({ side }) => side === state.playing)) {
    const open = aimsOf(state, unit);
    choice ||= open.length > 1;
    const chosen = best(open, ({ target: id, template }) => {
      const target = unitOf(state, id);
      const friends =
        template &&
        state.units.some(
          (it) => it.side === unit.side && isFighting(it) && standsUnder(state, target, it) > 0,
        );
      const count = template ? templateDice(state, unit, target, target) : directDice(state, unit);
      const covered = saveAgainst(state, unit, target).modifiers.length > 0;
      return (
        count * (covered ? 0.5 : 1) -
        (friends ? 20 : 0) +
        Number(aims.some((aim) => aim.target === id)) -
        distanceTo(target, frontOf(unit)) / 8
      );
    });
    if (chosen) aims.push(chosen);
  }
  return { aims, choice };
}

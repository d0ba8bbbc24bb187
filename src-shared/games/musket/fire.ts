import type { Dice } from '../../core/dice/dice';
import type { Modifier } from '../../core/dice/roll';
import { total } from '../../core/totals';
import { weaken } from '../../kit/bodies/body';
import { isFighting, unitOf } from '../../kit/forces';
import { distanceTo } from '../../space/block';
import { distance, pointFrom } from '../../space/pose';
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

/** All of a line, two of a column, a quarter of a square; and each gun its rate of fire. */
export function directDice({ options }: State, { troop, formation, strength }: Unit): number {
  if (troop.arm === 'guns') return strength * options.rateOfFire;
  return { line: strength, column: Math.min(2, strength), square: Math.ceil(strength / 4) }[formation];
}

/** The stands of a unit that lie under the template when it is centred on `target`. A square's all do. */
export function standsUnder({ options }: State, target: Unit, unit: Unit): number {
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
  recorder: Recorder,
  unit: Unit,
  target: Unit,
  kind: Volley['kind'],
  count: number,
  dice: Dice,
): void {
  const { state } = recorder;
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
  recorder.record({
    type: 'volleyFired',
    unit: unit.id,
    target: target.id,
    kind,
    rolls: [shots, ...saves],
    hits: shots.total,
    lost,
  });
  weaken(recorder, target.id, lost, unit.id);
  const struck = unitOf(recorder.state, target.id);
  if (isFighting(struck) && !struck.disrupted && struck.turn.hits >= state.options.disruptAt)
    recorder.record({ type: 'unitDisrupted', unit: target.id });
}

/** A template falls on friend and foe alike. */
export function fireAsAimed(recorder: Recorder, { unit: id, target: at, template }: Aim, dice: Dice): void {
  const { state } = recorder;
  const [unit, target] = [unitOf(state, id), unitOf(state, at)];
  if (!template)
    return volley(
      recorder,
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
    if (count > 0 || under === target) volley(recorder, unit, under, 'template', count, dice);
  }
}

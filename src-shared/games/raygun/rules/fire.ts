import type { Dice } from '../../../core/dice/dice';
import { best } from '../../../core/totals';
import { findUnit, isFighting, unitOf } from '../../../kit/forces';
import { isInMelee } from '../../../kit/melee';
import { areWithin, gapBetween, nearestPoint } from '../../../space/block';
import { isInSight } from '../../../space/sight';
import { salvoesOf } from './attacks';
import { attack, settle } from './casualties';
import { fireWorth } from './combat-estimates';
import type { Recorder } from './evolve';
import type { Aim, Distance, State, Unit } from './state';

/** From middle to middle, or between their nearest figures. Loose troops hide nothing. */
export function sees({ table }: State, unit: Unit, target: Unit): boolean {
  if (isInSight(table, unit, target, [])) return true;
  return isInSight(table, nearestPoint(unit, target), nearestPoint(target, unit), []);
}

export function mayFire(state: State, unit: Unit): boolean {
  const running = unit.doctrine === 'sand-run' && unit.side === state.playing;
  return isFighting(unit) && unit.stunned === 0 && !running && !isInMelee(state, unit);
}

function bearsOn(state: State, unit: Unit, target: Unit, distance: Distance): boolean {
  if (target.side === unit.side || !isFighting(target)) return false;
  if (
    areWithin(unit, target, state.options.assaultRange) !== (distance === 'assault') ||
    isInMelee(state, target)
  )
    return false;
  return salvoesOf(state, unit, target, gapBetween(unit, target)).length > 0 && sees(state, unit, target);
}

/** With an enemy close by, it keeps its fire for him. */
function firesAt(state: State, unit: Unit, distance: Distance): boolean {
  return (
    mayFire(state, unit) &&
    (distance === 'assault' || !state.units.some((enemy) => bearsOn(state, unit, enemy, 'assault')))
  );
}

/** Those that it could fire at, at this distance. */
export function targetsOf(state: State, unit: Unit, distance: Distance): Unit[] {
  return firesAt(state, unit, distance)
    ? state.units.filter((enemy) => bearsOn(state, unit, enemy, distance))
    : [];
}

/** How much more pressing a target is for being within a move and a charge. */
const PRESSING = 14;

/** Each unit aims where it can do most harm, the nearer the better. In Assault Fire both sides do. */
export function chooseTargets(state: State, distance: Distance): { aims: Aim[]; choice: boolean } {
  const aims: Aim[] = [];
  let choice = false;
  for (const unit of state.units) {
    if (distance === 'shooting' && unit.side !== state.playing) continue;
    const open = targetsOf(state, unit, distance);
    choice ||= open.length > 1;
    const target =
      open.length === 1
        ? open[0]
        : best(open, (enemy) => {
            const gap = gapBetween(unit, enemy);
            return fireWorth(state, unit, enemy, gap) * (1 + PRESSING / Math.max(gap, PRESSING / 2));
          });
    if (target) aims.push({ unit: unit.id, target: target.id });
  }
  return { aims, choice };
}

export function isOpen(state: State, aim: Aim, distance: Distance): boolean {
  const unit = findUnit(state, aim.unit);
  const target = findUnit(state, aim.target);
  if (!unit || !target) return false;
  return firesAt(state, unit, distance) && bearsOn(state, unit, target, distance);
}

/** Shooting tells at once. Assault Fire waits until both sides have fired. */
export function fireAsAimed(recorder: Recorder, aim: Aim, distance: Distance, dice: Dice): void {
  const { state } = recorder;
  const [unit, target] = [unitOf(state, aim.unit), unitOf(state, aim.target)];
  if (dice.leaves({ ...aim, kind: distance === 'assault' ? 'assault fire' : 'shooting' }))
    return recorder.record({ type: 'targetsChosen', aims: state.aims.slice(1) });
  const salvoes = salvoesOf(state, unit, target, gapBetween(unit, target));
  recorder.record(attack(state, unit, target, distance, salvoes, dice));
  if (distance === 'shooting') settle(recorder, target.id);
}

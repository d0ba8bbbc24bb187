import type { Dice } from '../../../core/dice/dice';
import type { Refusal } from '../../../core/refusal';
import { refuse } from '../../../core/rules/rules';
import { inches } from '../../../core/words';
import { isFighting, unitOf } from '../../../kit/forces';
import { isInMelee } from '../../../kit/melee';
import { gapBetween } from '../../../space/block';
import { bearing } from '../../../space/pose';
import { sighting } from '../../../space/sight';
import { isSheltered } from '../../../space/terrain';
import { faceShock, tagsOf } from './courage';
import { wound } from './damage';
import type { Recorder } from './evolve';
import { missileColumn, shoot } from './missile-table';
import { ENGINE } from './profiles';
import type { State, Unit, Volley } from './state';
import {
  bodyOf,
  enemiesByRange,
  has,
  isEngine,
  isHero,
  modelsOf,
  orderOf,
  screensBetween,
  unitsInTurn,
} from './units';

/** A score of its own, or with bows its Vigor times its models. */
export function firepowerOf(unit: Unit): number {
  return unit.profile.firepower || (has(unit, 'bows') ? unit.profile.vigor * modelsOf(unit) : 0);
}

/** A hero in a regiment is hard to pick out: he counts its Vigor with his own, and it is his cover. */
export function aim(state: State, shooter: Unit, target: Unit, firepower: number): Volley {
  const body = bodyOf(state, target) ?? target;
  const screened = body.id !== target.id;
  const cover =
    screened || body.turn.warded || isSheltered(state.table, body, bodyOf(state, shooter) ?? shooter);
  const vigor = isEngine(target) ? ENGINE.asTarget : target.vigor + (screened ? body.vigor : 0);
  return { unit: shooter.id, target: target.id, firepower, vigor, cover };
}

export function shotBarred(state: State, shooter: Unit, target: Unit): { refusal: Refusal } | null {
  const barred = (code: string, message: string): { refusal: Refusal } => refuse(code, message, 'missiles');
  if (firepowerOf(shooter) === 0) return barred('no-missiles', `${shooter.name} cannot shoot.`);
  if (isInMelee(state, target)) return barred('into-melee', 'Nobody shoots into a melee.');
  const gap = gapBetween(shooter, target);
  const { heroRange } = state.options;
  if (isHero(target) && gap > heroRange)
    return barred('hero-too-far', `A hero can be picked out only within ${inches(heroRange)}.`);
  if (gap < shooter.profile.shortestRange)
    return barred(
      'too-close',
      `That is inside the shortest range, ${inches(shooter.profile.shortestRange)}.`,
    );
  if (!missileColumn(aim(state, shooter, target, firepowerOf(shooter)), state.options))
    return barred('off-the-table', `There is too little firepower to harm ${target.name}.`);
  const screens = isEngine(shooter) ? [] : screensBetween(state, shooter, target);
  const sight = sighting(state.table, shooter, target, Infinity, screens);
  if (sight === 'out-of-arc') return barred('out-of-arc', 'The target must be in the front arc.');
  return sight === 'seen' ? null : barred('out-of-sight', 'The target is out of sight.');
}

/** Whom it was told to shoot at, or else the nearest that it can. A regiment ordered to move does not shoot. */
export function targetOf(state: State, unit: Unit): Unit | undefined {
  if (!isFighting(unit) || firepowerOf(unit) === 0 || unit.broken || isInMelee(state, unit)) return undefined;
  const order = orderOf(state, unit);
  if (order && order.kind !== 'shoot' && order.kind !== 'hold') return undefined;
  const enemies = enemiesByRange(state, unit).map(({ enemy }) => enemy);
  const chosen = enemies.filter(({ id }) => order?.kind === 'shoot' && id === order.target);
  return [...chosen, ...enemies].find((enemy) => !shotBarred(state, unit, enemy));
}

export function volleysOf(state: State, shooters: readonly Unit[] = unitsInTurn(state)): Volley[] {
  const volleys: Volley[] = [];
  for (const unit of shooters) {
    const target = targetOf(state, unit);
    if (target) volleys.push(aim(state, unit, target, firepowerOf(unit)));
  }
  return volleys;
}

/** Bows, engines, spells and miracles all come here. There are no armor saves. */
export function loose(recorder: Recorder, volley: Volley, power: string | null, dice: Dice): void {
  const { state } = recorder;
  const [shooter, target] = [unitOf(state, volley.unit), unitOf(state, volley.target)];
  if (!bodyOf(state, target)) return;
  const tags = power === null ? tagsOf(shooter) : [...tagsOf(shooter), power];
  const shot = shoot(
    volley,
    state.options,
    { side: shooter.side, roller: shooter.id, target: target.id, tags },
    dice,
  );
  recorder.record({ type: 'volleyShot', power, ...volley, ...shot });
  wound(recorder, target.id, shot.damage, 'missiles', [shooter.id]);
  const away = bearing(bodyOf(state, shooter) ?? shooter, target);
  if (shot.threat) faceShock(recorder, { unit: target.id, away, by: [shooter.id] }, shot.threat, [], dice);
}

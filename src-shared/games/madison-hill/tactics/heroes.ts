import { best } from '../../../core/totals';
import { unitsOf } from '../../../kit/forces';
import { isInMelee } from '../../../kit/melee';
import { bearing } from '../../../space/pose';
import type { Order } from '../rules/actions';
import { rivalsOf } from '../rules/attacks';
import { isRegiment } from '../rules/profiles';
import type { State, Unit } from '../rules/state';
import { bodyOf, enemiesByRange, fullVigor, has, heroWith, rangeBetween } from '../rules/units';
import { spotTowards } from './candidates';
import { charge, firstThatServes, keepToTask, makeFor, onset, type Maxim, type Situation } from './doctrine';
import { damageOn } from './unit-worth';

export function isFrail(hero: Unit): boolean {
  return has(hero, 'wizard') || has(hero, 'divine') || hero.vigor <= fullVigor(hero) / 2;
}

function isAboutToFight(state: State, unit: Unit): boolean {
  return (
    isInMelee(state, unit) ||
    enemiesByRange(state, unit).some(
      ({ enemy, gap }) => gap <= 2 * (onset(state, enemy) + onset(state, unit)),
    )
  );
}

/** A hero calls out a rival whom he would cut down first. */
const challenge: Maxim = ({ state, unit }) => {
  const lead = (rival: Unit): number =>
    damageOn(state, unit, rival, false) / rival.vigor - damageOn(state, rival, unit, false) / unit.vigor;
  const rival = best(rivalsOf(state, unit), lead);
  return rival && lead(rival) > 0.1 ? { kind: 'challenge', target: rival.id } : null;
};

/** The nearest regiment that has no hero, and for a wizard one that is in no danger of a fight. */
const takeCommand: Maxim = (situation) => {
  const { state, unit } = situation;
  const led = unitsOf(state, unit.side).filter(
    (other) =>
      isRegiment(other.profile) &&
      !other.broken &&
      !heroWith(state, other) &&
      !(has(unit, 'wizard') && isAboutToFight(state, other)),
  );
  const regiment = best(led, (other) => -rangeBetween(state, unit, other));
  if (!regiment) return null;
  const near = rangeBetween(state, unit, regiment) <= unit.profile.move;
  const behind = spotTowards(regiment, regiment.facing + 180, regiment.depth / 2 + 2);
  return near ? { kind: 'join', target: regiment.id } : makeFor(situation, behind);
};

const keepClear: Maxim = (situation) => {
  const { state, unit, pace, enemies } = situation;
  const threat = enemies.find(({ enemy, gap }) => onset(state, enemy) > 0 && gap < 2 * onset(state, enemy));
  return threat ? makeFor(situation, spotTowards(unit, bearing(threat.enemy, unit), pace), false) : null;
};

/** A lone champion keeps up with the battle, a charge away from it. */
const prowl: Maxim = (situation) => {
  const { state, unit, pace, enemies } = situation;
  const prey = enemies.find(({ enemy }) => onset(state, enemy) === 0) ?? enemies[0];
  const [nearest] = enemies;
  if (!prey || !nearest) return null;
  const room = Math.min(
    pace,
    prey.gap - pace,
    nearest.gap - Math.max(state.options.heroRange, 2 * onset(state, nearest.enemy)) - 2,
  );
  return room > 1 ? makeFor(situation, spotTowards(unit, bearing(unit, prey.enemy), room), false) : null;
};

/** A wizard who is no fighter steps out of the back of a regiment that is about to be caught. */
const slipAway: Maxim = ({ state, unit, enemies }) => {
  const body = bodyOf(state, unit);
  if (!body || !has(unit, 'wizard') || unit.profile.combat < 6) return null;
  if (!enemies.some(({ enemy, gap }) => gap <= onset(state, enemy) + onset(state, body))) return null;
  return { kind: 'leave', to: spotTowards(body, body.facing + 180, body.depth / 2 + unit.profile.move - 1) };
};

/** What a hero does on his own account. The situation is seen from wherever he stands. */
export function orderForHero(situation: Situation): Order | null {
  const { unit } = situation;
  if (unit.status === 'attached') return firstThatServes(situation, [challenge, slipAway]);
  if (isFrail(unit)) return firstThatServes(situation, [challenge, takeCommand, keepClear]);
  const roves = has(unit, 'flies');
  return firstThatServes(situation, [
    challenge,
    ...(roves ? [] : [takeCommand]),
    charge,
    keepToTask,
    keepClear,
    prowl,
  ]);
}

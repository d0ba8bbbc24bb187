import type { Dice } from '../../core/dice/dice';
import type { Habit } from '../../core/rules/computer-play';
import type { SideId } from '../../core/side';
import type { Temperament } from '../../core/temperament';
import { best } from '../../core/totals';
import type { Bout, BoutAction, Gladiator, Gladiators, Square } from './bout';
import { enemyAt, openSquares, otherSide, standing, stepsBetween } from './positions';

type Blow = 'attack' | 'maneuver';

/** After this round nobody waits for the enemy to come on, or two careful fighters would never meet. */
const PATIENCE = 2;

function pointsOf(bout: Bout, side: SideId): [own: number, theirs: number] {
  return [bout.points[side] ?? 0, bout.points[otherSide(bout, side)] ?? 0];
}

/** The enemy nearest his end is the one to strike. */
function frailty({ wounds, stamina, offBalance }: Gladiator): number {
  return wounds - stamina + (offBalance ? 0.5 : 0);
}

function advance(bout: Bout, side: SideId, careful: boolean): BoutAction {
  const enemies = standing(bout, otherSide(bout, side));
  const gap = (square: Square): number => Math.min(...enemies.map(({ at }) => stepsBetween(at, square)));
  const moves = standing(bout, side).flatMap((one) => openSquares(bout, one).map((to) => ({ one, to })));
  const move = best(moves, ({ one, to }) => {
    const enemy = enemyAt(bout, one, to);
    return enemy ? 100 + frailty(enemy) : -gap(to);
  });
  const [own, theirs] = pointsOf(bout, side);
  // Whoever steps up beside an enemy with a point in hand is struck first.
  const exposed = move && gap(move.to) === 1 && theirs > 0 && (own > theirs + 1 || bout.round <= PATIENCE);
  return !move || (careful && exposed)
    ? { type: 'pass', side }
    : { type: 'move', side, fighter: move.one.id, to: move.to };
}

function fightOn(
  bout: Bout,
  side: SideId,
  careful: boolean,
  blowOf: (one: Gladiator, enemy: Gladiator) => Blow,
): BoutAction {
  const pairs = standing(bout, side).flatMap((one) => {
    const enemy = enemyAt(bout, one);
    return enemy ? [{ one, enemy }] : [];
  });
  const pair = best(pairs, ({ enemy }) => frailty(enemy));
  if (!pair) return advance(bout, side, careful);
  return { type: pair.one.flanking ? 'attack' : blowOf(pair.one, pair.enemy), side, fighter: pair.one.id };
}

export function drilled(bout: Bout, side: SideId, dice: Dice, temperament?: Temperament): BoutAction {
  const [own, theirs] = pointsOf(bout, side);
  return fightOn(bout, side, temperament !== 'bold', (one, enemy) => {
    if (bout.options.maneuver === 'automatic')
      return enemy.flanking || own > 1 || theirs === 0 ? 'maneuver' : 'attack';
    const nimble = Number(one.trait === 'net') - Number(one.heavy) - Number(enemy.trait === 'bones');
    const lean =
      bout.options.maneuver === 'opposed'
        ? nimble + Number(enemy.heavy) - Number(enemy.trait === 'net') - 0.5
        : nimble +
          Number(enemy.heavy || enemy.trait === 'scutum') -
          Number(one.trait === 'sica') -
          Number(enemy.offBalance);
    if (lean !== 0) return lean > 0 ? 'maneuver' : 'attack';
    if (temperament) return temperament === 'cunning' ? 'maneuver' : 'attack';
    return dice.pick<Blow>(['attack', 'maneuver']);
  });
}

export const HABITS: Record<string, Habit<Gladiators>> = {
  'always-attacks': {
    name: 'Always attacks',
    choose: (bout, side) => fightOn(bout, side, false, () => 'attack'),
  },
  'always-maneuvers': {
    name: 'Always maneuvers',
    choose: (bout, side) => fightOn(bout, side, false, () => 'maneuver'),
  },
};

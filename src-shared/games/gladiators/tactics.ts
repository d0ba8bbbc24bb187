import type { Reason, Tactics } from '../../core/rules/computer-play';
import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import type { Bout, BoutAction, Gladiators } from './bout';
import { enemyAt, fighterOf, otherSide, roomBehind, standing, stepsBetween } from './positions';
import { choicesOf } from './round';

/** In wounds. */
const WEIGHTS = { point: 0.26, offBalance: 0.12, flanking: 0.3, cornered: 0.04 };

function strengthOf(bout: Bout, side: SideId): number {
  return total(standing(bout, side), (one) => {
    const marks = WEIGHTS.flanking * Number(one.flanking) - WEIGHTS.offBalance * Number(one.offBalance);
    return one.stamina - one.wounds + marks - (roomBehind(bout, one) ? 0 : WEIGHTS.cornered);
  });
}

/** Points are worth a blow each, less those that it takes to get to the enemy. */
function blowsInHand(bout: Bout, side: SideId, gap: number): number {
  return Math.max(0, (bout.points[side] ?? 0) - Math.max(0, gap - 1));
}

function evaluate(bout: Bout, side: SideId): number {
  const enemy = otherSide(bout, side);
  const gap = Math.min(
    ...standing(bout, side).flatMap((one) => standing(bout, enemy).map(({ at }) => stepsBetween(at, one.at))),
  );
  const [own, theirs] = [strengthOf(bout, side), strengthOf(bout, enemy)];
  const lead = own - theirs + WEIGHTS.point * (blowsInHand(bout, side, gap) - blowsInHand(bout, enemy, gap));
  return 1 / (1 + Math.exp((-1.9 * lead) / Math.sqrt(Math.max(1, own + theirs))));
}

function explain(bout: Bout, action: BoutAction): Reason {
  if (action.type === 'pass') return { text: 'Waiting: whoever steps up beside an enemy is struck first.' };
  const fighter = fighterOf(bout, action.fighter);
  const enemy = enemyAt(bout, fighter, action.type === 'move' ? action.to : fighter.at);
  const say = (text: string): Reason => ({ text, pieces: [fighter.id], routine: true });
  if (!enemy)
    return say(
      enemyAt(bout, fighter)
        ? 'Breaking away: the ground is better there.'
        : 'Moving: it brings the first blow nearer.',
    );
  if (action.type === 'move') return say(`Moving in on ${enemy.name}: the attack comes with the move.`);
  if (action.type === 'attack')
    return say(
      `Attacking ${enemy.name}: ${fighter.flanking ? 'we have his side' : 'it needs no maneuver first, and may drive him back'}.`,
    );
  return say(
    `Maneuvering: ${enemy.flanking ? `${enemy.name} has our side` : `a blow from the side is likelier to wound ${enemy.name}`}.`,
  );
}

const tests = ['gladiators.hit'];

export const TACTICS: Tactics<Gladiators> = {
  parts: (bout, side) => [
    {
      // Walking away from the enemy only looks good to someone who cannot see him follow.
      vary: () => choicesOf(bout, side).filter((action) => action.type !== 'move' || isTowards(bout, action)),
      neglect: (plan) =>
        plan.type === 'maneuver' || (plan.type === 'attack' && bout.round % 2 === 1)
          ? { type: 'pass', side }
          : plan,
    },
  ],
  evaluate,
  isExchangeOver: (from, now) => now.phase !== 'actions' || now.round > from.round,
  isSearchOver: (from, now) => now.round > from.round + 1,
  samples: 48,
  stepsPerPart: 12_000,
  explain,
  handicaps: [
    { description: 'Rerolls 1s to hit.', tests, modifier: { reroll: 'ones' } },
    { description: '+1 to hit.', tests, modifier: { add: 1 } },
  ],
};

function isTowards(bout: Bout, { side, fighter, to }: BoutAction & { type: 'move' }): boolean {
  const { at } = fighterOf(bout, fighter);
  return standing(bout, otherSide(bout, side)).some(
    (enemy) => stepsBetween(enemy.at, to) < stepsBetween(enemy.at, at),
  );
}

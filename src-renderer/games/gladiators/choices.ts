import { chanceThat } from '@shared/core/dice/odds';
import type { HouseRule } from '@shared/core/dice/roll';
import type { SideId } from '@shared/core/side';
import { percent } from '@shared/core/words';
import type { Bout, BoutAction, Square } from '@shared/games/gladiators/bout';
import { forecast, type Mark } from '@shared/games/gladiators/forecast';
import { enemyAt, fighterOf, squareName } from '@shared/games/gladiators/positions';
import { choicesOf } from '@shared/games/gladiators/round';
import { withRulesNoted, type FighterChoice } from '../../table/arena/choice';
import type { OddsLine } from '../../table/match/odds-line';

/** `square` is where it can be clicked on the sand. */
export type BoutChoice = FighterChoice<BoutAction> & { square: Square | null; hostile: boolean };

function arrowFor(from: Square, to: Square): string {
  return to.x === from.x
    ? to.y < from.y
      ? 'arrowup'
      : 'arrowdown'
    : to.x < from.x
      ? 'arrowleft'
      : 'arrowright';
}

function choiceFor(bout: Bout, action: BoutAction, houseRules: readonly HouseRule[]): BoutChoice {
  const id = JSON.stringify(action);
  if (action.type === 'pass')
    return {
      id,
      action,
      label: 'Wait',
      headline: '',
      key: 'w',
      odds: [],
      note: 'It spends a point, and lets the enemy come to you.',
      square: null,
      hostile: false,
    };

  const fighter = fighterOf(bout, action.fighter);
  const square = action.type === 'move' ? action.to : null;
  const [beside, target] = [enemyAt(bout, fighter), enemyAt(bout, fighter, square ?? fighter.at)];
  const odds = forecast(bout, action, [fighter.id, target?.id ?? fighter.id], houseRules);
  const chance = (who: 0 | 1, what: keyof Mark): number =>
    chanceThat(odds, (marks) => marks[who]?.[what] ?? false);
  const lines = (who: 0 | 1, name: string, kinds: Partial<Record<keyof Mark, string>>): OddsLine[] =>
    Object.entries(kinds).map(([what, words]) => ({
      text: `${name} ${words}`,
      chance: chance(who, what as keyof Mark),
      good: who === 1,
    }));
  const harms = { wounded: 'is wounded', finished: 'is finished' };
  const all = [
    ...(target
      ? lines(1, target.name, { ...harms, drivenBack: 'is driven back', offBalance: 'is cornered' })
      : []),
    ...lines(0, fighter.name, { ...harms, offBalance: 'stumbles' }),
  ].filter((line) => line.chance > 0);

  const automatic = action.type === 'maneuver' && bout.options.maneuver === 'automatic';
  const labels = {
    attack: fighter.flanking ? 'Attack from the side' : 'Attack',
    maneuver: !automatic ? 'Maneuver' : beside?.flanking ? 'Turn to face him' : 'Take his side',
    move: target
      ? `Close with ${target.name}`
      : `${beside ? 'Break away' : 'Move'} to ${squareName(square ?? fighter.at)}`,
  };
  const headline = automatic
    ? 'no roll'
    : target
      ? `${percent(chance(1, 'wounded'))} to wound`
      : beside
        ? `${percent(chance(0, 'wounded'))} risk`
        : '';
  const note = automatic
    ? 'Whoever has the side attacks from it, until the other maneuvers back or they part.'
    : all.length > 0
      ? `${odds.exact ? 'Exact' : 'Sampled'}.${beside && square ? ` ${beside.name} gets a free attack first.` : ''}`
      : '';
  const key = square ? arrowFor(fighter.at, square) : action.type.charAt(0);
  return {
    id,
    action,
    label: labels[action.type],
    headline,
    key,
    odds: all,
    note,
    square,
    hostile: target !== undefined,
  };
}

/** What one fighter can do, blows first. */
export function choicesFor(
  bout: Bout,
  side: SideId,
  fighter: string,
  houseRules: readonly HouseRule[],
): BoutChoice[] {
  return choicesOf(bout, side)
    .filter((action) => action.type === 'pass' || action.fighter === fighter)
    .map((action) => withRulesNoted(houseRules, (rules) => choiceFor(bout, action, rules)))
    .sort((a, b) => Number(b.hostile) - Number(a.hostile));
}

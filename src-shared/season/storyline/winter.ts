import type { Dice } from '../../core/dice/dice';
import { best } from '../../core/totals';
import {
  withoutBlanks,
  type Member,
  type Season,
  type StablePayment,
  type Storyline,
  type Team,
} from '../season';
import { firstPrizeOf } from '../stable/market';
import { AGES, DYNASTY, isDynasty, MOST_DRIVERS, WORST_RATING } from '../stable/rules';
import { inDenarii, standingsOf } from '../standings';

/** In first prizes: what every team begins its first season with, and the grant to the team that came last. */
export const [FIRST_FUNDS, GRANT] = [0.5, 1.5];
/** On a d6. */
export const LURED_ON = 3;

export interface Winter {
  members: Member[];
  /** The savings that are kept, and the grants. */
  dealings: StablePayment[];
  champions: string[];
  news: Storyline['winter'][number][];
}

function d6(dice: Dice, name: string): number {
  return dice.roll({ name, side: null, roller: null }).total;
}

export function funds(team: string, amount: number): StablePayment {
  return { team, what: 'brought-forward', member: null, amount, round: 0 };
}

function worthOf({ rating, experience }: Member): number {
  return 1000 * rating + experience;
}

function ageing(
  members: readonly Member[],
  teams: readonly Team[],
  news: Winter['news'],
  dice: Dice,
): Member[] {
  return members.flatMap((member): Member[] => {
    if (member.age === undefined) return [member];
    const { team, name, rating } = member;
    const age = member.age + 1;
    if (age >= AGES.retiringFrom && d6(dice, 'storyline.retirement') <= age - AGES.retiringFrom + 1) {
      const teamName = teams.find(({ id }) => id === team)?.name;
      news.push({ team, text: `${name} of ${teamName} has hung up his whip, at ${age}.` });
      return [];
    }
    if (age < AGES.fadingFrom || rating <= 0) return [{ ...member, age }];
    news.push({ team, text: `At ${age}, ${name} is no longer the driver that he was.` });
    return [{ ...member, age, rating: 0 }];
  });
}

/** The last team tries for the champions' best driver, if he is better than its own. */
function poaching(members: Member[], from: Team, to: Team, news: Winter['news'], dice: Dice): Member[] {
  const driversOf = ({ id }: Team): Member[] =>
    members.filter(({ team, role }) => team === id && role === 'driver');
  const [star, own] = [best(driversOf(from), worthOf), driversOf(to)];
  if (!star || own.length >= MOST_DRIVERS || own.some((it) => worthOf(it) >= worthOf(star))) return members;
  if (d6(dice, 'storyline.poaching') < LURED_ON) return members;
  news.push({
    team: to.id,
    text: `${to.name} has hired ${star.name} away from ${from.name}, the champions.`,
  });
  const moved = withoutBlanks({
    ...star,
    team: to.id,
    chosen: true,
    grudge: star.grudge === to.id ? undefined : star.grudge,
  });
  return members.map((member) =>
    member === star ? moved : member.team === to.id ? { ...member, chosen: false } : member,
  );
}

/** A dynasty begins again with colts and an old car. Everyone else's colts have grown up. */
function restocking(members: readonly Member[], dynasty: Team | undefined): Member[] {
  return members.map((member) => {
    if (member.team === dynasty?.id && member.role !== 'driver')
      return { ...member, rating: WORST_RATING, damaged: false };
    if (member.team === dynasty?.id) return { ...member, rating: Math.min(0, member.rating) };
    return member.role === 'horses' ? { ...member, rating: 0 } : member;
  });
}

/** What the winter of a storyline does to those who stay on, besides the usual upkeep. */
export function winterAfter(
  last: Season,
  wintered: readonly Member[],
  savings: readonly StablePayment[],
  dice: Dice,
): Winter {
  const table = standingsOf(last).map(({ team }) => team);
  const ranked = table.filter(({ left }) => !left);
  const champions = [...(last.storyline?.champions ?? []), ...table.slice(0, 1).map(({ id }) => id)].slice(
    -DYNASTY.seasons,
  );
  const [first, lowest] = [ranked[0], ranked.at(-1)];
  if (!first || !lowest || first === lowest)
    return { members: [...wintered], dealings: [...savings], champions, news: [] };
  const grants = ranked.map(({ id }, at) =>
    funds(id, Math.round((GRANT * firstPrizeOf(last) * at) / (ranked.length - 1))),
  );
  // Champions who have left take their title and their drivers with them.
  const isDefending = first === table[0];
  const news = isDefending
    ? [{ team: first.id, text: `${first.name} has the title of ${last.name} to defend.` }]
    : [];
  const dynasty = ranked.find(({ id }) => isDynasty(champions, id));
  if (dynasty)
    news.push({
      team: dynasty.id,
      text: `The emperor is tired of seeing ${dynasty.name} win, and has seized its stable and its money. It must race all season with colts and an old car.`,
    });
  const aged = ageing(restocking(wintered, dynasty), ranked, news, dice);
  const members = isDefending ? poaching(aged, first, lowest, news, dice) : aged;
  if (lowest !== dynasty)
    news.push({
      team: lowest.id,
      text: `The aediles want a contest, and have granted ${lowest.name} ${inDenarii(grants.at(-1)?.amount ?? 0)}${ranked.length > 2 ? ', and the teams above it less' : ''}.`,
    });
  const dealings = [...savings, ...grants].filter(({ team, amount }) => amount !== 0 && team !== dynasty?.id);
  return { members, dealings, champions, news };
}

import type { Dice } from '../../core/dice/dice';
import { HUMAN } from '../../core/match/record';
import { Refused } from '../../core/refusal';
import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import { requireIdle } from '../calendar';
import {
  currentRound,
  DEFAULT_PURSE,
  isRun,
  isUnderWay,
  teamOf,
  type Member,
  type Season,
  type Purchase,
} from '../season';
import { denarii } from '../standings';
import { driverFor, stableAt, stableOf, treasuryOf } from './condition';
import { BEST_RATING, isDynasty, MOST_DRIVERS, PRICES } from './rules';
import { newMember, withCharacters } from './stock';

export interface StableOffer {
  what: Purchase;
  /** Null when hiring. */
  member: string | null;
  price: number;
}

/** The season's average first prize, which sets the scale of all its money. */
export function firstPrizeOf({ races }: Pick<Season, 'races'>): number {
  return total(races, ({ purse }) => purse[0] ?? 0) / races.length || (DEFAULT_PURSE[0] ?? 0);
}

function priceOf(season: Season, item: keyof typeof PRICES): number {
  return Math.max(1, Math.round(PRICES[item] * firstPrizeOf(season)));
}

/** What a team could buy now, whether or not it has the money. */
export function offersFor(
  season: Season,
  team: SideId,
  stable: readonly Member[] = stableOf(season, team),
): StableOffer[] {
  const own = stable.filter((member) => member.team === team);
  const offers = own.flatMap(({ id, role, rating, damaged }): StableOffer[] => {
    if (damaged) return [{ what: 'repair', member: id, price: priceOf(season, 'repair') }];
    return rating < BEST_RATING && !isDynasty(season.storyline?.champions, team)
      ? [{ what: 'improve', member: id, price: priceOf(season, role) }]
      : [];
  });
  const room = own.filter(({ role }) => role === 'driver').length < MOST_DRIVERS;
  return room ? [...offers, { what: 'hire', member: null, price: priceOf(season, 'hire') }] : offers;
}

function requireOpenStable(season: Season): void {
  if (!season.stable) throw new Refused('no-stable', 'This season is run without stables.');
  for (const race of season.races) requireIdle(race, 'changing a stable');
}

export function buy(season: Season, team: SideId, what: Purchase, member: string | null, dice: Dice): Season {
  const { name } = teamOf(season, team);
  requireOpenStable(season);
  const offer = offersFor(season, team).find((known) => known.what === what && known.member === member);
  if (!offer) throw new Refused('not-on-offer', `That is not on offer to ${name}.`);
  const treasury = treasuryOf(season, team);
  if (treasury < offer.price) {
    throw new Refused('too-dear', `That costs ${offer.price} denarii, and ${name} has ${denarii(treasury)}.`);
  }
  const hired = what === 'hire' ? [newMember(team, 'driver', season.members, dice)] : [];
  const dealing = {
    team,
    what,
    member: hired[0]?.id ?? member,
    amount: -offer.price,
    round: currentRound(season),
  };
  return withCharacters(
    { ...season, members: [...season.members, ...hired], dealings: [...season.dealings, dealing] },
    dice,
  );
}

function memberOf(members: readonly Member[], id: string): Member {
  const member = members.find((known) => known.id === id);
  if (member) return member;
  throw new Refused('unknown-member', 'That driver, team of horses or car is not in this season.');
}

export function renameMember(season: Season, id: string, name: string): Season {
  const renamed = { ...memberOf(season.members, id), name };
  return { ...season, members: season.members.map((member) => (member.id === id ? renamed : member)) };
}

export function chooseDriver(season: Season, id: string): Season {
  requireOpenStable(season);
  const { team, name, role, outFor } = memberOf(stableAt(season), id);
  if (role !== 'driver') throw new Refused('not-a-driver', `${name} is not a driver.`);
  if (outFor > 0) throw new Refused('driver-out', `${name} is injured, and cannot be entered.`);
  const members = season.members.map((member) =>
    member.team === team ? { ...member, chosen: member.id === id } : member,
  );
  return { ...season, members };
}

/** A computer team mends what is broken, then saves for horses while that can still pay, and else improves the rest. */
function wishOf(season: Season, team: SideId): StableOffer | undefined {
  const stable = stableOf(season, team);
  const treasury = treasuryOf(season, team);
  const offers = offersFor(season, team, stable);
  const toRun = season.races.filter((race) => !isRun(race)).length;
  const driver = driverFor(stable, team);
  const improving = (role: Member['role']): StableOffer | undefined =>
    offers.find(({ what, member }) => what === 'improve' && memberOf(stable, member ?? '').role === role);
  const horses = toRun >= 2 ? improving('horses') : undefined;
  const saving = horses !== undefined && toRun >= 4 && treasury >= horses.price / 2;
  const wishes = [
    offers.find(({ what }) => what === 'repair'),
    driver ? undefined : offers.find(({ what }) => what === 'hire'),
    horses,
    ...(saving ? [] : [offers.find(({ member }) => member === driver?.id), improving('car')]),
  ];
  return wishes.find((offer) => offer && offer.price <= treasury);
}

/** The computer's teams do their shopping, as they do between races. */
export function computersSpend(from: Season, dice: Dice): Season {
  if (!from.stable || from.races.every(isRun) || from.races.some(isUnderWay)) return from;
  let season = from;
  for (const { id } of from.teams.filter((team) => team.player !== HUMAN && !team.left)) {
    for (let wish = wishOf(season, id); wish; wish = wishOf(season, id))
      season = buy(season, id, wish.what, wish.member, dice);
  }
  return season;
}

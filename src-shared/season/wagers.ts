import { Refused } from '../core/refusal';
import type { SideId } from '../core/side';
import { total } from '../core/totals';
import { tidy } from './scoring';
import {
  hasBegun,
  isEntered,
  isRun,
  raceOf,
  teamOf,
  withRace,
  type CalendarRace,
  type Season,
  type Wager,
} from './season';
import { inDenarii, started } from './standings';

/** What there is to wager with in each season. It is no team's money. */
export const FIRST_STAKE = 100;
/** The share of a fair payout that the bookmaker gives. */
export const PAID_OUT = 0.9;
const ODDS = { shortest: 1.1, longest: 50 };
const MOST_WAGERS = 20;

/** What a denarius comes back as, for a team with this chance of winning. */
export function oddsAt(chance: number): number {
  return Math.min(ODDS.longest, Math.max(ODDS.shortest, Math.floor((10 * PAID_OUT) / chance) / 10));
}

/** Null until the race has been run. A dead heat divides the payout, and a team that does not start returns the stake. */
export function payoutOf(race: CalendarRace, { team, stake, odds }: Wager): number | null {
  if (!isRun(race)) return null;
  const result = race.results.find((it) => it.team === team);
  if (result ? !started(result) : race.absent.includes(team)) return stake;
  const winners = race.results.filter(({ place }) => place === 1);
  return result?.place === 1 ? tidy((stake * odds) / winners.length) : 0;
}

/** It follows from the results, so a correction settles the wagers afresh. */
export function moneyToWager(season: Season): number {
  const gain = (race: CalendarRace): number =>
    total(race.wagers ?? [], (it) => (payoutOf(race, it) ?? 0) - it.stake);
  return tidy(FIRST_STAKE + total(season.races, gain));
}

function requireOpenBook(race: CalendarRace): void {
  if (hasBegun(race)) throw new Refused('book-closed', `${race.name} has begun, so its wagers stand.`);
}

export function placeWager(season: Season, id: number, wager: Wager): Season {
  const [race, team, money] = [raceOf(season, id), teamOf(season, wager.team), moneyToWager(season)];
  const { wagers = [] } = race;
  requireOpenBook(race);
  if (!isEntered(team, race))
    throw new Refused('not-entered', `${team.name} is not entered for ${race.name}.`);
  if (wager.stake > money)
    throw new Refused('too-dear', `There is only ${inDenarii(Math.max(0, money))} left to wager.`);
  if (wagers.length >= MOST_WAGERS)
    throw new Refused('too-many-wagers', `A race takes at most ${MOST_WAGERS} wagers.`);
  return withRace(season, id, { wagers: [...wagers, wager] });
}

export function withdrawWagers(season: Season, id: number, team: SideId): Season {
  const race = raceOf(season, id);
  requireOpenBook(race);
  const wagers = race.wagers?.filter((wager) => wager.team !== team);
  return withRace(season, id, { wagers: wagers?.length ? wagers : undefined });
}

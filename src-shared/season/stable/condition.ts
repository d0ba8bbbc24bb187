import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import { RATINGS, type Entrant, type Rating } from '../../kit/racing';
import { effectOf, totalEffect, type Incident } from '../event-cards';
import { earnings, tidy } from '../scoring';
import { isRun, WRECK, type CalendarRace, type Member, type Season, type Team } from '../season';
import { BEST_RATING, EXPERIENCE, WORST_RATING } from './rules';

/**
 * Every member as he stands after `round` races of the calendar. It is worked out from results and purchases each
 * time, so correcting a result also corrects the injuries, damage and experience that came of it.
 */
export function stableAt(season: Season, round: number = season.races.length): Member[] {
  const members = season.members.map((member) => ({ ...member }));
  for (let done = 0; done <= round; done++) {
    const race = season.races[done - 1];
    if (race && season.storyline) for (const member of members) updateGrudge(member, race);
    if (race && isRun(race)) for (const member of members) afterRace(member, race);
    for (const dealing of season.dealings) {
      const member = dealing.round === done ? members.find(({ id }) => id === dealing.member) : undefined;
      if (member && dealing.what === 'improve') improve(member);
      if (member && dealing.what === 'repair') member.damaged = false;
    }
  }
  const hiredLater = season.dealings.filter((dealing) => dealing.what === 'hire' && dealing.round > round);
  return members.filter(({ id }) => !hiredLater.some(({ member }) => member === id));
}

/** One team's members as they stand today. */
export function stableOf(season: Season, team: SideId): Member[] {
  return stableAt({ ...season, members: season.members.filter((member) => member.team === team) });
}

function improve(member: Member): void {
  member.rating = Math.min(BEST_RATING, member.rating + 1);
}

/** A driver holds a grudge against the last team to cross him, until he has wrecked it. */
function updateGrudge(member: Member, { incidents = [], results }: CalendarRace): void {
  if (member.role !== 'driver') return;
  for (const incident of incidents)
    if (incident.rival === member.team && effectOf(incident)?.grudge) member.grudge = incident.team;
  const own = results.find(({ driver }) => driver === member.id);
  if (!own) return;
  if (results.some(({ team, wreckedBy }) => team === member.grudge && wreckedBy === member.team))
    delete member.grudge;
  if (own.wreckedBy) member.grudge = own.wreckedBy;
}

function afterRace(member: Member, race: CalendarRace): void {
  const result = race.results.find(({ team }) => team === member.team);
  if (member.role === 'car' && result?.remark === WRECK) member.damaged = true;
  if (member.role !== 'driver') return;
  member.outFor = Math.max(0, member.outFor - 1);
  if (result?.driver !== member.id) return;
  const before = Math.floor(member.experience / EXPERIENCE.toImprove);
  member.experience += EXPERIENCE.start + (result.place === 1 ? EXPERIENCE.win : 0);
  if (Math.floor(member.experience / EXPERIENCE.toImprove) > before) improve(member);
  member.outFor = result.injury;
}

/** The chosen driver if he is fit, else the best who is. With none, a stable hand drives. */
export function driverFor(stable: readonly Member[], team: SideId): Member | undefined {
  const fit = stable.filter(
    (member) => member.team === team && member.role === 'driver' && member.outFor === 0,
  );
  return fit.sort(
    (a, b) => Number(b.chosen) - Number(a.chosen) || b.rating - a.rating || b.experience - a.experience,
  )[0];
}

export function effectiveRating({ rating, damaged }: Member): number {
  return Math.max(WORST_RATING, rating - Number(damaged));
}

export function entrantFor(
  { id, name, colour, emblem }: Team,
  stable: readonly Member[],
  incidents?: readonly Incident[],
): Entrant {
  const own = stable.filter((member) => member.team === id);
  if (own.length === 0) return { id, name, colour, emblem };
  const driver = driverFor(own, id);
  const rated = (role: Rating): number =>
    own.filter((member) => member.role === role).map(effectiveRating)[0] ?? 0;
  const ratings = { horses: rated('horses'), driver: driver?.rating ?? WORST_RATING, car: rated('car') };
  for (const role of RATINGS)
    ratings[role] = Math.min(
      BEST_RATING,
      Math.max(WORST_RATING, ratings[role] + totalEffect(incidents, id, role)),
    );
  return { id, name, colour, emblem, ratings, driverName: driver?.name ?? 'A stable hand' };
}

/**
 * Winnings, bonuses, the money of events and money brought forward, less purchases. A corrected result can leave a team in debt.
 * Low-point scores are not money, so only the purses pay then.
 */
export function treasuryOf(season: Season, team: SideId): number {
  const won = total(season.races, ({ purse, results, incidents }) => {
    const at = results.findIndex((result) => result.team === team);
    return (
      totalEffect(incidents, team, 'money') +
      (earnings(purse, results)[at] ?? 0) +
      (season.lowPoint ? 0 : (results[at]?.bonus ?? 0))
    );
  });
  const rest = [...(season.lowPoint ? [] : season.adjustments), ...season.dealings].filter(
    (row) => row.team === team,
  );
  return tidy(rest.reduce((sum, { amount }) => sum + amount, won));
}

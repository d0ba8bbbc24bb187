import type { SideId } from '../core/side';
import { total } from '../core/totals';
import { isEntered, type CalendarRace } from './season';
import { compareScores, copyOf, credit, earnings, type Score, type Standing } from './standings';

// Where a lower place pays more, a team can take it only if others finish ahead, and they are paid too.

/** Finishing orders tried for one team. Past this it is given the benefit of the doubt. */
const BUDGET = 20_000;

export function paysLowerPlaceMore({ purse }: CalendarRace): boolean {
  return purse.some((prize, at) => prize > (purse[at - 1] ?? prize));
}

/** The best-paid place in a field of this size, and the highest of any that pay alike. */
export function bestPlace({ purse }: CalendarRace, field: number): number {
  const prizes = purse.slice(0, field);
  return prizes.indexOf(Math.max(...prizes)) + 1 || 1;
}

function* groupsOf<T>(items: readonly T[], size: number): Generator<T[]> {
  if (size === 0) yield [];
  for (let at = 0; size > 0 && at + size <= items.length; at++)
    for (const rest of groupsOf(items.slice(at + 1), size - 1)) yield [items[at] as T, ...rest];
}

type Order = { team: SideId; place: number }[];

/** Every way for a team and so many rivals to finish with none behind it, dead heats included. */
function* ordersOf(
  own: SideId,
  rivals: readonly SideId[],
  count: number,
  place: number = 1,
): Generator<Order> {
  for (let size = 1; size <= count; size++)
    for (const group of groupsOf(rivals, size)) {
      const others = rivals.filter((team) => !group.includes(team));
      for (const rest of ordersOf(own, others, count - size, place + size))
        yield [...group.map((team) => ({ team, place })), ...rest];
    }
  for (const group of groupsOf(rivals, count)) yield [...group, own].map((team) => ({ team, place }));
}

/** Whether any run of results leaves a team first, if only jointly. */
export function canRankFirst(
  own: Standing,
  all: readonly Standing[],
  toRun: readonly CalendarRace[],
): boolean {
  const { id } = own.team;
  const races = toRun
    .filter((race) => isEntered(own.team, race))
    .map((race) => {
      const rivals = all
        .filter(({ team }) => team.id !== id && isEntered(team, race))
        .map(({ team }) => team.id);
      const best = bestPlace(race, rivals.length + 1);
      return { purse: race.purse, rivals, best, most: race.purse[best - 1] ?? 0 };
    });
  const failed = new Set<string>();
  let tried = 0;

  function search(scores: ReadonlyMap<SideId, Score>, done: number): boolean {
    const ours = scores.get(id) ?? own;
    const race = races[done];
    if (!race) return [...scores.values()].every((score) => compareScores(score, ours) >= 0);
    const reach = ours.points + total(races.slice(done), ({ most }) => most);
    if ([...scores.values()].some(({ points }) => points > reach + 1e-6)) return false;
    const key = JSON.stringify([done, ...[...scores.values()].map(({ points, places }) => [points, places])]);
    if (failed.has(key)) return false;
    const weakest = race.rivals.toSorted((a, b) => compareScores(scores.get(b) ?? own, scores.get(a) ?? own));
    for (let ahead = race.best - 1; ahead >= 0; ahead--)
      for (const order of ordersOf(id, weakest, ahead)) {
        if ((tried += 1 + scores.size / 20) > BUDGET) return true;
        const after = new Map(scores);
        earnings(race.purse, order).forEach((points, at) => {
          const { team = id, place = null } = order[at] ?? {};
          const score = copyOf(scores.get(team) ?? own);
          credit(score, points, place);
          after.set(team, score);
        });
        if (search(after, done + 1)) return true;
      }
    failed.add(key);
    return false;
  }
  return search(new Map(all.map((standing) => [standing.team.id, standing])), 0);
}

/** The two scores after the races have gone as well for the rival, and as badly for the team, as they can. */
export function worstCase(
  own: Standing,
  rival: Standing,
  races: readonly { race: CalendarRace; field: number }[],
): [ours: Score, theirs: Score] {
  const [ours, theirs] = [copyOf(own), copyOf(rival)];
  for (const { race, field } of races) {
    const { purse } = race;
    const place = bestPlace(race, field - Number(isEntered(own.team, race)));
    // The last place can be had only with the team itself ahead, in the place that pays least.
    const above = purse.slice(0, field - 1);
    const cheapest = above.lastIndexOf(Math.min(...above)) + 1;
    const gainIfLast = (purse[field - 1] ?? 0) - (purse[cheapest - 1] ?? 0);
    const comesLast = gainIfLast > (purse[place - 1] ?? 0);
    if (comesLast) credit(ours, purse[cheapest - 1] ?? 0, cheapest);
    credit(theirs, purse[(comesLast ? field : place) - 1] ?? 0, comesLast ? field : place);
  }
  return [ours, theirs];
}

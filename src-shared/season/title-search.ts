import type { SideId } from '../core/side';
import { total } from '../core/totals';
import { bestAfter, worstAfter, type RaceToRun } from './prospects';
import { blankScore, compareScores, credited, earnings, tidy, type Score } from './scoring';
import type { Standing } from './standings';

// Where a lower place pays more, a team can take it only if others finish ahead, and they are paid too.

/** Finishing orders tried for one team. Past this it is given the benefit of the doubt. */
const BUDGET = 20_000;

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

function keyOf(done: number, scores: Iterable<Score>): string {
  return JSON.stringify([
    done,
    ...[...scores].map(({ merit, places, counting }) => [merit, places, counting]),
  ]);
}

/** Whether any run of results leaves a team first, if only jointly. */
export function canRankFirst(own: Standing, all: readonly Standing[], toRun: readonly RaceToRun[]): boolean {
  const { id } = own.team;
  const failed = new Set<string>();
  let tried = 0;

  function* ordersIn(
    { entered, prizes, bestPlace }: RaceToRun,
    scores: ReadonlyMap<SideId, Score>,
  ): Generator<Order> {
    if (!entered.has(id)) return yield [];
    const weakest = [...entered]
      .filter((team) => team !== id)
      .sort((a, b) => compareScores(scores.get(b) ?? own, scores.get(a) ?? own));
    for (let ahead = bestPlace - 1; ahead >= 0; ahead--) yield* ordersOf(id, weakest, ahead);
    // Where scores are dropped, a wide dead heat may give a better placing at no cost.
    const paid = own.counting ? prizes.findLastIndex(Boolean) : 0;
    for (let ahead = bestPlace; ahead <= paid; ahead++) yield* ordersOf(id, weakest, ahead);
  }

  function search(scores: ReadonlyMap<SideId, Score>, done: number): boolean {
    const ours = scores.get(id) ?? own;
    const race = toRun[done];
    if (!race) return [...scores.values()].every((score) => compareScores(score, ours) >= 0);
    const reach = bestAfter(ours, id, toRun.slice(done)).merit;
    if ([...scores.values()].some(({ merit }) => tidy(merit - reach) > 0)) return false;
    if (failed.size > 0 && failed.has(keyOf(done, scores.values()))) return false;
    for (const order of ordersIn(race, scores)) {
      if ((tried += 1 + scores.size / 20) > BUDGET) return true;
      const earned = earnings(race.prizes, order);
      const after = [...scores].map(([team, score]): [SideId, Score] => {
        const at = order.findIndex((placed) => placed.team === team);
        // A purse pays nothing for no place, which matters only if that pushes out a score below 0.
        if (at < 0 && (score.counting?.merits.at(-1) ?? 0) >= 0) return [team, score];
        const merit = at < 0 ? race.unplaced : (earned[at] ?? 0) + (team === id ? race.bonus : 0);
        return [team, credited(score, merit, order[at]?.place ?? null)];
      });
      if (search(new Map(after), done + 1)) return true;
    }
    failed.add(keyOf(done, scores.values()));
    return false;
  }
  return search(new Map(all.map((standing) => [standing.team.id, standing])), 0);
}

interface Finish {
  merit: number;
  place: number | null;
}

/** Each place down to `lowest`, alone and in every dead heat, less those that a place as high pays better than. */
function finishesDownTo(prizes: readonly number[], lowest: number): Finish[] {
  const worthwhile: Finish[] = [];
  for (let place = 1; place <= lowest; place++) {
    let [sum, merit] = [0, -Infinity];
    for (let last = place; last <= lowest; last++)
      merit = Math.max(merit, (sum += prizes[last - 1] ?? 0) / (last - place + 1));
    if (merit > (worthwhile.at(-1)?.merit ?? -Infinity)) worthwhile.push({ merit, place });
  }
  return worthwhile;
}

/** The ways in which a race could go well for a rival and badly for a team. */
function setbacksIn(race: RaceToRun, own: SideId, rival: SideId): { ours: Finish; theirs: Finish }[] {
  const { entered, prizes, unplaced, bonus } = race;
  const nothing = { merit: unplaced, place: null };
  if (!entered.has(rival)) return [{ ours: nothing, theirs: nothing }];
  const ways = finishesDownTo(prizes, prizes.length - Number(entered.has(own))).map((theirs) => ({
    ours: nothing as Finish,
    theirs,
  }));
  // The last place can be had only if the team itself finishes too, either ahead of the rival or level with him.
  if (entered.has(own) && (prizes.at(-1) ?? 0) > Math.min(...prizes))
    for (let place = 1; place <= prizes.length; place++) {
      const share = (from: number, to: number): number =>
        total(prizes.slice(from - 1, to), Number) / (to - from + 1);
      const theirs = { merit: share(place, prizes.length), place };
      if (place < prizes.length) ways.push({ ours: theirs, theirs });
      for (let ahead = 1; ahead < place; ahead++)
        for (let last = ahead; last < place; last++)
          ways.push({ ours: { merit: share(ahead, last), place: ahead }, theirs });
    }
  return ways.map(({ ours, theirs }) => ({ ours, theirs: { ...theirs, merit: theirs.merit + bonus } }));
}

/** Whether any run of results takes a rival past a team or, with `orLevel`, level with it. */
export function canBeCaught(
  own: Standing,
  rival: Standing,
  toRun: readonly RaceToRun[],
  orLevel: boolean,
): boolean {
  const catches = (theirs: Score, ours: Score): boolean =>
    orLevel ? compareScores(theirs, ours) <= 0 : compareScores(theirs, ours) < 0;
  const scoreOf = ({ merit, place }: Finish): Score => credited(blankScore(), merit, place);
  const failed = new Set<string>();
  let tried = 0;

  function search(from: Score, against: Score, start: number): boolean {
    let [ours, theirs] = [from, against];
    for (const [at, race] of toRun.slice(start).entries()) {
      const done = start + at;
      // The worse for the team, the earlier: what one way gives the rival and the other the team is set against the reverse.
      const ways = setbacksIn(race, own.team.id, rival.team.id).sort((a, b) =>
        compareScores(
          credited(scoreOf(a.theirs), b.ours.merit, b.ours.place),
          credited(scoreOf(b.theirs), a.ours.merit, a.ours.place),
        ),
      );
      const after = (way: (typeof ways)[number]): [Score, Score] => [
        credited(ours, way.ours.merit, way.ours.place),
        credited(theirs, way.theirs.merit, way.theirs.place),
      ];
      const [worst] = ways;
      // If every race counts, each can be taken at its worst, whatever happens in the others.
      if (worst && (!own.counting || ways.length === 1)) {
        [ours, theirs] = after(worst);
        continue;
      }
      const [left, key] = [toRun.slice(done), keyOf(done, [ours, theirs])];
      const reach = bestAfter(theirs, rival.team.id, left).merit;
      if (failed.has(key) || tidy(reach - worstAfter(ours, left).merit) < 0) return false;
      failed.add(key);
      return ways.some((way) => ++tried > BUDGET || search(...after(way), done + 1));
    }
    return catches(theirs, ours);
  }
  return search(own, rival, 0);
}

import { counted, listed, ordinal } from '../core/words';
import { creditBest, worstAfter, type Prospect, type RaceToRun } from './prospects';
import { compareScores, copyOf, credit, credited, tidy, type Score } from './scoring';
import type { Regulations } from './season';
import { denarii } from './standings';

/** Gives what a team still in the hunt has to do, in words. */
export function needsOf(
  { lowPoint }: Regulations,
  all: readonly Prospect[],
  toRun: readonly RaceToRun[],
): (own: Prospect, threats: readonly Prospect[]) => string {
  const winsToBeSure = winCounter(toRun);
  return (own, threats) => {
    const [last] = own.races;
    if (!last)
      return `Has no races left, and must hope that ${listed(threats.map(({ now }) => now.team.name))} fall short.`;
    if (toRun.length === 1 && !last.paysLowerPlaceMore) return lastRaceNeeds(own, threats, last);

    const races = counted(own.races.length, 'race');
    const offer = lowPoint
      ? `${races} to come`
      : `${denarii(own.best.merit - own.now.merit)} on offer in ${races}`;
    const [first, second] = all;
    const other = (own === first ? second : first)?.now ?? own.now;
    const lead = tidy(own.now.merit - other.merit);
    const gap =
      lead < 0
        ? `Must make up ${denarii(-lead)} on ${other.team.name}`
        : lead > 0
          ? `Leads by ${denarii(lead)}`
          : 'Has no lead';
    const wins = winsToBeSure(own, threats);
    if (wins === null) return `${gap}, with ${offer}, and needs others to falter.`;
    if (lead < 0 && wins === own.races.length) return `${gap}, with ${offer}.`;
    const run =
      wins === 1
        ? 'the next race'
        : wins === own.races.length
          ? wins === 2
            ? 'both'
            : 'them all'
          : `the next ${wins}`;
    return `${gap}, with ${offer}. Winning ${run} would settle it.`;
  };
}

/** Counts the wins in a row that would put a team out of reach on points, even with a rival second in each. */
function winCounter(
  toRun: readonly RaceToRun[],
): (own: Prospect, threats: readonly Prospect[]) => number | null {
  const seconds = new Map(toRun.map((race) => [race, Math.max(race.unplaced, ...race.prizes.slice(1))]));
  // Teams that are entered for the same races deny a rival alike, so each reach is worked out once.
  const reaches = new Map<string, number>();

  function reachOf({ now }: Prospect, won: ReadonlySet<RaceToRun>): number {
    const score = copyOf(now);
    for (const race of toRun)
      if (won.has(race) && race.entered.has(now.team.id))
        credit(score, (seconds.get(race) ?? 0) + race.bonus, null);
      else creditBest(score, now.team.id, race);
    return score.merit;
  }

  return (own, threats) => {
    const missed = toRun.flatMap(({ entered }, at) => (entered.has(own.now.team.id) ? [] : [at])).join();
    function isEnough(wins: number): boolean {
      const won = new Set(own.races.slice(0, wins));
      const ours = worstAfter(
        own.now,
        toRun.filter((race) => !won.has(race)),
      );
      for (const { prizes } of won) credit(ours, prizes[0] ?? 0, null);
      return threats.every((rival) => {
        const key = `${rival.now.team.id} ${wins} ${missed}`;
        const reach = reaches.get(key) ?? reachOf(rival, won);
        reaches.set(key, reach);
        return tidy(ours.merit - reach) > 0;
      });
    }
    let [tooFew, enough] = [0, own.races.length];
    if (!isEnough(enough)) return null;
    while (enough - tooFew > 1) {
      const wins = Math.floor((tooFew + enough) / 2);
      if (isEnough(wins)) enough = wins;
      else tooFew = wins;
    }
    return enough;
  };
}

function finishing(score: Score, race: RaceToRun, place: number | null, bonus: number): Score {
  return credited(score, (race.prizes[(place ?? 0) - 1] ?? race.unplaced) + bonus, place);
}

/** The best place that a rival may take, or null if he must not finish. `level` leaves it to countback. */
interface Limit {
  name: string;
  best: number | null;
  level: boolean;
}

const ON_COUNTBACK = ', perhaps on countback';

function limitsInWords(limits: readonly Limit[]): string {
  const terms = [...Map.groupBy(limits, ({ best }) => best)].map(([best, rivals]) => {
    const [fails, does, is] = rivals.length > 1 ? ['fail', 'do', 'are'] : ['fails', 'does', 'is'];
    const limit =
      best === null
        ? `${fails} to finish`
        : best === 2
          ? `${does} not win`
          : `${is} ${ordinal(best)} or worse`;
    return `${listed(rivals.map(({ name }) => name))} ${limit}`;
  });
  return listed(terms) + (limits.some(({ level }) => level) ? ON_COUNTBACK : '');
}

const MOST_CASES = 3;

/**
 * For each place that the team could take, how low its rivals must then finish. Dead heats are left out.
 * With `sharing`, a rival may end level with it on points and on countback. The bonus is its own, or else each rival's.
 */
function waysToTitle(
  own: Prospect,
  threats: readonly Prospect[],
  race: RaceToRun,
  { sharing, hasBonus }: { sharing: boolean; hasBonus: boolean },
): string[] {
  const field = race.prizes.length;
  const rivalAt = ({ now, races }: Prospect, place: number | null): Score =>
    finishing(now, race, place, hasBonus || races.length === 0 ? 0 : race.bonus);
  const spoils = (rival: Score, ours: Score): boolean =>
    sharing ? compareScores(rival, ours) < 0 : compareScores(rival, ours) <= 0;
  const places = Array.from({ length: field }, (_, index) => index + 1);
  const cases: { from: number; to: number; terms: string }[] = [];
  for (const place of places) {
    const ours = finishing(own.now, race, place, hasBonus ? race.bonus : 0);
    if (threats.some((rival) => spoils(rivalAt(rival, null), ours))) break;
    const limits = threats.flatMap((rival): Limit[] => {
      const { now, races } = rival;
      const open = races.length > 0 ? places.filter((other) => other !== place) : [];
      const worstFatal = open.findLast((other) => spoils(rivalAt(rival, other), ours));
      if (worstFatal === undefined) return [];
      const best = open.find((other) => other > worstFatal) ?? null;
      const level = !sharing && tidy(rivalAt(rival, best).merit - ours.merit) === 0;
      return [{ name: now.team.name, best: worstFatal === 1 && best !== null ? 2 : best, level }];
    });
    const terms = limitsInWords(limits);
    const previous = cases.at(-1);
    if (previous?.terms === terms) previous.to = place;
    else cases.push({ from: place, to: place, terms });
  }
  return cases.slice(0, MOST_CASES).map(({ from, to, terms }) => {
    const finish =
      to === 1
        ? 'a win'
        : from === to
          ? ordinal(to)
          : to === field
            ? 'any finish'
            : `${ordinal(to)} or better`;
    return terms ? `${finish} if ${terms}` : finish;
  });
}

function lastRaceNeeds(own: Prospect, threats: readonly Prospect[], race: RaceToRun): string {
  const inWords = (hasBonus: boolean): string => {
    const alone = waysToTitle(own, threats, race, { sharing: false, hasBonus });
    const plain = alone.map((way) => way.replace(ON_COUNTBACK, ''));
    const shared = waysToTitle(own, threats, race, { sharing: true, hasBonus }).filter(
      (way) => !plain.includes(way),
    );
    if (alone.length === 0)
      return shared.length > 0 ? `Can only share the title, with ${shared.join('; or ')}.` : '';
    const also = shared.length > 0 ? ` Has at least a share of it with ${shared.join('; or ')}.` : '';
    return `Takes the title with ${alone.join('; or ')}.${also}`;
  };
  const regardless = inWords(false);
  if (race.bonus === 0) return regardless;
  return regardless.startsWith('Takes')
    ? `${regardless} That holds whoever has the bonus.`
    : `Depends on who has the bonus. With it: ${inWords(true)}`;
}

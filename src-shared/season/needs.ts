import { counted, listed, ordinal } from '../core/words';
import { isEntered, type CalendarRace } from './season';
import { compareScores, copyOf, credit, denarii, tidy, type Score, type Standing } from './standings';
import { paysLowerPlaceMore } from './title-search';

/** What a team still in the hunt has to do, in words. */
export function needsOf(
  own: Prospect,
  threats: readonly Prospect[],
  all: readonly Prospect[],
  toRun: readonly CalendarRace[],
): string {
  const [last] = own.races;
  if (!last)
    return `Has no races left, and must hope that ${listed(threats.map(({ now }) => now.team.name))} fall short.`;
  if (toRun.length === 1 && !paysLowerPlaceMore(last.race))
    return lastRaceNeeds(own, threats, last.race, last.field);

  const offer = `${denarii(own.best.points - own.now.points)} on offer in ${counted(own.races.length, 'race')}`;
  const [first, second] = all;
  const other = (own === first ? second : first)?.now ?? own.now;
  const lead = tidy(own.now.points - other.points);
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
}

/** The wins in a row that would put a team out of reach on denarii, even with a rival second in each. */
function winsToBeSure(own: Prospect, threats: readonly Prospect[]): number | null {
  const reach = new Map(threats.map((rival) => [rival.now.team, rival.best.points]));
  let points = own.now.points;
  for (const [index, { race, field }] of own.races.entries()) {
    const [first = 0, ...others] = race.purse.slice(0, field);
    const denied = Math.max(first, ...others) - Math.max(0, ...others);
    points += first;
    for (const [team, most] of reach) if (isEntered(team, race)) reach.set(team, most - denied);
    if ([...reach.values()].every((most) => tidy(points - most) > 0)) return index + 1;
  }
  return null;
}

function finishing(score: Score, race: CalendarRace, place: number | null): Score {
  const after = copyOf(score);
  credit(after, place === null ? 0 : (race.purse[place - 1] ?? 0), place);
  return after;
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
 * With `sharing`, a rival may end level with it on denarii and on countback.
 */
function waysToTitle(
  own: Prospect,
  threats: readonly Prospect[],
  race: CalendarRace,
  field: number,
  sharing: boolean,
): string[] {
  const spoils = (rival: Score, ours: Score): boolean =>
    sharing ? compareScores(rival, ours) < 0 : compareScores(rival, ours) <= 0;
  const places = Array.from({ length: field }, (_, index) => index + 1);
  const cases: { from: number; to: number; terms: string }[] = [];
  for (const place of places) {
    const ours = finishing(own.now, race, place);
    if (threats.some(({ now }) => spoils(now, ours))) break;
    const limits = threats.flatMap(({ now, races }): Limit[] => {
      const open = races.length > 0 ? places.filter((other) => other !== place) : [];
      const worstFatal = open.findLast((other) => spoils(finishing(now, race, other), ours));
      if (worstFatal === undefined) return [];
      const best = open.find((other) => other > worstFatal) ?? null;
      const level = !sharing && tidy(finishing(now, race, best).points - ours.points) === 0;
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

function lastRaceNeeds(
  own: Prospect,
  threats: readonly Prospect[],
  race: CalendarRace,
  field: number,
): string {
  const alone = waysToTitle(own, threats, race, field, false);
  const plain = alone.map((way) => way.replace(ON_COUNTBACK, ''));
  const shared = waysToTitle(own, threats, race, field, true).filter((way) => !plain.includes(way));
  if (alone.length === 0) return `Can only share the title, with ${shared.join('; or ')}.`;
  const also = shared.length > 0 ? ` Has at least a share of it with ${shared.join('; or ')}.` : '';
  return `Takes the title with ${alone.join('; or ')}.${also}`;
}

export interface Prospect {
  now: Standing;
  /** After taking the best-paid place in every race left to it. */
  best: Score;
  races: { race: CalendarRace; field: number }[];
}

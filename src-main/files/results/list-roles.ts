import { readNumber } from '@shared/core/numbers';
import { listed } from '@shared/core/words';
import { filledCells } from '../sheets/sheet';
import { PRIZES, readPlace, readPoints } from './places';
import type { Survey } from './survey';
import { DATE_ROLES } from './written';

/** The first column that names a race is joined by any that tells two races apart, as Heat does within a Round. */
function assignRace(survey: Survey): void {
  const count = (columns: number[]): number => new Set(survey.keys(columns)).size;
  const named = survey.free('race', 'round', 'heat').filter((column) => survey.cells(column).some(Boolean));
  const byUser = survey.has('race');
  for (const column of named) {
    const chosen = survey.with('race');
    const parts =
      survey.senses[column]?.meaning === 'race' || byUser
        ? survey.repeats([...chosen, column]) < survey.repeats(chosen)
        : count([...chosen, column]) > count(chosen);
    if (chosen.length === 0 || parts) survey.assign('race', column);
  }
  const hasTitles = survey.allRows.some((row) => filledCells(row) === 1);
  if (survey.has('race') || survey.repeats(survey.with(...DATE_ROLES)) === 0) return;
  const inBlocks = (column: number): boolean =>
    survey.keys([column]).filter((key, at, all) => key !== all[at - 1]).length === count([column]);
  const unnamed = survey.unknown().find((column) => inBlocks(column) && survey.repeats([column]) === 0);
  if (unnamed !== undefined) survey.assume('race', unnamed);
  else if (!hasTitles)
    survey.ask(
      'the header has no Race column, yet teams are listed more than once. Give a column the role race',
    );
}

function assignPlace(survey: Survey): void {
  if (survey.has('place')) return;
  const places = (column: number): number => survey.sample(column).filter(readPlace).length;
  const named = survey.free('place', 'rank');
  const [likeliest = -1] = named;
  const twin = named.find((it) => it !== likeliest && survey.headings[it] === survey.headings[likeliest]);
  if (twin !== undefined)
    survey.ask(`there are two columns called ${survey.headings[twin]}. Give one the role ignore`);
  // A Result column may hold times, beside a Rank that holds the places.
  survey.assign(
    'place',
    named.find((column) => places(column) >= survey.sample(column).length / 2) ?? named[0],
  );
  if (named.length > 0 || survey.has('points') || survey.free('points', 'total').length > 0) return;
  const [only, ...others] = survey
    .unknown()
    .filter(
      (column) =>
        survey.holdsResults(column) && survey.sample(column).some((it) => readPlace(it)?.place === 1),
    );
  if (only !== undefined && others.length === 0) return survey.assume('place', only);
  const could = only === undefined ? [] : [only, ...others].map((column) => `"${survey.headings[column]}"`);
  survey.ask(
    `the header has no Place column${could.length > 0 ? `. Give ${listed(could, 'or')} the role place` : ''}`,
  );
}

/** What each place was given, race by race. */
function payments(survey: Survey, column: number): { place: number; points: number }[][] {
  const [keys, [placeColumn = -1]] = [survey.keys(survey.with('race', ...DATE_ROLES)), survey.with('place')];
  const paid = survey.rows.flatMap(({ cells }, at) => {
    const [place, points] = [readPlace(cells[placeColumn] ?? '')?.place, readPoints(cells[column] ?? '')];
    return place && points !== null ? [{ race: keys[at], place, points }] : [];
  });
  return [...Map.groupBy(paid, ({ race }) => race).values()].map((race) =>
    race.sort((a, b) => a.place - b.place),
  );
}

/** A team's figure never falls, and somewhere the winner has less than a team behind him, or more than all before. */
function isRunningTotal(survey: Survey, column: number): boolean {
  const [teams, last] = [survey.keys(survey.with('team')), new Map<string | undefined, number>()];
  const rises = survey.rows.every(({ cells }, at) => {
    const [before = 0, now] = [last.get(teams[at]), readPoints(cells[column] ?? '')];
    if (now !== null) last.set(teams[at], now);
    return now === null || now >= before;
  });
  const races = payments(survey, column);
  const upset = races.some(([first, ...rest]) => rest.some(({ points }) => points > (first?.points ?? 0)));
  const grows = races.every(
    ([first], at) => at === 0 || (first?.points ?? 0) > (races[at - 1]?.[0]?.points ?? 0),
  );
  return (
    rises &&
    races.length > 1 &&
    (upset || (grows && (races.length > 2 || survey.senses[column]?.meaning === 'total')))
  );
}

function assignPoints(survey: Survey): void {
  const [purse] = survey.free('purse');
  const listsPrizes = purse !== undefined && survey.sample(purse).some((cell) => PRIZES.test(cell));
  if (listsPrizes) survey.assignFirst('purse', [purse]);
  const [column] = survey
    .free('points', 'total', 'purse')
    .filter((it) => survey.sample(it).some((cell) => /\d/.test(cell)));
  if (column !== undefined && !survey.has('points')) {
    const races = survey.has('purse') ? [] : payments(survey, column).filter((race) => race.length > 1);
    const heading = survey.headings[column] ?? '';
    const firstPrizes = new Set(races.map(([first]) => first?.points));
    if (races.length > 0 && races.every((race) => (race[0]?.points ?? 0) < (race.at(-1)?.points ?? 0))) {
      survey.assign('ignore', column);
      survey.notes.push(
        `The column "${heading}" gives the winner least, so it is passed over, and the places are scored. If the lowest total should win, choose low-point scoring.`,
      );
    } else if (!survey.has('purse') && isRunningTotal(survey, column)) survey.assign('total', column);
    // A game's own score only settles the places.
    else survey.assign(/^score/i.test(heading) && firstPrizes.size > 1 ? 'ignore' : 'points', column);
  }
  survey.assignFirst(
    'total',
    survey.free('total').filter((it) => survey.holdsResults(it)),
  );
}

/** Beside a column of times, a penalty is in seconds. */
export function assignAdjustments(survey: Survey): void {
  const amounts = (column: number): boolean => {
    const cells = survey.sample(column);
    if (cells.length === 0 || cells.some((cell) => readNumber(cell) !== null)) return true;
    survey.notes.push(`The column "${survey.headings[column]}" holds no numbers, so it is passed over.`);
    return false;
  };
  survey.assign('bonus', ...survey.free('bonus').filter(amounts));
  if (survey.free('time').length === 0) survey.assign('penalty', ...survey.free('penalty').filter(amounts));
  if (survey.has('bonus', 'penalty')) survey.assignFirst('reason', survey.free('reason'));
}

function refuseSeveralSeasons(survey: Survey): void {
  const [[season], races] = [survey.free('season'), survey.with('race')];
  if (season === undefined || survey.repeats([...races, season]) === survey.repeats(races)) return;
  survey.ask(
    `the column "${survey.headings[season]}" shows more than one season. Keep the rows of one, or give it the role race to count them all together`,
  );
}

/** A row for each team in each race. */
export function assignList(survey: Survey): void {
  assignRace(survey);
  assignPlace(survey);
  assignPoints(survey);
  assignAdjustments(survey);
  survey.assignFirst('status', survey.free('status'));
  refuseSeveralSeasons(survey);
}

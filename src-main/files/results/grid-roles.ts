import { total } from '@shared/core/totals';
import { placeClash } from '@shared/season/running/results';
import { isTotal } from '../sheets/sheet';
import { kindOfRow } from './grid-rows';
import { splitHeading } from './headings';
import { assignAdjustments } from './list-roles';
import { holdsResult, isAbsence, readPlace, readPoints, type Placing } from './places';
import type { Survey } from './survey';
import { DATE_ROLES } from './written';

function placings(cells: readonly string[]): (Placing | null)[] {
  return cells.filter((cell) => !isAbsence(cell)).map(readPlace);
}

/** Somebody won, and no two places overlap. */
export function isRaceOfPlaces(cells: readonly string[]): boolean {
  const all = placings(cells);
  return all.some((it) => it?.place === 1) && all.every((it) => it !== null) && !placeClash(all);
}

function isRaceWithoutTies(cells: readonly string[]): boolean {
  const places = placings(cells).flatMap((it) => it?.place ?? []);
  return isRaceOfPlaces(cells) && new Set(places).size === places.length && places.length > 1;
}

function figures(cells: readonly string[]): number[] {
  return cells.flatMap((cell) => readPoints(cell) ?? []);
}

function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) < 0.06;
}

/** What people count at the end of a team's row. */
const SUMMARIES: ((row: Placing[]) => number)[] = [
  ...[1, 2, 3].map((place) => (row: Placing[]) => row.filter((it) => it.place === place).length),
  ...[3, 5, 10, Infinity].map(
    (worst) => (row: Placing[]) => row.filter(({ place }) => place && place <= worst).length,
  ),
  (row) => row.length,
  (row) => row.filter(({ place }) => place === null).length,
  (row) => total(row, ({ place }) => place ?? 0) / row.filter(({ place }) => place).length,
];

function summarises(survey: Survey, column: number, races: readonly number[]): boolean {
  const rows = survey.rows.map(({ cells }) => ({
    stated: readPoints(cells[column] || '0') ?? NaN,
    placed: placings(races.map((race) => cells[race] ?? '')).filter((it) => it !== null),
  }));
  return SUMMARIES.some((count) => rows.every(({ stated, placed }) => isNear(stated, count(placed) || 0)));
}

/** Whether most rows add up to the column, with or without the scores that are in brackets. */
function addsUp(survey: Survey, column: number, races: readonly number[]): boolean {
  const agreeing = survey.rows.filter(({ cells }) => {
    const [row, stated] = [races.map((race) => cells[race] ?? ''), readPoints(cells[column] ?? '')];
    const sums = [row, row.filter((cell) => !/^[([]/.test(cell))].map((it) =>
      total(figures(it), (figure) => figure),
    );
    return stated !== null && sums.some((sum) => isNear(sum, stated));
  });
  return races.length > 1 && agreeing.length > survey.rows.length / 2;
}

/** Unknown columns that hold results, or are empty like a race still to come. */
function candidates(survey: Survey): number[] {
  return survey
    .unknown()
    .filter(
      (it) => survey.headings[it] && (survey.sample(it).length === 0 || survey.sample(it).some(holdsResult)),
    )
    .filter((it) => !survey.holdsWords(it) || survey.sample(it).some((cell) => readPlace(cell)?.place));
}

function keepEntries(survey: Survey, labels: number[]): void {
  const { headings, rows } = survey;
  const results = [...survey.with('place', 'points'), ...candidates(survey)];
  const frame = { headings, rows, labels, results, rank: survey.with('rank')[0] };
  const kinds = rows.map((row) => kindOfRow(frame, row));
  const end = kinds.includes('header') ? kinds.indexOf('header') : rows.length;
  survey.rows = rows.filter(
    ({ cells }, at) => at < end && kinds[at] === 'entry' && labels.some((it) => cells[it]),
  );
}

/** A row for each team with its races across, rather than a row for each result. */
export function isGrid(survey: Survey): boolean {
  if (survey.with('place').some((column) => !survey.given.has(column))) return true;
  const filled = candidates(survey).filter((column) => survey.sample(column).length > 0);
  const races = filled.filter((column) => isRaceWithoutTies(survey.cells(column)));
  const [[place], [named]] = [survey.free('place', 'rank'), survey.free('race', 'round', 'heat')];
  if (survey.has('race'))
    return (
      survey.repeats() === 0 &&
      survey.with('race').every((it) => survey.distinct(it) > 1 && survey.holdsResults(it))
    );
  if (named !== undefined) return races.length > 1 && survey.repeats() === 0 && survey.distinct(named) > 1;
  const hasResults = place !== undefined || survey.has('place', 'points') || survey.free('points').length > 0;
  if (survey.repeats() > (hasResults && filled.length < 2 ? 0 : survey.rows.length / 3)) return false;
  if (
    survey.with('place', 'points').length > 1 ||
    candidates(survey).some((it) => splitHeading(survey.headings[it] ?? '').holds)
  )
    return true;
  if (survey.with('place').some((it) => survey.senses[it])) return false;
  if (place === undefined) return true;
  const ofOneRace =
    survey.free('time', 'status').length > 0 || survey.headings.some((it) => /^laps$|grid/i.test(it));
  if (ofOneRace) return races.length > 1;
  if (filled.length === 1)
    return races.length === 1 && survey.keys(races).join() === survey.keys([place]).join();
  return filled.length > 1 || survey.free('count').length > 0 || candidates(survey).length > 1;
}

/** Races pay the same top prize, which is more than any place in so small a field. */
function lookLikePoints(races: readonly string[][]): boolean {
  const run = races.filter((cells) => figures(cells).some((figure) => figure > 0));
  const tops = run.map((cells) => figures(cells).reduce((top, figure) => Math.max(top, figure)));
  const fitting = run.filter(isRaceOfPlaces).length;
  const beyondField = tops.every((top, at) => top > (run[at]?.length ?? 0) + 1);
  return run.length > 1 && beyondField && (fitting < run.length / 2 || new Set(tops).size <= run.length / 2);
}

const PLACES_OR_POINTS = 'Give one of its columns the role place or points';

function askIfNobodyWins(survey: Survey, races: readonly string[][]): void {
  if (races.length > 0 && !races.some((cells) => placings(cells).some((it) => it?.place === 1)))
    survey.ask(`no race has a winner, so the grid could hold points and not places. ${PLACES_OR_POINTS}`);
}

/** A total that is the sum of its row is of points if the highest is on top, and of places if the lowest is. */
function placesOrPoints(survey: Survey, columns: readonly number[]): 'place' | 'points' {
  const races = columns
    .map((column) => survey.cells(column))
    .filter((cells) => cells.some((it) => !isAbsence(it)));
  const sum = survey.with('total').findLast((column) => addsUp(survey, column, columns));
  const [rank] = survey.with('rank');
  const rows = survey.rows.toSorted(
    (a, b) =>
      (readPlace(a.cells[rank ?? -1] ?? '')?.place ?? 999) -
      (readPlace(b.cells[rank ?? -1] ?? '')?.place ?? 999),
  );
  const sums = rows.map(({ cells }) =>
    total(figures((sum === undefined ? columns : [sum]).map((it) => cells[it] ?? '')), (it) => it),
  );
  const steps = sums.slice(1).map((next, at) => Math.sign(next - (sums[at] ?? 0)));
  const [falls, rises] = [steps.filter((it) => it < 0).length, steps.filter((it) => it > 0).length];
  const ordinals = races.some((cells) =>
    cells.some((cell) => readPoints(cell) === null && readPlace(cell)?.place),
  );
  if (ordinals) return 'place';
  if (sum !== undefined) {
    if (falls > 3 * rises) return 'points';
    if (rises > 3 * falls && races.some(isRaceOfPlaces)) return 'place';
    if (!races.every(isRaceOfPlaces) || lookLikePoints(races)) return 'points';
    survey.ask(
      `the grid could hold places or points, since its rows add up to "${survey.headings[sum]}" and are in no order. ${PLACES_OR_POINTS}`,
    );
    return 'place';
  }
  const complete = races.every((cells) => figures(cells).length === cells.length && !cells.some(isAbsence));
  if (lookLikePoints(races)) {
    const all = figures(races.flat());
    if (all.filter(Number.isInteger).length < all.length / 2)
      survey.ask(
        'the grid could hold times and not points, since most of its figures have fractions. If the highest wins, give one of its columns the role points',
      );
    return 'points';
  }
  if (rank !== undefined && !survey.has('total') && complete && falls > 0 && rises === 0)
    survey.ask(`the grid could hold points, since the highest figures are ranked first. ${PLACES_OR_POINTS}`);
  askIfNobodyWins(survey, races);
  return 'place';
}

/** Leaves out what stands before the names or after the total, and what only counts up the races before it. */
function raceColumns(survey: Survey): number[] {
  const [team = 0] = survey.with('team');
  const all = candidates(survey);
  const after = all.filter((column) => column > team);
  const end = survey.with('total').find((column) => after.some((it) => it < column)) ?? Infinity;
  const races: number[] = [];
  for (const column of after.length > 1 ? after : all) {
    const isPlain = isRaceWithoutTies(survey.cells(column));
    const counts = !isPlain && races.length > 1 && survey.sample(column).length > 0;
    if (counts && !survey.has('total') && addsUp(survey, column, races)) survey.assign('total', column);
    else if (column < end && !(counts && summarises(survey, column, races))) races.push(column);
    else if (column > end && isPlain)
      survey.ask(
        `the column "${survey.headings[column]}" stands after the total, but could be a race. Give it the role place or ignore`,
      );
  }
  return races;
}

/** Among races, a column whose every figure is beyond the size of the field is something else. */
function isOutlier(survey: Survey, column: number, among: readonly number[]): boolean {
  const all = figures(survey.sample(column));
  return (
    all.length > 0 &&
    all.every((figure) => figure > survey.rows.length) &&
    among.filter((it) => isRaceOfPlaces(survey.cells(it))).length >= among.length / 2
  );
}

/** Beside "Ostia Pts", a column such as "Ostia Grid" says more of that race, and is not another. */
function assignNamedRaces(survey: Survey): void {
  const columns = candidates(survey).map((column) => ({
    column,
    ...splitHeading(survey.headings[column] ?? ''),
  }));
  const named = new Set(columns.flatMap(({ race, holds }) => (holds ? [race] : [])));
  const details = columns.filter(
    ({ race, holds }) =>
      !holds &&
      !named.has(race) &&
      [...race.matchAll(/[ _]/g)].some(({ index }) => named.has(race.slice(0, index))),
  );
  for (const { column, holds } of columns) if (holds) survey.assign(holds, column);
  survey.assign('ignore', ...details.map(({ column }) => column));
  if (details[0])
    survey.notes.push(
      `Columns such as "${details[0].race}" are taken for details of a race, and are passed over.`,
    );
}

export function assignGridByTeams(survey: Survey): void {
  const priced = survey.with('place').some((column) => !survey.given.has(column));
  survey.assign('ignore', ...survey.with(...DATE_ROLES));
  survey.assignFirst('rank', survey.free('rank', 'place'));
  keepEntries(survey, survey.with('team'));
  survey.assign(
    'total',
    ...survey.free('total', 'points').filter((column) => survey.sample(column).length > 0),
  );
  assignAdjustments(survey);
  assignNamedRaces(survey);
  const races = raceColumns(survey);
  const said = [...survey.given].filter(
    ([, role]) => role === 'place' || role === 'points' || role === 'race',
  );
  for (const [column, role] of said)
    if (role === 'race') races.push(column);
    else if (role === 'points' && races.length > 1 && isOutlier(survey, column, races))
      survey.assign('total', column);
  // What the user says of one race holds for them all.
  const [told] = said
    .flatMap(([column]) => survey.roles[column] ?? [])
    .filter((role) => role === 'place' || role === 'points');
  const role = told ?? (priced ? 'place' : placesOrPoints(survey, races));
  const odd = role === 'place' && !priced && races.find((column) => isOutlier(survey, column, races));
  if (typeof odd === 'number')
    survey.ask(
      `the column "${survey.headings[odd]}" does not look like a race. Give it the role place, total or ignore`,
    );
  survey.assign(role, ...races);
  if (!survey.has('place', 'points', 'total'))
    survey.ask('the header has no Place column, nor a column for each race');
}

/** A row for each race, and a column for each team or for each place. */
export function assignGridByRaces(survey: Survey): void {
  survey.assignFirst('race', survey.free('race', 'round', 'heat'));
  survey.assignFirst('purse', survey.free('purse'));
  if (survey.has('finisher')) return;
  const footer = survey.rows.slice(-1).find(({ cells }) => isTotal(cells.find(Boolean) ?? ''));
  keepEntries(survey, survey.with('race', ...DATE_ROLES));
  survey.rows = survey.rows.filter((row) => row !== footer);
  const teams = candidates(survey);
  const races = survey.rows.map(({ cells }) => teams.map((column) => cells[column] ?? ''));
  const [told] = [...survey.given.values()].filter((role) => role === 'place' || role === 'points');
  const role = told ?? (lookLikePoints(races) ? 'points' : 'place');
  survey.assign(role, ...teams);
  if (survey.with('place', 'points').length === 0)
    return survey.ask('the header has no Team column, nor a column for each team');
  if (told || role === 'points') return;
  const isSum = (column: number): boolean =>
    isNear(
      total(figures(survey.cells(column)), (it) => it),
      readPoints(footer?.cells[column] ?? '') ?? NaN,
    );
  if (teams.every(isSum) && /points|pts|denarii/i.test(footer?.cells.find(Boolean) ?? ''))
    survey.ask(
      `the grid could hold places or points, since its columns add up to the totals. ${PLACES_OR_POINTS}`,
    );
  askIfNobodyWins(survey, races);
}

import { listed } from '@shared/core/words';
import { columnOf, headingKey, type Row } from './sheets/sheet';

/** Where a file has two of a kind, the earlier in the list is used. */
const HEADINGS = {
  race: ['race', 'racename', 'grandprix', 'event', 'round', 'raceno', 'racenumber', 'meeting', 'heat'],
  team: [
    'team',
    'teamname',
    'driver',
    'drivername',
    'name',
    'faction',
    'chariot',
    'charioteer',
    'entrant',
    'player',
  ],
  place: [
    'place',
    'position',
    'pos',
    'finish',
    'result',
    'placing',
    'finishingposition',
    'finishposition',
    'rank',
  ],
};

/** Columns of a grid, and rows at its foot, that sum it up and are no race or team. */
const SUMMARY =
  /^((grand|sub)?totals?(points|pts|denarii)?|sum|points|pts|denarii|score|wins|rank|pos|position|place|no|notes?|comments?|average|avg)$/;

export function isSummary(cell: string): boolean {
  return SUMMARY.test(headingKey(cell)) || cell === '#';
}

export type Layout =
  | { kind: 'list'; race: number; team: number; place: number; purse: number; twice: string | null }
  /** Each row is a team and each of `columns` a race; or, when `rowsAre` races, the other way about. */
  | { kind: 'grid'; rowsAre: 'teams' | 'races'; label: number; columns: number[] }
  | { kind: 'incomplete'; missing: string };

/** What a row would mean as the header, or null if it is not one. */
export function layoutOf({ cells }: Row): Layout | null {
  const keys = cells.map(headingKey);
  const find = (headings: string[]): number => columnOf(keys, headings);
  const [race, team, place] = [find(HEADINGS.race), find(HEADINGS.team), find(HEADINGS.place)];
  if (race >= 0 && team >= 0 && place >= 0) {
    const twice = [race, team, place].find((index) => keys.lastIndexOf(keys[index] ?? '') !== index);
    return {
      kind: 'list',
      race,
      team,
      place,
      purse: keys.indexOf('purse'),
      twice: twice === undefined ? null : (cells[twice] ?? null),
    };
  }

  const label = Math.max(race, team);
  const isLabel = (key: string): boolean =>
    HEADINGS.team.includes(key) || HEADINGS.race.includes(key) || key === 'date';
  const columns = cells.flatMap((cell, index) =>
    index !== label && cell && !isSummary(cell) && !isLabel(keys[index] ?? '') ? [index] : [],
  );
  const named = [race, team, place].filter((index) => index >= 0).length;
  // A grid may have a rank column too, so Place makes a list only when no race columns follow.
  if (named === 2 && (place < 0 || columns.length < 2)) {
    const missing = Object.entries({ Race: race, Team: team, Place: place }).flatMap(([name, index]) =>
      index < 0 ? [name] : [],
    );
    return { kind: 'incomplete', missing: listed(missing) };
  }
  if (label >= 0 && columns.length > 0)
    return { kind: 'grid', rowsAre: team >= 0 ? 'teams' : 'races', label, columns };
  const [first = 0] = columns;
  return columns.length > 1 && first > 0 && !cells[first - 1]
    ? { kind: 'grid', rowsAre: 'teams', label: first - 1, columns }
    : null;
}

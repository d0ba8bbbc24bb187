import type { RosterRole } from '@shared/api/imports';
import { total } from '@shared/core/totals';
import type { ForeignUnit, StatLine } from '@shared/kit/foreign-unit';
import { checkedForeignRoster, MOST_UNITS, type ReadRoster } from '@shared/rosters/foreign-roster';
import { isSectionName, passedOver, withoutPoints } from '@shared/rosters/plain-list';
import { requireNoSpill, rolesByHeading, type Columns } from '../sheets/header';
import { faultAt, filledCells, isTotal, stemOf } from '../sheets/sheet';
import { modelsIn, pointsIn } from './columns';

function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}

/** Reads a row to a unit. A row with only a Profile adds one to the unit above. */
export function rosterIn(fileName: string, table: Columns<RosterRole>): ReadRoster {
  const { roles, rows, row: top } = table;
  requireNoSpill(fileName, table, rows);
  const labels = [...top.cells.entries()].filter(([column]) => roles[column] === 'stat');
  const priceRole = roles.includes('points') ? 'points' : 'points-each';
  const [units, headings, unpriced]: [ForeignUnit[], string[], string[]] = [[], [], []];
  let statedPoints: number | null = null;
  let gameSystem = '';

  for (const [at, row] of rows.entries()) {
    const { line, cells } = row;
    const cell = (role: RosterRole, joint: string = ' '): string =>
      cells.filter((it, column) => it && roles[column] === role).join(joint);
    const [name, written] = [cell('unit'), cell(priceRole)];
    const price = pointsIn(written);
    if (price === null)
      throw faultAt(
        fileName,
        line,
        `"${written.slice(0, 40)}" is not a number of points. Write it as 1200 or 12.5`,
      );
    gameSystem ||= cell('game').slice(0, 200);
    const label = name || (cells.find(Boolean) ?? '');
    const isLast = at === rows.length - 1;
    // A unit that is called Total has models, and other rows after it.
    const isUnit =
      cell('profile') ||
      (name &&
        !isLast &&
        cell('models') &&
        !/^sub/i.test(name) &&
        Number(cell('models')) !== total(units, (it) => it.models));
    if (
      !isUnit &&
      (isTotal(label.replace(/^army /i, '')) || (isLast && !name && written && units.length > 0))
    ) {
      if (written && !/^sub/i.test(label)) statedPoints = price;
      continue;
    }
    const stats = labels
      .filter(([column]) => cells[column])
      .slice(0, 100)
      .map(([column, heading]) => ({
        label: heading.slice(0, 120),
        value: (cells[column] ?? '').slice(0, 2000),
      }));
    const profiles: StatLine[] =
      stats.length > 0 || cell('profile')
        ? [{ name: (cell('profile') || name).slice(0, 200), type: cell('profile-type').slice(0, 200), stats }]
        : [];
    if (!name) {
      const above = units.at(-1);
      if (cell('models') || written) throw faultAt(fileName, line, 'the unit has no name');
      if (above && cell('profile') && above.profiles.length < 200) above.profiles.push(...profiles);
      continue;
    }
    const isBare = filledCells(row) === 1;
    if (isBare && !isLast && isSectionName(name)) {
      headings.push(name);
      continue;
    }
    const models = modelsIn(cell('models') || '1');
    if (models === null)
      throw faultAt(fileName, line, `"${cell('models')}" is not a number of models for ${name.slice(0, 60)}`);
    if (name.length > 200) throw faultAt(fileName, line, 'a name can have at most 200 characters');
    if (units.length === MOST_UNITS)
      throw faultAt(fileName, line, `a roster can have at most ${MOST_UNITS} units`);
    const likelyModels = isBare || !roles.includes('models') ? models : modelsIn(cell('likely-models'));
    const keywords = cell('keywords', ';')
      .split(';', 500)
      .map((word) => word.trim().slice(0, 200))
      .filter(Boolean);
    // A bare name has a warning of its own, about its models.
    if (!written && !isBare) unpriced.push(name);
    const points = priceRole === 'points' ? price : rounded(price * models);
    units.push({ name, models, points, ...(likelyModels !== null && { likelyModels }), profiles, keywords });
  }
  if (units.length === 0) throw faultAt(fileName, top.line, 'there are no units under the header');
  const points = rounded(total(units, (unit) => unit.points));
  const each =
    priceRole === 'points'
      ? []
      : [`"${top.cells[roles.indexOf(priceRole)]}" is read as the points of one model.`];
  return {
    name: stemOf(fileName) || 'Roster',
    roster: checkedForeignRoster({ gameSystem, points, statedPoints, units }),
    columns: rolesByHeading(table),
    notes: [...each, ...passedOver(headings), ...withoutPoints(points > 0 ? unpriced : [])],
  };
}

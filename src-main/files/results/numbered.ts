import { readNumber } from '@shared/core/numbers';
import type { Header } from '../sheets/header';
import { tidyCell, type Row } from '../sheets/sheet';

/** "1. Red", "2nd Blue - 18 points" or "DNF: Green". */
const FINISHER =
  /^(\d{1,3}(?=[.)])|\d{1,3}(?:st|nd|rd|th)|DN[FSQ]|DSQ|Wreck)[.):]? (?:- )?(\p{L}[^,;|]*?)(?: [-–(] ?([\d.]+) ?(?:pts|points?)\)?(?: - \p{L}+)?)?$/iu;
const LONGEST_LINE = 200;

/** Finishing orders as they are typed in a message, each under the name of its race. They are given a header. */
export function numberedResults(text: string): Header | null {
  const rows = text.split('\n').flatMap((written, at): Row[] => {
    const line = tidyCell(written.slice(0, LONGEST_LINE));
    if (!/[\p{L}\p{N}]/u.test(line)) return [];
    const [, place, team = '', points = ''] = FINISHER.exec(line) ?? [];
    return [{ line: at + 1, cells: place ? [place, team, points] : [line.replace(/^#+ |:$/g, '')] }];
  });
  const finishers = rows.filter(({ cells }) => cells.length > 1);
  // A name may have no figure or remark after it, and the points fall, as a numbered army list's do not.
  const isFinishingOrder = finishers.every(({ cells: [place = '', team = '', points = ''] }, at) => {
    const above = readNumber(finishers[at - 1]?.cells[2] ?? '') ?? Infinity;
    return !/ x?\d|[([:]| [-–] /.test(team) && (parseInt(place) === 1 || (readNumber(points) ?? 0) <= above);
  });
  // A numbered line that was not understood must not pass for the name of a race.
  const hasStray = rows.some(({ cells }) => cells.length === 1 && /^\d{1,3}[.)] /.test(cells[0] ?? ''));
  if (finishers.length <= rows.length / 2 || !isFinishingOrder || hasStray) return null;
  const row = { line: 0, cells: ['Place', 'Driver', 'Points'] };
  return { sheet: { name: null, rows: () => [row, ...rows] }, row };
}

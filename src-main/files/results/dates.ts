import { casual, GB } from 'chrono-node/en';
import type { ResultRole } from '@shared/api/imports';

const IN_FIGURES = /(?<![\d./-])(\d{1,2})([./-])(\d{1,2})\2\d{2,4}/;

/** As YYYY-MM-DD. Null unless it is a whole date, with its year. */
export function readDate(written: string, dayFirst: boolean = true): string | null {
  if (written.length > 60 || !/\d.+\d/.test(written)) return null;
  const [found] = (dayFirst ? GB : casual).parse(written);
  if (!found || !(['year', 'month', 'day'] as const).every((part) => found.start.isCertain(part)))
    return null;
  const [year, month, day] = (['year', 'month', 'day'] as const).map((part) => String(found.start.get(part)));
  return `${year?.padStart(4, '0')}-${month?.padStart(2, '0')}-${day?.padStart(2, '0')}`;
}

/** One date past the twelfth settles it for all, and so do full stops. Null if nothing does. */
function areDayFirst(dates: readonly string[]): boolean | null {
  const figures = dates.flatMap((date) => {
    const [, first, mark, second] = IN_FIGURES.exec(date) ?? [];
    return mark && Number(first) !== Number(second)
      ? [{ first: Number(first), mark, second: Number(second) }]
      : [];
  });
  const dayFirst = figures.some(({ first }) => first > 12);
  if (dayFirst !== figures.some(({ second }) => second > 12)) return dayFirst;
  return figures.every(({ mark }) => mark === '.') ? true : null;
}

/** A date that is in doubt is left out, since the results are as good without it. */
export function readDates(
  written: readonly string[],
  role: ResultRole | undefined,
): { dates: (string | null)[]; notes: string[] } {
  const dayFirst = role === 'date-dmy' || (role === 'date-mdy' ? false : areDayFirst(written));
  const dates = written.map((date) =>
    dayFirst === null && IN_FIGURES.test(date) ? null : readDate(date, dayFirst ?? true),
  );
  const unread = written.find((date, at) => date !== '' && dates[at] === null);
  if (unread === undefined) return { dates, notes: [] };
  const why =
    dayFirst === null
      ? 'could have the day or the month first. To keep them, give the column the role date-dmy (day first) or date-mdy (month first)'
      : 'are not whole dates, with a year';
  return { dates, notes: [`Dates such as "${unread.slice(0, 40)}" are left out, since they ${why}.`] };
}

import { total } from '@shared/core/totals';
import type { ForeignUnit } from '@shared/kit/foreign-unit';
import { checkedForeignRoster, type ReadRoster } from '@shared/rosters/foreign-roster';
import { readPlainList } from '@shared/rosters/plain-list';
import { faultAt, stemOf, type Book } from '../sheets/sheet';

/** Null unless the file is plain text, and gives some unit its points or its size. */
export function plainTextRoster({ fileName, text }: Book): ReadRoster | null {
  if (!text || /\.[ct]sv$/i.test(fileName)) return null;
  const list = readPlainList(text.text, false);
  if (!list.units.some(({ points, models }) => points !== null || models > 1)) return null;
  const units = list.units.map(
    ({ line, name, models, points, isCounted, equipment, isHero }): ForeignUnit => {
      if (!name || name.length > 200)
        throw faultAt(fileName, line, 'a unit needs a name of at most 200 characters');
      const keywords = [...(isHero ? ['Hero'] : []), ...equipment]
        .slice(0, 500)
        .map((word) => word.slice(0, 200));
      return {
        name,
        models,
        points: points ?? 0,
        ...(!isCounted && { likelyModels: models }),
        profiles: [],
        keywords,
      };
    },
  );
  const points = Math.round(total(units, (unit) => unit.points) * 100) / 100;
  return {
    name: list.title?.slice(0, 120) || stemOf(fileName) || 'Roster',
    roster: checkedForeignRoster({ gameSystem: '', points, statedPoints: list.statedPoints, units }),
    notes: list.notes,
  };
}

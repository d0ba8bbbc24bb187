import { Refused } from '../core/refusal';
import { checked } from '../core/schemas';
import { idFrom } from '../core/words';
import type { Rating } from '../kit/campaign-support';
import { seemsTo, type ForeignUnit } from '../kit/foreign-unit';
import { tidied } from '../rosters/conversion';
import type { ForeignRoster } from '../rosters/foreign-roster';
import { readPlainList } from '../rosters/plain-list';
import { paperUnitSchema, type PaperUnit } from './real-table';

function linesOf(text: string): { line: string; number: number }[] {
  return text
    .split('\n')
    .map((line, index) => ({ line: line.trim(), number: index + 1 }))
    .filter(({ line }) => line !== '');
}

/** A unit to a line, as "10 Spearmen (120)" or "Hero: Captain Vane". The strength and the points may be left out. */
export function readRoster(text: string): PaperUnit[] {
  return readPlainList(text, true).units.map(({ line, name, models, points, isHero }) => {
    const unit = { id: idFrom(name).slice(0, 40) || 'unit', name, strength: models, isHero };
    return checked(paperUnitSchema, points === null ? unit : { ...unit, points }, `Line ${line}`);
  });
}

/** A stat to a line, as "Toughness: 4". */
export function readStats(text: string): Rating[] {
  return linesOf(text).map(({ line, number }) => {
    const colon = line.indexOf(':');
    if (colon < 1)
      throw new Refused('bad-stat', `Line ${number} needs a name and a colon, as in "Toughness: 4".`);
    return { label: line.slice(0, colon).trim(), value: line.slice(colon + 1).trim() };
  });
}

export function writeStats(stats: readonly Rating[]): string {
  return stats.map(({ label, value }) => `${label}: ${value}`).join('\n');
}

function onPaper(unit: ForeignUnit): PaperUnit {
  const models = unit.likelyModels ?? unit.models;
  const stats = unit.profiles.flatMap(({ name, stats: line }, index) =>
    index === 0 && line.length > 1
      ? line
      : [
          {
            label: name,
            value: line.map(({ label, value }) => (line.length > 1 ? `${label} ${value}` : value)).join(', '),
          },
        ],
  );
  return paperUnitSchema.parse({
    id: idFrom(unit.name).slice(0, 40) || 'unit',
    name: tidied(unit.name),
    strength: Math.min(1000, models),
    isHero: models === 1 && seemsTo(unit).hero,
    points: Math.min(1_000_000, Math.max(0, unit.points)),
    stats: stats
      .slice(0, 200)
      .map(({ label, value }) => ({ label: tidied(label) || 'Note', value: value.slice(0, 2000) })),
  });
}

/** The roster as it is, for a campaign with no built-in rules. */
export function asPaperUnits({ units }: ForeignRoster): PaperUnit[] {
  return units.map(onPaper);
}

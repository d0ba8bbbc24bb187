import { Refused } from '../core/refusal';
import type { Rating } from '../core/roster';
import { checked } from '../core/schemas';
import { idFrom } from '../core/words';
import { readPlainList } from '../rosters/plain-list';
import { paperUnitSchema, type PaperUnit } from './paper';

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

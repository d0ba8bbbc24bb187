// Spoils games' files by lot, as slips of the hand and of the mind would.
import { parse, stringify } from 'yaml';
import { scatter, type Scatter } from '@shared/space/scatter';

// prettier-ignore
const ODD_VALUES: unknown[] = [
  null, '', 0, -1, 0.001, 2.5, 1, 2, 12, 60, 499, 1e6, 1e30, -1e6, true, false, NaN, Infinity, [], {}, [[]], [null], [1, 2], { about: 3 }, { about: {} },
  '__proto__', 'constructor', 'about', 'any', 'contact', 'unit', 'unit.strength', '-unit.strength', 'target.strength', 'distance', '1 / distance', 'turn * 99', 'flank',
  'unit.leader', 'unit.support', 'unit.engaged', '{breakAt}', '<b>', 'x'.repeat(60), 'x'.repeat(200), '龍', '🙂 🙂', 'a.b', 'a b', 'open', 'hexes', 'squares', 'units', 'draw',
  'closed', 'stop', 'self', 'move', 'activation', 'turn-end', 'not', '()', 'min()', 'not not', '1,2',
];
const SCRAPS = [
  ':',
  ': ',
  '- ',
  '{',
  '}',
  '[',
  ']',
  ',',
  '"',
  "'",
  '#',
  '&a ',
  '*a',
  '!',
  '|',
  '>',
  '? ',
  '\t',
  '\n',
  '\n  ',
  '<<: ',
  '%',
  '\0',
  '\u2028',
  ' not ',
  '(',
];

type Holder = Record<string, unknown>;

function placesIn(value: unknown): [Holder, string][] {
  return typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key): [Holder, string][] => [
        [value as Holder, key],
        ...placesIn((value as Holder)[key]),
      ])
    : [];
}

function withOddPart(text: string, lot: Scatter): string {
  const parts: unknown = parse(text);
  const places = placesIn(parts);
  const [holder, key] = lot.pick(places);
  const [other, otherKey] = lot.pick(places);
  const way = lot.between(0, 10);
  if (way < 1.5) delete holder[key];
  else if (way < 2.5) holder[key] = structuredClone(other[otherKey]);
  else if (way < 4.5 && key.length > 2)
    return stringify(parts).replaceAll(
      new RegExp(`\\b${key.replace(/\W/g, '.')}\\b`, 'g'),
      String(lot.pick(ODD_VALUES)),
    );
  else holder[key] = structuredClone(lot.pick(ODD_VALUES));
  return stringify(parts);
}

function withSlip(text: string, lot: Scatter): string {
  const at = Math.floor(lot.between(0, text.length));
  return (
    text.slice(0, at) +
    (lot.chance(0.6) ? lot.pick(SCRAPS) : '') +
    text.slice(at + Math.floor(lot.between(0, 4)))
  );
}

export function spoiled(text: string, seed: string): string {
  const lot = scatter(seed);
  return lot.chance(0.25) ? withSlip(withSlip(text, lot), lot) : withOddPart(text, lot);
}

// A rulebook and lessons in an author's own words cannot follow changes to the rules, so they may say which they tell of.
import { positionOf } from '../../core/dice/seeded';
import { nameKey } from '../../core/words';
import type { Extras } from './extras';
import { SECTIONS } from './game';
import { withPlainSigns } from './parse-formula';
import type { Part } from './part';

/** Braces in the rulebook show the options and the terms of victory as they stand. */
const FOLLOWED = ['options', 'victory', 'armies'];
/** Wherever they stand, these change no rule. */
const TRIMMINGS = ['about', 'says', 'cries', 'see', 'key', 'figure', 'picture', 'looks', 'points', 'prefers'];

function rulesIn(value: unknown): unknown {
  if (Array.isArray(value)) return value.length === 1 ? rulesIn(value[0]) : value.map(rulesIn);
  if (!(value instanceof Map)) return nameKey(withPlainSigns(String(value ?? ''))).replace(/\s+/g, '');
  return [...value]
    .filter(([key, inner]) => inner instanceof Map || !TRIMMINGS.includes(key))
    .map(([key, inner]) => [String(key), rulesIn(inner)]);
}

/** It changes with the rules, and not with the file's layout, capitals, words, armies or scenarios. */
function fingerprintOf(file: Part): string {
  const parts = [
    ...[...SECTIONS, 'facing', 'withdrawal'].flatMap((key) => (FOLLOWED.includes(key) ? [] : file.get(key))),
    file.get('victory').get('judged'),
    file.get('lists').get('qualities'),
    file.get('lists').get('leaders'),
  ];
  const given = parts.filter(({ isGiven }) => isGiven).map(({ key, value }) => [key, rulesIn(value)]);
  const [hash = 0] = positionOf(JSON.stringify(given));
  return `rules-${(hash >>> 0).toString(36)}`;
}

/** Without the rulebook and the lessons, if they were written for other rules than these. */
export function withoutOutdatedWords(file: Part, extras: Extras): Extras {
  const writtenFor = file.get('wording').get('writtenFor');
  const now = writtenFor.isGiven && fingerprintOf(file);
  if (!now || writtenFor.text() === now) return extras;
  writtenFor.warn(
    'The rules have changed since the rulebook and lessons were written, so standard ones are shown, which follow your changes.',
    `To show the written ones again, bring them up to date and write "writtenFor: ${now}".`,
  );
  const scenarios = extras.scenarios.map((scenario) => ({ ...scenario, lessons: [] }));
  return { ...extras, rulebook: [], lessons: [], scenarios };
}

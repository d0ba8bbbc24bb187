// What a game says of army lists.
import { keyInWords } from '../../core/words';
import { quoted } from './faults';
import type { Troop, Word } from './game';
import { GAME_LIMITS } from './limits';
import { FOREIGN_WORDS, type LeaderRule, type ListRules, type ProfileField } from './list-rules';
import type { Part } from './part';
import { requireFreeWord, tagsAt } from './read-pieces';
import { sayingAt } from './saying';
import { formulaAt, formulaIfGiven, plainScope, scopeOfCondition } from './scope';

export const USUAL_QUALITIES = ['raw', 'trained', 'veteran', 'elite'] as const;
const MOST_QUALITIES = 4;
/** A leader's number is at most this. */
export const MOST_RANK = 31;
/** An army list has fields of these names already. */
const KEPT_KEYS = ['id', 'name', 'troop', 'quality', 'hero', 'at'];

function keyAt(part: Part, key: string, taken: readonly string[] = KEPT_KEYS): string {
  if (!/^[a-zA-Z][a-zA-Z0-9]*$/.test(key) || taken.includes(key) || key in Object.prototype)
    part.fault(
      `A field of an army list cannot be called ${quoted(key)}.`,
      'Give it one word, such as "fightValue".',
    );
  return key;
}

function choicesOf(field: Part): Part[] {
  return field.get(field.get('one').isGiven ? 'one' : 'several').named(GAME_LIMITS.others);
}

/** The numbers that a profile's choices bring with them. */
export function numbersOfChoices(section: Part): { choice: string; part: Part }[] {
  return section
    .named(GAME_LIMITS.others)
    .flatMap(choicesOf)
    .flatMap((choice) =>
      choice
        .named(GAME_LIMITS.others)
        .flatMap((part) => (part.key === 'tags' ? [] : [{ choice: choice.key, part }])),
    );
}

export function readProfile(section: Part): ProfileField[] {
  return section.named(GAME_LIMITS.others).map((part) => {
    const key = keyAt(part, part.key, ['id', 'name', 'points', 'figure', 'picture', 'tags']);
    const named = { key, label: part.get('name').text() || keyInWords(key), about: part.about };
    const kind = (['one', 'several'] as const).find((it) => part.get(it).isGiven);
    if (kind) {
      const choices = choicesOf(part.withKeys(['name', 'blank', kind])).map((choice) => {
        requireFreeWord(choice, choice.key);
        return { name: choice.key, about: choice.about, tags: tagsAt(choice.get('tags')) };
      });
      if (choices.length === 0)
        part.fault(`${quoted(key)} has no choices.`, `Write "${kind}: { foot: {}, horse: {} }".`);
      return { ...named, kind, choices, blank: part.get('blank').text() || null };
    }
    const isStrength = part
      .withKeys(['name', 'min', 'max', 'suffix', 'isStrength'])
      .get('isStrength')
      .yesOrNo(false);
    if (!isStrength) requireFreeWord(part, key);
    const [least, most] = isStrength ? [1, GAME_LIMITS.strength] : [-GAME_LIMITS.number, GAME_LIMITS.number];
    const min = part.get('min').number(Number(isStrength), least, most);
    const max = part.get('max').number(Math.max(min, 20), min, most);
    return {
      ...named,
      kind: isStrength ? 'strength' : 'number',
      min,
      max,
      suffix: part.get('suffix').text(),
    };
  });
}

/** Null where the game has none of its own. */
export function readQualities(lists: Part): string[] | null {
  const part = lists.get('qualities');
  const names = [...new Set(part.items(MOST_QUALITIES).map((item) => item.text()))].filter(Boolean);
  if (part.isGiven && names.length < 2)
    part.fault(
      '"qualities" needs two names or more.',
      'Write them from the lowest up, as "[levy, regular, veteran]".',
    );
  return names.length < 2 ? null : names;
}

function readLeaders(part: Part): LeaderRule {
  part.withKeys(['title', 'newName', 'number', 'name', 'min', 'max', 'says']);
  const key = keyAt(part.get('number'), part.get('number').text() || 'rank');
  const min = part.get('min').number(1, 0, MOST_RANK);
  const title = part.get('title').text() || 'Leader';
  return {
    title,
    newName: part.get('newName').text() || title,
    key,
    label: part.get('name').text() || keyInWords(key),
    about: part.about || 'What the game’s formulas read as “leader”.',
    min,
    max: part.get('max').number(Math.max(9, min), Math.max(1, min), MOST_RANK),
    says: sayingAt(part.get('says'), ['number']),
  };
}

interface Pieces {
  words: readonly Word[];
  troops: readonly Troop[];
  profile: readonly ProfileField[];
  qualities: readonly string[] | null;
}

export function readLists(section: Part, { words, troops, profile, qualities }: Pieces): ListRules {
  section.withKeys(['strength', 'qualities', 'qualityHint', 'leaders', 'points', 'limits', 'converting']);
  const converting = section.get('converting').withKeys(['troops', 'experience', 'strength']);
  const [foreign, summed] = [
    plainScope([], FOREIGN_WORDS, []),
    scopeOfCondition(words, 'in a list', ['units']),
  ];
  const types = troops.map(({ name }) => name);
  const ladder = qualities ?? USUAL_QUALITIES;
  return {
    strengthKey: keyAt(section.get('strength'), section.get('strength').text() || 'strength'),
    qualities: ladder as ListRules['qualities'],
    qualityHint:
      section.get('qualityHint').text(GAME_LIMITS.saying) ||
      `What the game’s formulas read as “experience”, from −1 to ${ladder.length - 2}.`,
    leaders: readLeaders(section.get('leaders')),
    profile,
    points: formulaIfGiven(section.get('points'), scopeOfCondition(words, 'in a list')),
    limits: section
      .get('limits')
      .items(GAME_LIMITS.others)
      .map((part) => ({
        when: formulaAt(part.withKeys(['when', 'says']).get('when').required('units > 12'), summed, 0),
        says: sayingAt(part.get('says').required('An army has at most 12 units.'), []) ?? '',
      })),
    converting: converting.isGiven
      ? {
          troops: converting
            .get('troops')
            .items(GAME_LIMITS.troops)
            .map((part) => ({
              when: formulaAt(part.withKeys(['when', 'troop']).get('when'), foreign, 1),
              troop:
                part
                  .get('troop')
                  .required(types[0] ?? '')
                  .oneOf(types, 'troop type') ?? '',
            })),
          experience: formulaAt(converting.get('experience'), foreign, 0),
          strength: formulaIfGiven(converting.get('strength'), foreign),
        }
      : null,
  };
}

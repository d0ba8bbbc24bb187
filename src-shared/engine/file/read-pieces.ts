// The parts of a game's file that have no formulas: its ground, troops, terrain, markers and counters.
import { idFrom, listed, nameKey } from '../../core/words';
import { TABLE_SIDE } from '../../kit/scenario';
import { MARKER_KINDS } from '../../scene/table/piece';
import { GRID_KINDS, GRID_SIDE, sizeOfGrid } from '../../space/grid';
import { CLOTHS, TERRAIN_KINDS, type TerrainKind } from '../../space/terrain';
import { isSlipFor, quoted, suggesting } from './faults';
import {
  GOINGS,
  STANDING_WORDS,
  SPANS,
  type CounterRule,
  type MarkerRule,
  type TerrainRule,
  type Troop,
  type WrittenGame,
} from './game';
import { GAME_LIMITS } from './limits';
import type { Profile, ProfileField } from './list-rules';
import type { Part } from './part';
import { requireMarching } from './read-procedures';
import { sayingAt } from './saying';

const TROOP_KEYS = ['id', 'strength', 'points', 'figure', 'picture', 'tags'];
/** These tell how a unit stands, so nothing else can have their names. */
const KEPT_WORDS: readonly string[] = STANDING_WORDS.slice(0, STANDING_WORDS.indexOf('experience'));

const LOOKALIKES: Partial<Record<TerrainKind, RegExp>> = {
  wood: /forest|jungle|orchard|tree|copse|wood/,
  hill: /hill|ridge|mountain|dune|slope/,
  building: /town|village|house|farm|city|fort|bunker|building/,
  marsh: /swamp|bog|mud|fen|marsh/,
  river: /stream|water|lake|sea|river/,
  wall: /hedge|fence|trench|wire|barricade|wall/,
  ruin: /rubble|crater|wreck|ruin/,
  road: /track|path|road/,
};
const SPARE_LOOKS: readonly TerrainKind[] = [
  'rough',
  'ruin',
  'marsh',
  'wood',
  'hill',
  'building',
  'wall',
  'river',
  'road',
];

export function readTable(ground: Part): WrittenGame['table'] {
  ground
    .required('{ kind: squares, size: [12, 8] }')
    .withKeys(['kind', 'size', 'diagonals', 'cloth', 'zone']);
  const diagonals = ground.get('diagonals').yesOrNo(true);
  const cloth = ground.get('cloth').oneOf(CLOTHS);
  const [kindAt, size] = [ground.get('kind'), ground.get('size')];
  const isMapping = ground.value instanceof Map;
  const kind = (isMapping ? kindAt.required('squares') : kindAt).oneOf(['open', ...GRID_KINDS] as const);
  const sides = (isMapping ? size.required('[12, 8]') : size).items(2);
  if (size.isGiven && sides.filter(({ isGiven }) => isGiven).length !== 2)
    size.fault('"size" must be two numbers, across and deep.', 'Write it as "size: [12, 8]".');
  const range = kind === 'open' ? TABLE_SIDE : kind ? GRID_SIDE : { min: GRID_SIDE.min, max: TABLE_SIDE.max };
  const [across = 48, deep = 48] =
    sides.length < 2
      ? []
      : sides.map((side) => side.number(48, range.min, range.max, kind === 'open' ? 'any' : 'whole'));
  if (kind === 'open' || !kind) return { width: across, depth: deep, ...(cloth && { cloth }) };
  const grid = { kind, columns: across, rows: deep, diagonals };
  return { ...sizeOfGrid(grid), grid, ...(cloth && { cloth }) };
}

export function requireFreeWord(part: Part, name: string): void {
  if (KEPT_WORDS.includes(name))
    part.fault(
      `${quoted(name)} already has a meaning in every game.`,
      `Choose another name, such as "${name}_value".`,
    );
}

export function tagsAt(part: Part): string[] {
  const tags = part.items(GAME_LIMITS.words).map((item) => {
    const tag = item.text();
    requireFreeWord(item, tag);
    return tag;
  });
  return [...new Set(tags.filter((tag) => tag !== ''))];
}

function pictureAt(part: Part): string {
  if (typeof part.value === 'string' && /^[0-9a-f]{64}$/.test(part.value)) return part.value;
  if (part.isGiven)
    part.fault('"picture" is the mark of a picture in the library.', 'Choose the picture in the designer.');
  return '';
}

/** What a troop type has for one field of its profile. */
function fieldAt(troop: Part, field: ProfileField): Profile[string] {
  const part = troop.get(field.kind === 'strength' ? 'strength' : field.key);
  if (!('choices' in field)) return part.required(String(field.min)).number(field.min, field.min, field.max);
  const names = field.choices.map(({ name }) => name);
  if (field.kind === 'several') return part.someOf(names, field.label.toLowerCase());
  return (field.blank === null ? part.required(names[0] ?? '') : part).oneOf(names);
}

export function readTroops(section: Part, fields: readonly ProfileField[]): Troop[] {
  const parts = section.required('{ Foot: { strength: 3, move: 2 } }').named(GAME_LIMITS.troops);
  if (section.value instanceof Map && parts.length === 0)
    section.fault('The game has no troops.', 'Add one, such as "Foot: { strength: 3, move: 2 }".');
  const ids = new Set<string>();
  return parts.map((part, index) => {
    const numbers = new Map<string, number>();
    for (const member of part.named(GAME_LIMITS.words)) {
      if (TROOP_KEYS.includes(member.key) || fields.some(({ key }) => key === member.key)) continue;
      requireFreeWord(member, member.key);
      const { value } = member;
      const meant = TROOP_KEYS.slice(1).find((key) => isSlipFor(member.key, key) && !part.get(key).isGiven);
      if (meant && (meant === 'strength' || (typeof value !== 'number' && typeof value !== 'boolean')))
        member.fault(`${quoted(member.key)} means nothing here.`, suggesting(member.key, [meant]));
      else
        numbers.set(
          member.key,
          typeof value === 'boolean'
            ? Number(value)
            : member.number(4, -GAME_LIMITS.number, GAME_LIMITS.number, 'any'),
        );
    }
    const plain = idFrom(part.get('id').text() || part.key).replace(/^-|-$/g, '');
    const id = plain === '' || ids.has(plain) || /^troop-\d+$/.test(plain) ? `troop-${index + 1}` : plain;
    ids.add(id);
    const values = Object.fromEntries(fields.map((field) => [field.key, fieldAt(part, field)]));
    return {
      id,
      profile: { id, name: part.key, ...values },
      name: part.key,
      about: part.about,
      strength: part.get('strength').required('3').number(3, 1, GAME_LIMITS.strength),
      points: part.get('points').number(0, 0, GAME_LIMITS.number, 'any'),
      figure: nameKey(part.get('figure').text()),
      picture: pictureAt(part.get('picture')),
      tags: tagsAt(part.get('tags')),
      numbers,
    };
  });
}

/** Terrain of the author's own naming borrows the look of a kind that his game has no other use for. */
function lookOf(part: Part, free: readonly TerrainKind[]): TerrainKind | null {
  const name = nameKey(part.key);
  const meant = free.find((kind) => isSlipFor(name, kind) && name !== `${kind}s`);
  const kind = free.find((it) => LOOKALIKES[it]?.test(name)) ?? SPARE_LOOKS.find((it) => free.includes(it));
  if (meant || !kind) {
    part.fault(`There is no kind of terrain ${quoted(part.key)}.`, suggesting(name, free));
    return null;
  }
  part.warn(
    `${quoted(part.key)} is drawn as ${kind}.`,
    `To choose its look, add "looks:" with ${listed(
      free.filter((it) => SPARE_LOOKS.includes(it)),
      'or',
    )}.`,
  );
  return kind;
}

export function readTerrain(section: Part, troopTags: readonly string[], marches: boolean): TerrainRule[] {
  const parts = section.named(TERRAIN_KINDS.length);
  const chosen = parts.map(
    (part) =>
      part.get('looks').oneOf(TERRAIN_KINDS) ??
      TERRAIN_KINDS.find((kind) => kind === nameKey(part.key)) ??
      null,
  );
  return parts.map((part, index) => {
    requireMarching(
      part.withKeys(['move', 'blocksSight', 'closedTo', 'tags', 'looks', 'shelters']),
      ['shelters'],
      marches,
    );
    const kind = (chosen[index] ??= lookOf(
      part,
      TERRAIN_KINDS.filter((it) => !chosen.includes(it)),
    ));
    if (kind && chosen.indexOf(kind) < index)
      part.fault(
        `Two kinds of terrain would both look like ${kind}.`,
        'Give one of them another look, with "looks:".',
      );
    return {
      name: part.key,
      about: part.about,
      kind: kind ?? 'rough',
      move: part.get('move').oneOf(GOINGS.filter((going) => !marches || going !== 'stop')) ?? 'free',
      shelters: part.get('shelters').yesOrNo(false),
      blocksSight: part.get('blocksSight').yesOrNo(false),
      closedTo: part.get('closedTo').someOf(troopTags, 'troop tag'),
      tags: tagsAt(part.get('tags')),
    };
  });
}

export function readMarkers(parts: readonly Part[], actions: readonly string[]): MarkerRule[] {
  return parts.map((part) => {
    requireFreeWord(part.withKeys(['forbids', 'until', 'looks', 'says']), part.key);
    return {
      name: part.key,
      about: part.about,
      forbids: part.get('forbids').someOf(actions, 'action'),
      untilMoved: part.get('until').oneOf(['it is cleared', 'it moves'] as const) === 'it moves',
      looks: part.get('looks').oneOf([...MARKER_KINDS, 'none'] as const),
      says: sayingAt(part.get('says'), ['unit']),
    };
  });
}

export function readCounters(section: Part): CounterRule[] {
  return section.named(GAME_LIMITS.others).map((part) => ({
    name: part.key,
    about: part.withKeys(['lasts', 'called']).about,
    lasts: part.get('lasts').oneOf(SPANS) ?? 'battle',
    called: part.get('called').text() || null,
  }));
}

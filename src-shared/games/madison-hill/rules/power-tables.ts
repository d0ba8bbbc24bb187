import { decimal, oneOf, recordTable, toggle, wholeNumber, type RowOf } from '../../../core/option-kinds';
import type { Option, OptionTable } from '../../../core/options';
import { ANY } from '../../../core/rules/house-rules';
import { inches, sentenceCase } from '../../../core/words';
import { TROOP_TAGS } from './troop-tags';

const EFFECTS = {
  firepower: 'Firepower',
  disrupt: 'Disrupt',
  entangle: 'Entangle',
  ward: 'Ward',
  heal: 'Heal',
  hearten: 'Hearten',
  bless: 'Bless',
  raise: 'Raise the dead',
  banish: 'Banish',
};
export type EffectKind = keyof typeof EFFECTS;

/** A spell cast with this total has its greater firepower. */
export const GREATER_CASTING = 12;

const COLUMNS = {
  effect: oneOf(Object.keys(EFFECTS) as EffectKind[], {
    label: 'Effect',
    description: 'What it does, and so whom it can be aimed at.',
    default: 'firepower',
    names: EFFECTS,
  }),
  price: wholeNumber({ label: 'Price', description: '', default: 0, min: 0, max: 40 }),
  firepower: wholeNumber({
    label: 'Firepower',
    description: 'On the missile table.',
    default: 20,
    min: 1,
    max: 200,
  }),
  greater: wholeNumber({
    label: `On ${GREATER_CASTING} or more`,
    description: `Its firepower when it is cast with ${GREATER_CASTING} or more; 0 for no change.`,
    default: 0,
    min: 0,
    max: 200,
  }),
  splash: decimal({
    label: 'Splash',
    description: 'It falls on the target’s friends within so many inches, too; 0 for none.',
    default: 0,
    min: 0,
    max: 24,
  }),
  reach: decimal({
    label: 'Reach',
    description: 'In inches; 0 for any distance.',
    default: 0,
    min: 0,
    max: 72,
  }),
  sight: toggle({ label: 'Needs sight', description: 'The target has to be in sight.', default: true }),
  troops: oneOf([ANY, ...Object.keys(TROOP_TAGS)], {
    label: 'Known to',
    description: 'Who can use it.',
    default: ANY,
    names: {
      [ANY]: 'All who can',
      ...Object.fromEntries(Object.entries(TROOP_TAGS).map(([tag, name]) => [tag, sentenceCase(name)])),
    },
  }),
  allowed: toggle({ label: 'In play', description: 'Switch it off to play without it.', default: true }),
};
export type PowerRow = RowOf<typeof COLUMNS>;

const DOES: Record<Exclude<EffectKind, 'firepower'>, string> = {
  heal: 'A hero or monster removes d3 damage, or a steady regiment rolls to rally at once',
  banish:
    'Every undead or demon unit in reach, friend or foe, checks Willpower or takes d6 damage and falls back two moves',
  hearten: 'A unit is no longer Disrupted or Broken, and passes Courage two easier this turn',
  bless: 'A hero rerolls 1s to hit and to save for the rest of the battle',
  disrupt: 'A living regiment checks Willpower or is Disrupted',
  entangle: 'A regiment checks Willpower or cannot move this turn',
  ward: 'A regiment saves two easier this turn, and is in cover against missiles',
  raise: 'An undead regiment regains d6 Vigor of models',
};

export function summaryOf({ effect, firepower, greater, splash }: PowerRow): string {
  if (effect !== 'firepower') return `${DOES[effect]}.`;
  const more = greater > 0 ? `, or ${greater} if it is cast with ${GREATER_CASTING} or more` : '';
  const around = splash > 0 ? `, on an enemy and on each of his friends within ${inches(splash)} of him` : '';
  return `Firepower ${firepower}${more}${around}.`;
}

function powerTable(
  { noun, ...described }: { label: string; description: string; noun: 'miracle' | 'spell' | 'ability' },
  price: Option<number>,
  priced: (row: PowerRow) => string,
  rows: ({ id: string; name: string } & Partial<PowerRow>)[],
): Option<readonly PowerRow[]> {
  const columns = { ...COLUMNS, price };
  return recordTable({
    ...described,
    noun,
    columns,
    default: rows,
    extendable: true,
    columnsFor({ effect }): OptionTable {
      const unused =
        effect !== 'firepower' ? ['firepower', 'greater', 'splash'] : noun === 'spell' ? [] : ['greater'];
      return Object.fromEntries(Object.entries(columns).filter(([name]) => !unused.includes(name)));
    },
    faultIn({ effect, greater }) {
      if (noun === 'spell') return effect === 'banish' ? 'a spell has one target, so it cannot banish' : null;
      return greater > 0 ? 'only a spell is cast with a total' : null;
    },
    inWords(row) {
      if (!row.allowed) return 'Not in play.';
      const terms = [
        priced(row),
        row.reach > 0 && `within ${inches(row.reach)}`,
        row.sight && 'in sight',
        row.troops !== ANY && `only for ${TROOP_TAGS[row.troops]}`,
      ];
      return `${sentenceCase(terms.filter(Boolean).join(', '))}. ${summaryOf(row)}`;
    },
  });
}

export const POWER_TABLES = {
  miracles: powerTable(
    { label: 'Miracles', description: 'What a divine hero can pray for.', noun: 'miracle' },
    wholeNumber({
      label: 'Favor',
      description: 'What it costs, for each target.',
      default: 4,
      min: 0,
      max: 40,
    }),
    ({ price, effect }) => `${price} favor${effect === 'banish' ? ' for each target' : ''}`,
    [
      { id: 'healing', name: 'Prayer of Healing', effect: 'heal', price: 3, reach: 12, sight: false },
      { id: 'banish', name: 'Banish Evil', effect: 'banish', price: 2, reach: 4, sight: false },
      { id: 'stout-hearts', name: 'Stout Hearts', effect: 'hearten', price: 4, reach: 18, sight: false },
      { id: 'blessing', name: 'Blessing', effect: 'bless', price: 6 },
      { id: 'wrath', name: 'Wrath of Heaven', firepower: 90, splash: 4, price: 12 },
    ],
  ),
  spells: powerTable(
    { label: 'Spells', description: 'What a wizard can cast.', noun: 'spell' },
    wholeNumber({
      label: 'Difficulty',
      description: 'The total needed to cast it.',
      default: 7,
      min: 2,
      max: 18,
    }),
    ({ price }) => `cast on ${price}+`,
    [
      { id: 'firebolt', name: 'Firebolt', firepower: 20, greater: 40, price: 6, reach: 21 },
      { id: 'dread', name: 'Dread', effect: 'disrupt', price: 7 },
      { id: 'entangle', name: 'Entangle', effect: 'entangle', price: 8 },
      { id: 'ward', name: 'Ward', effect: 'ward', price: 7 },
      { id: 'raise-dead', name: 'Raise Dead', effect: 'raise', price: 8, reach: 12 },
    ],
  ),
  abilities: powerTable(
    {
      label: 'Unit abilities',
      description: 'What other troops can try once a turn, along with the miracles and spells.',
      noun: 'ability',
    },
    wholeNumber({ label: 'Works on', description: 'The score needed on a d6.', default: 4, min: 1, max: 6 }),
    ({ price }) => `works on ${price}+`,
    [],
  ),
};

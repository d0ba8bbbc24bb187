import type { Modifier } from '../../core/dice/roll';
import type { OptionsOf } from '../../core/options';
import type { Look } from '../../scene/arena/look';
import { oneOf, toggle } from '../../core/option-kinds';

export type TestName = 'activation' | 'maneuver' | 'hit' | 'wound' | 'hold';

interface Trait {
  name: string;
  text: string;
  /** What it does to one of his tests, when the test has this tag. */
  on?: { test: TestName; when?: 'charging' | 'front' | 'side' } & Omit<Modifier, 'reason'>;
  extraWounds?: number;
}

const traits = {
  none: { name: 'No trait', text: 'nothing out of the ordinary' },
  scutum: {
    name: 'Great shield',
    text: 'rerolls a 1 to avoid a wound from the front',
    on: { test: 'wound', when: 'front', reroll: 'ones' },
  },
  net: { name: 'Net', text: '+1 to maneuver', on: { test: 'maneuver', add: 1 } },
  sica: { name: 'Curved blade', text: 'rerolls a 1 to hit', on: { test: 'hit', reroll: 'ones' } },
  pursuit: {
    name: 'Pursuer',
    text: '+1 to hit as he moves in',
    on: { test: 'hit', when: 'charging', add: 1 },
  },
  steadfast: { name: 'Steadfast', text: '+1 to hold his ground', on: { test: 'hold', add: 1 } },
  quick: { name: 'Quick', text: '+1 to activation', on: { test: 'activation', add: 1 } },
  horns: {
    name: 'Horns',
    text: 'advantage to hit as he moves in',
    on: { test: 'hit', when: 'charging', edge: 'advantage' },
  },
  huge: {
    name: 'Huge and slow',
    text: 'takes one more wound, and has −1 to activation',
    on: { test: 'activation', add: -1 },
    extraWounds: 1,
  },
  bones: {
    name: 'Bare bones',
    text: '+1 to avoid a wound from the side',
    on: { test: 'wound', when: 'side', add: 1 },
  },
} satisfies Record<string, Trait>;
export type TraitId = keyof typeof traits;
export const TRAITS: Readonly<Record<TraitId, Trait>> = traits;

interface FighterType {
  plural: string;
  trait: TraitId;
  heavy?: true;
  look: Omit<Look, 'dress' | 'big'>;
}

const types = {
  swordsman: {
    plural: 'swordsmen',
    trait: 'none',
    look: { body: 'man', head: 'bare', arm: 'sword', guard: 'buckler' },
  },
  murmillo: {
    plural: 'murmillones',
    trait: 'scutum',
    look: { body: 'man', head: 'crest', arm: 'sword', guard: 'scutum' },
  },
  retiarius: {
    plural: 'retiarii',
    trait: 'net',
    look: { body: 'man', head: 'bare', arm: 'trident', guard: 'net' },
  },
  thraex: {
    plural: 'thraeces',
    trait: 'sica',
    look: { body: 'man', head: 'plume', arm: 'sica', guard: 'parma' },
  },
  secutor: {
    plural: 'secutores',
    trait: 'pursuit',
    look: { body: 'man', head: 'smooth', arm: 'sword', guard: 'scutum' },
  },
  knight: {
    plural: 'knights',
    trait: 'steadfast',
    heavy: true,
    look: { body: 'man', head: 'great', arm: 'longsword', guard: 'shield' },
  },
  lion: {
    plural: 'lions',
    trait: 'quick',
    look: { body: 'lion', head: 'bare', arm: 'hands', guard: 'none' },
  },
  minotaur: {
    plural: 'minotaurs',
    trait: 'horns',
    look: { body: 'minotaur', head: 'bare', arm: 'axe', guard: 'none' },
  },
  troll: {
    plural: 'trolls',
    trait: 'huge',
    look: { body: 'troll', head: 'bare', arm: 'club', guard: 'none' },
  },
  skeleton: {
    plural: 'skeletons',
    trait: 'bones',
    look: { body: 'skeleton', head: 'bare', arm: 'spear', guard: 'buckler' },
  },
} satisfies Record<string, FighterType>;
export type TypeId = keyof typeof types;
export const TYPES: Readonly<Record<TypeId, FighterType>> = types;
export const TYPE_IDS = Object.keys(TYPES) as TypeId[];

export const gladiatorForm = {
  type: oneOf(TYPE_IDS, {
    label: 'Type',
    description: 'His figure, and the trait that he starts with.',
    default: 'swordsman',
  }),
  trait: oneOf(Object.keys(TRAITS) as TraitId[], {
    label: 'Trait',
    description: 'The one thing that he does differently.',
    default: 'none',
    names: Object.fromEntries(Object.entries(TRAITS).map(([id, { name }]) => [id, name])),
  }),
  heavy: toggle({
    label: 'Heavy armor',
    description: '+1 to avoid wounds, −1 to activation and maneuver.',
    default: false,
  }),
  veteran: toggle({ label: 'Veteran', description: '+1 to activation.', default: false }),
};
export type GladiatorProfile = OptionsOf<typeof gladiatorForm>;

/** A type as it comes. */
export function typical(type: TypeId, veteran: boolean = false): GladiatorProfile {
  return { type, trait: TYPES[type].trait, heavy: TYPES[type].heavy ?? false, veteran };
}

export function lookOf({ type, heavy }: GladiatorProfile): Look {
  return {
    ...TYPES[type].look,
    dress: heavy ? 'steel' : 'skin',
    big: type === 'troll' || type === 'minotaur',
  };
}

export function inWords({ type, trait, heavy, veteran }: GladiatorProfile): string {
  const kind = `${veteran ? 'veteran ' : ''}${type}${heavy ? ' in heavy armor' : ''}`;
  return trait === 'none' ? kind : `${kind}: ${TRAITS[trait].text}`;
}

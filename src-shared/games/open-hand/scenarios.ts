import type { Scenario } from '../../core/scenario';
import { idFrom } from '../../core/words';
import { alone, type Corner, type Profile } from '../../kit/arena/fighters';
import type { DuelSetup } from './duel';

const RED = { colour: '#c2352b', emblem: 'lion' };
const BLUE = { colour: '#2c63b8', emblem: 'eagle' };

const PROFILES = {
  Tybalt: { skill: 4, weapon: 'rapier', offHand: 'dagger', specialty: 'fencer', fate: 1 },
  Mercutio: { skill: 4, weapon: 'rapier', offHand: 'dagger', specialty: 'fencer', fate: 1 },
  Cyrano: { skill: 4, weapon: 'rapier', offHand: 'cloak', specialty: 'fencer', fate: 1 },
  Gawain: { skill: 4, weapon: 'longsword', armor: 'leather', fate: 1 },
  'Little John': { skill: 4, weapon: 'staff', big: true, fate: 2 },
  Skarphedin: { skill: 4, weapon: 'hand-axe', offHand: 'buckler', armor: 'leather', fate: 1 },
  Bradamante: {
    skill: 4,
    weapon: 'arming-sword',
    offHand: 'cloak',
    armor: 'leather',
    specialty: 'swordsman',
    fate: 1,
  },
  Gunnar: { skill: 4, weapon: 'spear', specialty: 'spearman', fate: 2 },
  Spearman: { skill: 4, weapon: 'spear', armor: 'leather', specialty: 'spearman', fate: 1 },
  Swordsman: { skill: 4, weapon: 'arming-sword', offHand: 'buckler', fate: 1 },
  Grettir: { skill: 5, weapon: 'sax', specialty: 'wrestler', big: true, fate: 3 },
  Glam: {
    skill: 5,
    weapon: 'hands',
    armor: 'dead-flesh',
    specialty: 'wrestler',
    big: true,
    undead: true,
    fate: 2,
  },
} satisfies Record<string, Profile>;

export const STOCK = Object.entries(PROFILES).map(([name, profile]) => ({ name, profile }));

function corner(name: keyof typeof PROFILES, livery: typeof RED): Corner {
  return alone({ id: idFrom(name), name, ...livery }, PROFILES[name]);
}

export const EQUALS: DuelSetup = { corners: [corner('Tybalt', RED), corner('Mercutio', BLUE)] };

export const duelScenarios: readonly Scenario<DuelSetup>[] = [
  {
    id: 'spear-v-sword',
    rules: 'open-hand',
    name: 'Spear against sword',
    description: 'The spear strikes first. The sword has to live through that, and then stay inside.',
    setup: { corners: [corner('Spearman', RED), corner('Swordsman', BLUE)] },
  },
  {
    id: 'rapier-and-dagger',
    rules: 'open-hand',
    name: 'Rapier and dagger',
    description:
      'Two equal fencers. Thrust and be first, cut and hit harder, or get in close with the dagger.',
    setup: EQUALS,
  },
  {
    id: 'grettir-v-glam',
    rules: 'open-hand',
    name: 'Grettir against Glam',
    description:
      'A night wrestle in a haunted hall. Steel hardly bites the revenant, and he means to drag you out under the moon.',
    setup: {
      corners: [
        corner('Grettir', { ...RED, emblem: 'bull' }),
        corner('Glam', { colour: '#56707f', emblem: 'moon' }),
      ],
      haunter: 'glam',
    },
    options: { opening: 'close', rounds: 20 },
  },
];

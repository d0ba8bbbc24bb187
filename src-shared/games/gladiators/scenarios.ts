import type { Scenario } from '../../core/scenario';
import type { Side } from '../../core/side';
import { idFrom } from '../../core/words';
import { alone, type Corner, type BoutSetup } from '../../kit/arena/fighters';
import { typical, type GladiatorProfile, type TypeId } from './types';

const RED = { colour: '#c2352b', emblem: 'lion' };
const BLUE = { colour: '#2c63b8', emblem: 'dolphin' };

const NAMED: Record<string, TypeId> = {
  Flamma: 'secutor',
  Kalendio: 'retiarius',
  Celadus: 'thraex',
  Priscus: 'murmillo',
  Spiculus: 'murmillo',
  Crescens: 'retiarius',
  Verus: 'thraex',
  Astyanax: 'secutor',
  'Sir Bors': 'knight',
  Asterion: 'minotaur',
  'The Nemean': 'lion',
  Grom: 'troll',
  'Old Bones': 'skeleton',
  Nocan: 'swordsman',
  Axel: 'swordsman',
};

export const STOCK = Object.entries(NAMED).map(([name, type]) => ({ name, profile: typical(type) }));

function stock(name: string): GladiatorProfile {
  return typical(NAMED[name] ?? 'swordsman');
}

function single(name: string, livery: typeof RED): Corner {
  return alone({ id: idFrom(name), name, ...livery }, stock(name));
}

function team(side: Side, ...names: string[]): Corner {
  return {
    ...side,
    fighters: names.map((name) => ({ id: idFrom(name), name, profile: stock(name), carried: 0 })),
  };
}

export const EQUALS: BoutSetup = { corners: [single('Nocan', RED), single('Axel', BLUE)] };

export const boutScenarios: readonly Scenario<BoutSetup>[] = [
  {
    id: 'nocan-v-axel',
    rules: 'gladiators',
    name: 'Nocan against Axel',
    description: 'Two equal swordsmen, with nothing between them but the dice and their wits.',
    setup: EQUALS,
  },
  {
    id: 'net-v-pursuer',
    rules: 'gladiators',
    name: 'The net and the pursuer',
    description:
      'The crowd’s favourite pairing: a retiarius who circles, and a secutor who comes straight on.',
    setup: { corners: [single('Kalendio', RED), single('Astyanax', BLUE)] },
  },
  {
    id: 'men-v-monsters',
    rules: 'gladiators',
    name: 'Men against monsters',
    description: 'Three a side. A knight, a murmillo and a thraex face a minotaur, a lion and a troll.',
    setup: {
      corners: [
        team({ id: 'men', name: 'The School', ...RED, emblem: 'laurel' }, 'Sir Bors', 'Priscus', 'Celadus'),
        team(
          { id: 'monsters', name: 'The Pit', colour: '#2f8a4a', emblem: 'bull' },
          'Asterion',
          'The Nemean',
          'Grom',
        ),
      ],
    },
  },
];

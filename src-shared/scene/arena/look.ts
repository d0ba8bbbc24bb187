export const ARMS = [
  'hands',
  'dagger',
  'sica',
  'sword',
  'axe',
  'club',
  'rapier',
  'longsword',
  'staff',
  'spear',
  'trident',
] as const;
export type Arm = (typeof ARMS)[number];

export const GUARDS = ['none', 'dagger', 'buckler', 'cloak', 'net', 'parma', 'scutum', 'shield'] as const;
export type Guard = (typeof GUARDS)[number];

export type Head = 'bare' | 'hat' | 'crest' | 'plume' | 'smooth' | 'great' | 'cap';
export type Body = 'man' | 'lion' | 'minotaur' | 'troll' | 'skeleton' | 'revenant';

/** What a fighter's figure is put together from. */
export interface Look {
  body: Body;
  head: Head;
  arm: Arm;
  guard: Guard;
  dress: 'skin' | 'cloth' | 'steel';
  big: boolean;
}

import type { z } from 'zod';
import { SUITS } from '../../core/dice/fate-deck';
import { freeText, oneOf, recordTable, toggle, wholeNumber } from '../../core/option-kinds';
import type { Option, Row } from '../../core/options';
import { sentenceCase, signed } from '../../core/words';
import { ARMS, GUARDS } from '../../scene/arena/look';
import { distanceName } from './distance';

function sentence(...clauses: (string | false)[]): string {
  return `${sentenceCase(clauses.filter(Boolean).join(', '))}.`;
}

function rating(label: string, description: string, min: number = 0, max: number = 9): Option<number> {
  return wholeNumber({ label, description, default: 0, min, max });
}

export const weapons = recordTable({
  label: 'Weapons',
  description: 'What the main hand holds.',
  noun: 'weapon',
  extendable: true,
  columns: {
    length: oneOf(['close', 'fight', 'long', 'extra-long'], {
      label: 'Length',
      description: 'The furthest ring at which it strikes.',
      default: 'fight',
    }),
    lethality: rating('Lethality', 'Added to its attacks. An arming sword has 0.', -9),
    defense: rating('Defense', 'Added to its bearer’s defense.', -9),
    cramped: rating('Cramped', 'Taken from that for each ring inside its length.', 0, 3),
    piercing: rating('Piercing', 'The points of armor that it ignores.'),
    blows: oneOf(['both', 'thrust', 'cut', 'bare'], {
      label: 'Blows',
      description: 'How it can strike.',
      default: 'both',
      names: { both: 'Cut and thrust', bare: 'Bare hands' },
    }),
    twoHanded: toggle({ label: 'Two hands', description: 'It leaves no off hand.', default: false }),
    suit: oneOf(SUITS, {
      label: 'Suit',
      description: 'With cards, a hit in this suit sets off its trigger.',
      default: 'spades',
    }),
    trigger: oneOf(['none', 'deep', 'stun', 'disarm'], {
      label: 'Trigger',
      description: 'A deep blow flips for damage as the next better kind of hit.',
      default: 'none',
    }),
    figure: oneOf(ARMS, { label: 'Drawn as', description: 'Only its picture.', default: 'sword' }),
  },
  inWords: ({ length, lethality, defense, cramped, piercing, blows, twoHanded, suit, trigger }) =>
    sentence(
      `${distanceName(length)}, lethality ${signed(lethality)}, defense ${signed(defense)}${cramped > 0 ? ` (less ${cramped} a ring inside)` : ''}`,
      piercing > 0 && `piercing ${piercing}`,
      (blows === 'cut' || blows === 'thrust') && `${blows}s only`,
      twoHanded && 'two hands',
      trigger !== 'none' && `${trigger} on ${suit}`,
    ),
  default: [
    {
      id: 'hands',
      name: 'Bare hands',
      length: 'close',
      lethality: -3,
      defense: -1,
      blows: 'bare',
      figure: 'hands',
    },
    {
      id: 'dagger',
      name: 'Dagger',
      length: 'close',
      lethality: -1,
      piercing: 2,
      trigger: 'deep',
      figure: 'dagger',
    },
    {
      id: 'sax',
      name: 'Short sword',
      length: 'fight',
      defense: 0,
      piercing: 1,
      trigger: 'deep',
      suit: 'hearts',
      figure: 'sica',
    },
    { id: 'arming-sword', name: 'Arming sword', defense: 1, trigger: 'disarm', suit: 'diamonds' },
    {
      id: 'hand-axe',
      name: 'Hand axe',
      lethality: 1,
      piercing: 1,
      blows: 'cut',
      trigger: 'stun',
      suit: 'clubs',
      figure: 'axe',
    },
    {
      id: 'rapier',
      name: 'Rapier',
      length: 'long',
      defense: 1,
      cramped: 1,
      trigger: 'deep',
      suit: 'hearts',
      figure: 'rapier',
    },
    {
      id: 'longsword',
      name: 'Longsword',
      length: 'long',
      lethality: 1,
      defense: 2,
      cramped: 1,
      piercing: 1,
      twoHanded: true,
      trigger: 'disarm',
      suit: 'diamonds',
      figure: 'longsword',
    },
    {
      id: 'staff',
      name: 'Staff',
      length: 'long',
      lethality: -1,
      defense: 3,
      cramped: 1,
      twoHanded: true,
      trigger: 'stun',
      suit: 'clubs',
      figure: 'staff',
    },
    {
      id: 'spear',
      name: 'Spear',
      length: 'extra-long',
      lethality: 1,
      defense: 2,
      cramped: 1,
      piercing: 1,
      blows: 'thrust',
      twoHanded: true,
      trigger: 'deep',
      figure: 'spear',
    },
  ],
});

export const offHands = recordTable({
  label: 'Off-hand gear',
  description: 'What the other hand holds. It gives no second attack.',
  noun: 'item',
  extendable: true,
  columns: {
    defense: rating('Defense', 'Added to its bearer’s defense.'),
    open: toggle({
      label: 'Open hand',
      description: 'He can grapple and throw with nothing dropped.',
      default: false,
    }),
    grapple: rating('Grapple', 'Added to grapples and throws.', -9),
    strikes: oneOf(['no', 'thrust', 'bash'], {
      label: 'Strikes',
      description: 'How it can strike at close, in place of the main hand.',
      default: 'no',
    }),
    lethality: rating('Lethality', 'Added when it strikes.', -9),
    figure: oneOf(GUARDS, { label: 'Drawn as', description: 'Only its picture.', default: 'buckler' }),
  },
  inWords: ({ defense, open, grapple, strikes, lethality }) =>
    sentence(
      `defense ${signed(defense)}`,
      open && 'an open hand',
      grapple !== 0 && `${signed(grapple)} to grapple and throw`,
      strikes !== 'no' && `a ${strikes} at close, with lethality ${signed(lethality)}`,
    ),
  default: [
    { id: 'empty', name: 'Empty hand', open: true, figure: 'none' },
    { id: 'dagger', name: 'Parrying dagger', defense: 1, strikes: 'thrust', lethality: -1, figure: 'dagger' },
    { id: 'buckler', name: 'Buckler', defense: 2, strikes: 'bash', lethality: -2 },
    { id: 'cloak', name: 'Cloak', defense: 1, open: true, grapple: 1, figure: 'cloak' },
  ],
});

export const armors = recordTable({
  label: 'Armor',
  description: 'It adds to defense against anything but a grapple or a throw.',
  noun: 'armor',
  extendable: true,
  columns: {
    defense: rating('Defense', 'Piercing cancels it, point for point.', 0, 30),
    metal: toggle({ label: 'Metal', description: 'Only its picture.', default: false }),
  },
  inWords: ({ defense }) => sentence(`defense ${signed(defense)}`),
  default: [
    { id: 'none', name: 'No armor' },
    { id: 'leather', name: 'Buff coat', defense: 1 },
    { id: 'mail', name: 'Mail', defense: 2, metal: true },
    { id: 'plate', name: 'Plate', defense: 4, metal: true },
    { id: 'dead-flesh', name: 'Dead flesh', defense: 4 },
  ],
});

export const specialties = recordTable({
  label: 'Specialties',
  description: 'A bonus to skill with a weapon, or against it. Bare hands stand for wrestling.',
  noun: 'specialty',
  extendable: true,
  columns: {
    kind: oneOf(['with', 'against'], {
      label: 'Counts',
      description: 'With the weapon, or against it.',
      default: 'with',
    }),
    weapon: freeText({
      label: 'Weapon',
      description: 'Its name in the table of weapons.',
      default: '',
      longest: 60,
    }),
    bonus: wholeNumber({
      label: 'Bonus',
      description: 'Added to attack and defense.',
      default: 1,
      min: 0,
      max: 6,
    }),
  },
  inWords: ({ kind, weapon, bonus }) =>
    sentence(bonus > 0 ? `${signed(bonus)} ${kind} ${weapon.toLowerCase()}` : 'no bonus'),
  default: [
    { id: 'none', name: 'No specialty', bonus: 0 },
    { id: 'swordsman', name: 'Swordsman', weapon: 'Arming sword' },
    { id: 'fencer', name: 'Fencer', weapon: 'Rapier' },
    { id: 'spearman', name: 'Spearman', weapon: 'Spear' },
    { id: 'wrestler', name: 'Wrestler', weapon: 'Bare hands', bonus: 2 },
    { id: 'spear-breaker', name: 'Spear-breaker', kind: 'against', weapon: 'Spear' },
  ],
});

type RowIn<Table extends Option<readonly Row[]>> = z.output<Table>[number];
export type Weapon = RowIn<typeof weapons>;
export type OffHand = RowIn<typeof offHands>;
export type Armor = RowIn<typeof armors>;
export type Specialty = RowIn<typeof specialties>;

import type { Options } from '../options';

/** What a spell or a miracle does. Whom it can be aimed at follows from this. */
export type Effect =
  /** On the missile table. `greater` applies to a spell cast with at least its total; `splash` reaches so many inches. */
  | {
      kind: 'firepower';
      firepower: number;
      greater?: { total: number; firepower: number };
      splash?: number | undefined;
    }
  | { kind: 'disrupt' | 'entangle' | 'ward' | 'raise' | 'heal' | 'banish' | 'bless' | 'hearten' };

export interface Power {
  id: string;
  name: string;
  school: 'miracle' | 'spell';
  /** A miracle's favor, for each target; or a spell's difficulty. */
  price: number;
  /** In inches; any distance if null. */
  reach: number | null;
  needsSight: boolean;
  effect: Effect;
  summary: string;
}

function miracle(
  id: string,
  name: string,
  price: number,
  reach: number | null,
  effect: Effect,
  summary: string,
): Power {
  return { id, name, school: 'miracle', price, reach, needsSight: reach === null, effect, summary };
}

function spell(
  id: string,
  name: string,
  price: number,
  reach: number | null,
  effect: Effect,
  summary: string,
): Power {
  return { id, name, school: 'spell', price, reach, needsSight: true, effect, summary };
}

export function powersOf(options: Options): Power[] {
  return [
    miracle(
      'healing',
      'Prayer of Healing',
      options.healingCost,
      12,
      { kind: 'heal' },
      'A hero or monster removes d3 damage, or a steady regiment rolls to rally at once.',
    ),
    miracle(
      'banish',
      'Banish Evil',
      options.banishCost,
      4,
      { kind: 'banish' },
      'Every undead or demon unit near by, friend or foe, checks Willpower or takes d6 damage and falls back two moves.',
    ),
    miracle(
      'stout-hearts',
      'Stout Hearts',
      options.stoutHeartsCost,
      18,
      { kind: 'hearten' },
      'A unit is no longer Disrupted or Broken, and passes Courage two easier this turn.',
    ),
    miracle(
      'blessing',
      'Blessing',
      options.blessingCost,
      null,
      { kind: 'bless' },
      'A hero rerolls 1s to hit and to save for the rest of the battle.',
    ),
    miracle(
      'wrath',
      'Wrath of Heaven',
      options.wrathCost,
      null,
      { kind: 'firepower', firepower: 90, splash: 4 },
      'Firepower 90 falls on an enemy, and on each of his friends within 4" of him.',
    ),
    spell(
      'firebolt',
      'Firebolt',
      options.fireboltDifficulty,
      null,
      { kind: 'firepower', firepower: 20, greater: { total: 12, firepower: 40 } },
      'Firepower 20, or 40 if it is cast with 12 or more.',
    ),
    spell(
      'dread',
      'Dread',
      options.dreadDifficulty,
      null,
      { kind: 'disrupt' },
      'A living regiment checks Willpower or is Disrupted.',
    ),
    spell(
      'entangle',
      'Entangle',
      options.entangleDifficulty,
      null,
      { kind: 'entangle' },
      'A regiment checks Willpower or cannot move this turn.',
    ),
    spell(
      'ward',
      'Ward',
      options.wardDifficulty,
      null,
      { kind: 'ward' },
      'A regiment saves two easier this turn, and is in cover against missiles.',
    ),
    spell(
      'raise-dead',
      'Raise Dead',
      options.raiseDeadDifficulty,
      12,
      { kind: 'raise' },
      'An undead regiment regains d6 Vigor of models.',
    ),
  ];
}

export function findPower(options: Options, id: string): Power | undefined {
  return powersOf(options).find((power) => power.id === id);
}

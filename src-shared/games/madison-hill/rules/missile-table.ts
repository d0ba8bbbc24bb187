import type { Dice } from '../../../core/dice/dice';
import type { Roll, Test } from '../../../core/dice/roll';
import { clamp } from '../../../space/pose';
import { SHOCKS, type Options, type Shock } from './options';
import type { Volley } from './state';

/** From the shooter's worst to his best. */
const COLUMNS = ['1:3', '1:2', '1:1', '2:1', '3:1'] as const;
export type Column = (typeof COLUMNS)[number];

const TABLES = {
  '1:3': 'missiles1to3',
  '1:2': 'missiles1to2',
  '1:1': 'missiles1to1',
  '2:1': 'missiles2to1',
  '3:1': 'missiles3to1',
} as const;

type Odds = Pick<Volley, 'firepower' | 'vigor' | 'cover'>;

/** The larger score over the smaller, rounded down, and one worse for cover. Null where there is no roll. */
export function missileColumn({ firepower, vigor, cover }: Odds, options: Options): Column | null {
  if (firepower * options.hopelessOdds <= vigor) return null;
  const ratio = Math.min(3, Math.floor(Math.max(firepower, vigor) / Math.min(firepower, vigor)));
  const index = 2 + (firepower >= vigor ? ratio - 1 : 1 - ratio) - Number(cover);
  return COLUMNS[index] ?? null;
}

export interface Shot {
  column: Column | null;
  /** The die on the table, then any dice for damage. */
  rolls: Roll[];
  damage: number;
  /** What follows if the target fails a Courage roll. */
  threat: Shock | null;
}

export function shoot(odds: Odds, options: Options, shooter: Omit<Test, 'name'>, dice: Dice): Shot {
  const column = missileColumn(odds, options);
  if (!column) return { column, rolls: [], damage: 0, threat: null };
  const roll = dice.roll({ ...shooter, name: 'madison-hill.missile' });
  const cell = options[TABLES[column]][clamp(roll.total, 1, 6) - 1] ?? 'none';
  if (cell === 'none') return { column, rolls: [roll], damage: 0, threat: null };
  const damage = dice.roll({
    ...shooter,
    name: 'madison-hill.damage',
    dice: cell.startsWith('2d6') ? 2 : 1,
    sides: cell.startsWith('d3') ? 3 : 6,
  });
  const threat = SHOCKS.find((shock) => cell.endsWith(shock)) ?? null;
  return { column, rolls: [roll, damage], damage: Math.max(0, damage.total), threat };
}

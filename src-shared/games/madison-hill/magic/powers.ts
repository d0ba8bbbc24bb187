import { memoized } from '../../../core/memoized';
import type { Options } from '../rules/options';
import { GREATER_CASTING, summaryOf, type EffectKind, type PowerRow } from '../rules/power-tables';

/** What a spell, a miracle or an ability does. Whom it can be aimed at follows from this. */
export type Effect =
  /** On the missile table. `greater` applies to a spell cast with at least its total; `splash` reaches so many inches. */
  | {
      kind: 'firepower';
      firepower: number;
      greater?: { total: number; firepower: number };
      splash?: number | undefined;
    }
  | { kind: Exclude<EffectKind, 'firepower'> };

export interface Power {
  id: string;
  name: string;
  school: 'miracle' | 'spell' | 'ability';
  /** A miracle's favor, for each target; a spell's difficulty; or the d6 score for an ability. */
  price: number;
  /** In inches; any distance if null. */
  reach: number | null;
  needsSight: boolean;
  /** The tag of those who know it. */
  troops: string;
  effect: Effect;
  summary: string;
}

function effectOf({ effect: kind, firepower, greater, splash }: PowerRow): Effect {
  if (kind !== 'firepower') return { kind };
  return {
    kind,
    firepower,
    ...(greater > 0 && { greater: { total: GREATER_CASTING, firepower: greater } }),
    ...(splash > 0 && { splash }),
  };
}

const TABLES = { miracle: 'miracles', spell: 'spells', ability: 'abilities' } as const;

/** Those in play. Where two tables use one id, the later power takes its school's name before it. */
export const powersOf: (options: Options) => readonly Power[] = memoized((options: Options) => {
  const powers: Power[] = [];
  for (const school of ['miracle', 'spell', 'ability'] as const) {
    for (const row of options[TABLES[school]].filter(({ allowed }) => allowed)) {
      powers.push({
        id: powers.some(({ id }) => id === row.id) ? `${school}-${row.id}` : row.id,
        name: row.name,
        school,
        price: row.price,
        reach: row.reach || null,
        needsSight: row.sight,
        troops: row.troops,
        effect: effectOf(row),
        summary: summaryOf(row),
      });
    }
  }
  return powers;
});

export function findPower(options: Options, id: string): Power | undefined {
  return powersOf(options).find((power) => power.id === id);
}

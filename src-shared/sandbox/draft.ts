import { z } from 'zod';
import { givenOptions, type OptionValues } from '../core/options';
import type { Scenario } from '../core/scenario';
import { checked, idSchema } from '../core/schemas';
import type { Entry } from '../kit/armoury';
import type { Catalog } from '../kit/rule-sets/catalog';
import { draftBattleSchema, type Army, type BattleSetup } from '../kit/scenario';
import { areRuledAlike } from '../space/grid';
import { zonesOf } from '../space/random-table';
import { areDistinct } from './roster';

export type Setup = BattleSetup<Entry>;

/** A user's scenario, which can be kept whether or not it can be played. Its profiles are spelled out. */
export interface Draft {
  rules: string;
  description: string;
  options: OptionValues;
  setup: Setup;
}

export type ArmyIndex = 0 | 1;
export const BOTH: readonly ArmyIndex[] = [0, 1];

/** Something in a scenario that can be chosen, changed, or found at fault. */
export type Part =
  | { kind: 'feature'; index: number }
  | { kind: 'unit'; id: string }
  | { kind: 'zone'; army: ArmyIndex }
  | { kind: 'wave'; army: ArmyIndex; index: number }
  | { kind: 'term'; index: number };

export const LONGEST_DESCRIPTION = 2000;

/** Those that start on the table, and those that come later. */
export function wholeArmy({ units, reinforcements = [] }: Army<Entry>): Entry[] {
  return [...units, ...reinforcements.flatMap((wave) => wave.units)];
}

export function allUnits({ armies }: Setup): Entry[] {
  return armies.flatMap(wholeArmy);
}

/** A unit with its army, and the number of the wave that it comes with, if it does not start on the table. */
export function findEntry(
  setup: Setup,
  id: string,
): { entry: Entry; army: ArmyIndex; wave: number | null } | null {
  for (const army of BOTH) {
    const entry = wholeArmy(setup.armies[army]).find((unit) => unit.id === id);
    const wave = setup.armies[army].reinforcements?.findIndex(({ units }) =>
      units.some((it) => it === entry),
    );
    if (entry) return { entry, army, wave: wave === undefined || wave < 0 ? null : wave };
  }
  return null;
}

export function hasPart(setup: Setup, part: Part): boolean {
  if (part.kind === 'zone') return true;
  if (part.kind === 'unit') return findEntry(setup, part.id) !== null;
  if (part.kind === 'wave') return part.index < (setup.armies[part.army].reinforcements?.length ?? 0);
  return part.index < (part.kind === 'term' ? setup.victory : setup.table.terrain).length;
}

export function withArmy(setup: Setup, index: ArmyIndex, change: Partial<Army<Entry>>): Setup {
  const [first, second] = setup.armies;
  return {
    ...setup,
    armies: index === 0 ? [{ ...first, ...change }, second] : [first, { ...second, ...change }],
  };
}

/** Each unit gives way to what `change` makes of it: itself, another, several or none. An emptied wave goes. */
export function withUnits(setup: Setup, change: (unit: Entry) => Entry | Entry[]): Setup {
  return BOTH.reduce((changed, index) => {
    const { units, reinforcements } = setup.armies[index];
    const waves = reinforcements
      ?.map((wave) => ({ ...wave, units: wave.units.flatMap(change) }))
      .filter((wave) => wave.units.length > 0);
    return withArmy(changed, index, {
      units: units.flatMap(change),
      ...(waves && { reinforcements: waves }),
    });
  }, setup);
}

export function checkedDraft(catalog: Catalog, draft: unknown): Draft {
  const what = 'The scenario cannot be saved';
  const { rules } = checked(z.object({ rules: idSchema }), draft, what);
  const armoury = catalog.armoury(rules);
  const schema = z.object({
    description: z.string().max(LONGEST_DESCRIPTION),
    options: z.record(z.string(), z.unknown()),
    setup: draftBattleSchema(armoury.schema)
      .refine(({ table }) => areRuledAlike(table, armoury.table), 'the table is not ruled as its game’s is')
      .refine((setup) => areDistinct(allUnits(setup)), 'two units or heroes share an id')
      .refine(({ armies }) => armies[0].side.id !== armies[1].side.id, 'the two sides need different ids'),
  });
  const { options, ...rest } = checked(schema, draft, what);
  const ruleSet = catalog.ruleSet(rules);
  return { rules: ruleSet.id, ...rest, options: givenOptions(ruleSet.options, options) };
}

/** A bare table of the usual size, and two armies with nobody in them. */
export function blankDraft(catalog: Catalog, rules: string): Draft {
  const { table } = catalog.armoury(rules);
  const zones = zonesOf(table);
  const army = (id: 'north' | 'south', name: string, colour: string, emblem: string): Army<Entry> => ({
    side: { id, name, colour, emblem },
    edge: id,
    zone: zones[id],
    units: [],
  });
  return {
    rules,
    description: '',
    options: {},
    setup: {
      table: {
        width: table.width,
        depth: table.depth,
        terrain: [],
        ...(table.cloth && { cloth: table.cloth }),
        ...(table.grid && { grid: table.grid }),
      },
      armies: [army('south', 'South', '#1f5fd0', 'dolphin'), army('north', 'North', '#c8281e', 'lion')],
      victory: [{ kind: 'break' }],
    },
  };
}

export function draftOf(
  catalog: Catalog,
  { rules, description, options = {}, setup }: Omit<Scenario, 'id' | 'name'>,
): Draft {
  const armoury = catalog.armoury(rules);
  return { rules, description, options, setup: withUnits(setup as Setup, (unit) => armoury.spellOut(unit)) };
}

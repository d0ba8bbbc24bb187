// All that the player says before the battle: the two lists, the table, the mission and the commander.
import { z } from 'zod';
import { seededDice } from '../core/dice/dice';
import { checked, idSchema, nameSchema } from '../core/schemas';
import { TEMPERAMENTS } from '../core/temperament';
import { nameKey } from '../core/words';
import { tidied } from '../rosters/conversion';
import type { ForeignRoster } from '../rosters/foreign-roster';
import { readListLine } from '../rosters/list-line';
import { readPlainList } from '../rosters/plain-list';
import { guessKind, TROOP_KINDS } from '../rosters/troop-kinds';
import { groundSchema, zoneSchema, zonesOf } from './ground';
import { MISSION_IDS, MISSIONS } from './missions';
import { PERIOD_IDS, PERIODS, type Period } from './periods';
import { surprisesSchema } from './surprise-tables';

export const ARMY_IDS = ['enemy', 'mine'] as const;
export type ArmyId = (typeof ARMY_IDS)[number];

const MOST_UNITS = 100;

const listedSchema = z.object({
  name: nameSchema,
  kind: z.enum(TROOP_KINDS),
  /** In whatever the rules count: figures, stands or hits. */
  strength: z.int().min(1).max(100_000),
  /** Who it is in a campaign. In a scaled battle, `parts` are the units that it stands for, with their true strengths. */
  member: z
    .object({
      id: idSchema,
      isHero: z.boolean(),
      parts: z
        .array(z.object({ unit: idSchema, strength: z.int().min(1) }))
        .min(1)
        .optional(),
    })
    .optional(),
});
export type ListedUnit = z.infer<typeof listedSchema>;

function listSchema(whose: string): z.ZodArray<typeof listedSchema> {
  return z
    .array(listedSchema)
    .min(1, `${whose} army needs at least one unit`)
    .max(MOST_UNITS, `${whose} army can have at most ${MOST_UNITS} units`);
}

/** The turns that foot take to cross a zone. */
export const CROSSINGS = [1, 2, 3] as const;

export const setupSchema = z
  .object({
    enemy: listSchema('his'),
    mine: listSchema('your'),
    period: z.enum(PERIOD_IDS),
    ground: groundSchema,
    crossing: z.literal(CROSSINGS),
    mission: z.enum(MISSION_IDS),
    objective: zoneSchema.nullable(),
    commander: nameSchema,
    /** Null if it is to be dealt, and kept from the player. */
    character: z.enum(TEMPERAMENTS).nullable(),
    surprises: surprisesSchema,
  })
  .refine(
    ({ ground, mission, objective }) =>
      MISSIONS[mission].objectiveAt === null ? objective === null : zonesOf(ground).includes(objective ?? ''),
    'the objective does not fit the mission and the table',
  );
export type Setup = z.infer<typeof setupSchema>;

/** Orders name units, so those of one name are numbered from the second on. */
function toldApart(units: readonly ListedUnit[]): ListedUnit[] {
  const given = new Set(units.map(({ name }) => nameKey(name)));
  const used = new Set<string>();
  return units.map((unit) => {
    let name = unit.name;
    for (let copy = 2; used.has(nameKey(name)) || (name !== unit.name && given.has(nameKey(name))); copy++)
      name = `${unit.name.slice(0, 115)} ${copy}`;
    used.add(nameKey(name));
    return { ...unit, name };
  });
}

export function checkedSetup(given: unknown): Setup {
  const setup = checked(setupSchema, given, 'The battle cannot begin');
  return { ...setup, enemy: toldApart(setup.enemy), mine: toldApart(setup.mine) };
}

export function listOfRoster({ units }: ForeignRoster): ListedUnit[] {
  return units.map(({ name, keywords, models, likelyModels }) => ({
    name: tidied(name),
    kind: guessKind(name, keywords),
    strength: likelyModels ?? models,
  }));
}

/** A unit that is typed with no strength gets this, so that one tap does not destroy it. */
const USUAL_STRENGTH = 4;

/** A unit to a line, as "12 Spearmen" or "Lancers". */
export function listOfText(text: string): ListedUnit[] {
  const lines = text.split('\n');
  return readPlainList(text, true).units.map(({ line, name, models, isHero, equipment }) => {
    const isCounted = models > 1 || readListLine(lines[line - 1] ?? '', line, false).count !== null;
    const kind = isHero ? 'leader' : guessKind(name, equipment);
    return { name: tidied(name), kind, strength: isCounted || kind === 'leader' ? models : USUAL_STRENGTH };
  });
}

export function dealtCommander(period: Period, seed: string): string {
  return seededDice(`${seed} commander`).pick(PERIODS[period].generals);
}

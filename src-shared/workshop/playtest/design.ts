import { z } from 'zod';
import { requireSides, startingState } from '../../core/match/loop';
import type { OptionValues } from '../../core/options';
import type { Scenario } from '../../core/scenario';
import { checked, idSchema, nameSchema } from '../../core/schemas';
import type { SideId } from '../../core/side';
import type { ReadyExperiment, ReadyVersion } from '../../kit/playtest';
import type { Catalog } from '../../kit/rule-sets/catalog';
import type { RuleSet } from '../../kit/rule-sets/rule-set';
import { playerIn } from '../../players/levels';
import { changedOptions, optionsSchema } from '../house';
import { findingsSchema } from './findings';

/** A scenario as it is to be played. It is a copy, so the experiment stays whole whatever becomes of the original. */
export interface Version {
  name: string;
  setup: unknown;
  options: OptionValues;
  /** Levels or habits. A side that is left out is `drilled`. */
  players: Record<SideId, string>;
}

const MODES = ['single', 'compare', 'sweep', 'balance'] as const;
export type Mode = (typeof MODES)[number];
export const MOST_GAMES = 1_000_000;

export const versionSchema = z.object({
  name: nameSchema,
  setup: z.unknown(),
  options: optionsSchema as z.ZodType<OptionValues>,
  players: z.record(idSchema, idSchema),
});
const cell = z.union([z.boolean(), z.number(), z.string().max(100)]);

const designSchema = z.object({
  rules: idSchema,
  mode: z.enum(MODES),
  /** For each version, or each value of a sweep. */
  games: z.int().min(1).max(MOST_GAMES),
  a: versionSchema,
  b: versionSchema,
  /** The place of the side whose wins are watched. */
  side: z.int().min(0).max(99),
  /** A search for balance looks between the first value and the last. */
  sweep: z.object({ dial: z.string().max(400), values: z.array(cell).max(25) }),
});
export type Design = z.infer<typeof designSchema>;

const runSchema = z.object({ value: cell.optional(), seed: z.string().max(220), findings: findingsSchema });
export type Run = z.infer<typeof runSchema>;

const resultSchema = z.object({
  design: designSchema,
  runs: z.array(runSchema).max(100),
  seconds: z.number(),
  complete: z.boolean(),
});
/** It keeps the design that it came from, since that may be edited afterwards. */
export type Result = z.infer<typeof resultSchema>;

const experimentSchema = z.object({
  question: z.string().max(2000),
  design: designSchema,
  /** What a sweep plots. The wins unless given. */
  measure: z.string().max(400).optional(),
  result: resultSchema.nullable(),
});
export type Experiment = z.infer<typeof experimentSchema>;

/** The state that a version begins in. It is refused if it cannot be played. */
export function startOf(rules: RuleSet, version: Version): unknown {
  const start = startingState(rules, version);
  requireSides(
    rules.sides(start).map(({ id }) => id),
    Object.keys(version.players),
  );
  for (const player of Object.values(version.players)) playerIn(rules, player);
  return start;
}

export function checkedExperiment(catalog: Catalog, content: unknown): Experiment {
  const experiment = checked(experimentSchema, content, 'The experiment cannot be saved');
  for (const design of [experiment.design, ...(experiment.result ? [experiment.result.design] : [])]) {
    const rules = catalog.ruleSet(design.rules);
    for (const version of [design.a, design.b]) startOf(rules, version);
    design.rules = rules.id;
  }
  return experiment;
}

export function versionOf(
  catalog: Catalog,
  { rules, name, setup, options = {} }: Omit<Scenario, 'id' | 'description'>,
): Version {
  return { name, setup, options: changedOptions(catalog.ruleSet(rules), options), players: {} };
}

/** About so many games take a few seconds. */
function usualGames(rules: RuleSet): number {
  return rules.tabletop ? 200 : 2000;
}

export function experimentOn(
  catalog: Catalog,
  scenario: Omit<Scenario, 'id' | 'description'>,
  b: OptionValues | null = null,
): Experiment {
  const a = versionOf(catalog, scenario);
  const design: Design = {
    rules: scenario.rules,
    mode: b ? 'compare' : 'single',
    games: usualGames(catalog.ruleSet(scenario.rules)),
    a,
    b: { ...a, options: { ...a.options, ...b } },
    side: 0,
    sweep: { dial: '', values: [] },
  };
  return { question: '', design, result: null };
}

export function readyExperiment(
  catalog: Catalog,
  { question, games, a, b, sweep }: ReadyExperiment,
): Experiment {
  const made = ({ scenario: id, options, players }: ReadyVersion): Version => {
    const scenario = catalog.scenario(id);
    return {
      ...versionOf(catalog, { ...scenario, options: { ...scenario.options, ...options } }),
      players: { ...players },
    };
  };
  const design: Design = {
    ...experimentOn(catalog, catalog.scenario(a.scenario)).design,
    mode: sweep ? 'sweep' : b ? 'compare' : 'single',
    games,
    a: made(a),
    b: made(b ?? a),
    ...(sweep && { sweep: { dial: sweep.dial, values: [...sweep.values] } }),
  };
  return { question, design, ...(sweep?.measure && { measure: sweep.measure }), result: null };
}

import type { Grid } from '../../space/grid';
import type { TerrainKind } from '../../space/terrain';
import type { Formula } from './formula';

interface Described {
  name: string;
  /** The author's own prose. */
  about: string;
}

export interface Troop extends Described {
  id: string;
  strength: number;
  points: number;
  figure: string;
  /** The hash of a photograph of the author's own figures, or empty. */
  picture: string;
  tags: readonly string[];
  /** The author's own, without its strength and points. */
  numbers: ReadonlyMap<string, number>;
}

export const GOINGS = ['free', 'double', 'stop', 'closed'] as const;
export type Going = (typeof GOINGS)[number];

export interface TerrainRule extends Described {
  /** The kind of feature that stands for it on a table. */
  kind: TerrainKind;
  move: Going;
  blocksSight: boolean;
  closedTo: readonly string[];
  tags: readonly string[];
}

export interface MarkerRule extends Described {
  forbids: readonly string[];
}

export interface ModifierRule extends Described {
  when: Formula;
  dice: Formula;
  need: Formula;
  plus: Formula;
  times: Formula;
}

export interface RollRule extends Described {
  /** Its name for house rules and real dice: `hedgerows.fire.hits`. */
  test: string;
  /** Whose hand throws it. */
  by: 'unit' | 'target';
  dice: Formula;
  sides: Formula;
  plus: Formula;
  need: Formula | null;
  keep: Formula | null;
  modifiers: readonly ModifierRule[];
}

/** What a line of results does to one unit. */
export interface EffectRule {
  loses: Formula;
  destroyed: Formula;
  retreats: Formula;
  gets: readonly string[];
  clears: readonly string[];
  takes: readonly string[];
}

export interface ResultRule {
  about: string;
  when: Formula;
  unit: EffectRule | null;
  target: EffectRule | null;
}

/** Rolls and then results, as an attack, a unit's action on itself and a test all have. */
export interface Procedure extends Described {
  /** What follows the game's id in `odds`. No two share one. */
  key: string;
  when: Formula;
  rolls: readonly RollRule[];
  results: readonly ResultRule[];
}

export interface MoveRule extends Described {
  kind: 'move';
  key: string;
  when: Formula;
  distance: Formula;
}

export interface AttackRule extends Procedure {
  kind: 'attack';
  range: Formula | 'contact';
}

export interface SelfRule extends Procedure {
  kind: 'self';
}

export type ActionRule = MoveRule | AttackRule | SelfRule;

export interface TestRule extends Procedure {
  kind: 'test';
  at: 'activation' | 'turn-end' | null;
}

export const ORDER_KINDS = ['sides', 'units', 'draw', 'points', 'test'] as const;

export type OrderRule =
  | { kind: 'sides' | 'units' }
  | { kind: 'draw'; stops: number }
  | { kind: 'points'; roll: RollRule }
  | { kind: 'test'; roll: RollRule; passes: Formula };

/** A part of the turn. A game without phases has one, in which a unit takes up to `most` of all the actions. */
export interface PhaseRule {
  name: string;
  actions: readonly ActionRule[];
  most: number;
}

/** The names under `unit.` and `target.` that every game has. The last two give way to an author's own. */
export const STANDING_WORDS = [
  'strength',
  'lost',
  'moved',
  'engaged',
  'support',
  'points',
  'experience',
  'leader',
] as const;

/** A name under `unit.` and `target.`, and all that it stands for. */
export interface Word {
  name: string;
  kinds: readonly ('standing' | 'number' | 'tag' | 'marker' | 'ground')[];
}

export const BLOCKED_RETREATS = ['stops', 'loses', 'destroyed'] as const;

export interface ArmyRule extends Described {
  troops: readonly { troop: Troop; count: number }[];
}

export const SECTIONS = [
  'ground',
  'troops',
  'terrain',
  'markers',
  'turn',
  'actions',
  'tests',
  'retreat',
  'victory',
  'armies',
] as const;

/** A game as its file gives it, checked and with its formulas read. */
export interface WrittenGame extends Described {
  id: string;
  /** The author's prose on each section. */
  prose: Readonly<Record<(typeof SECTIONS)[number], string>>;
  /** In inches. */
  table: { width: number; depth: number; grid?: Grid };
  facing: boolean;
  words: readonly Word[];
  troops: readonly Troop[];
  terrain: readonly TerrainRule[];
  markers: readonly MarkerRule[];
  order: OrderRule;
  phases: readonly PhaseRule[];
  actions: readonly ActionRule[];
  tests: readonly TestRule[];
  blockedRetreat: (typeof BLOCKED_RETREATS)[number];
  breakAt: number;
  turns: number;
  armies: readonly ArmyRule[];
}

export function formulasOfRoll({ dice, sides, plus, need, keep, modifiers }: RollRule): Formula[] {
  const changes = modifiers.flatMap((it) => [it.when, it.dice, it.need, it.plus, it.times]);
  return [dice, sides, plus, need ?? [], keep ?? [], changes].flat();
}

export function effectsOf({ results }: Procedure): EffectRule[] {
  return results.flatMap(({ unit, target }) => [unit ?? [], target ?? []].flat());
}

/** All that its rolls and results depend on. */
export function formulasOf(procedure: Procedure): Formula[] {
  return [
    ...procedure.rolls.flatMap(formulasOfRoll),
    ...procedure.results.map(({ when }) => when),
    ...effectsOf(procedure).flatMap(({ loses, destroyed, retreats }) => [loses, destroyed, retreats]),
  ];
}

export function proceduresOf({
  actions,
  tests,
}: Pick<WrittenGame, 'actions' | 'tests'>): (AttackRule | SelfRule | TestRule)[] {
  return [...actions.filter((action) => action.kind !== 'move'), ...tests];
}

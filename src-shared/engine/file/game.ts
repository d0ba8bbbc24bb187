// A whole game, and the one place from which the rest of the program takes its parts.
import type { Grid } from '../../space/grid';
import type { Table } from '../../space/terrain';
import type { ActionRule, AttackRule, MarchRule, MeleeRule, ReactionRule, SelfRule } from './action-rules';
import type { BlockRules, LookRule } from './block-rules';
import type { Extras, NamedUnit } from './extras';
import type { Formula } from './formula';
import type { ListRules } from './list-rules';
import type {
  AuraRule,
  CardsRule,
  CounterRule,
  DefinitionRule,
  Described,
  MarkerRule,
  OptionRule,
  TerrainRule,
  Troop,
} from './piece-rules';
import type { Procedure, TestRule } from './procedure-rules';
import type { DieRule, RollRule } from './roll-rules';
import type { Saying } from './saying';
import type { Word } from './words';

export * from './action-rules';
export * from './piece-rules';
export * from './procedure-rules';
export * from './roll-rules';
export * from './words';

export const ORDER_KINDS = ['sides', 'initiative', 'units', 'draw', 'points', 'test'] as const;

export type OrderRule =
  /** `apart` where each side's turn is a turn to itself. */
  | { kind: 'sides'; apart: boolean }
  | { kind: 'initiative' | 'units' }
  | { kind: 'draw'; stops: number }
  | { kind: 'points'; roll: RollRule }
  | { kind: 'test'; roll: RollRule; passes: Formula };

/** A part of the turn. A game without phases has one, in which a unit takes up to `most` of all the actions. */
export interface PhaseRule {
  name: string;
  says: Saying;
  /** Only in the first are orders given. In a volley each unit is aimed with one of the `actions`. */
  kind: 'orders' | 'volley' | 'charges' | 'melees' | 'tests';
  actions: readonly ActionRule[];
  most: number;
  tests: readonly string[];
}

export const BLOCKED_RETREATS = ['stops', 'loses', 'destroyed'] as const;

export interface RetreatRule {
  blocked: (typeof BLOCKED_RETREATS)[number];
  /** What a blocked unit loses, however short it falls. */
  loss: Formula | null;
  /** One that would leave the table is lost. */
  routsAtEdge: boolean;
  /** The furthest that those who faced it come after it. */
  followUp: Formula | null;
  /** A withdrawal is made only if it gets this far, and may be `slowed` by the ground. */
  least: number;
  slowed: boolean;
}

export interface ArmyRule extends Described {
  troops: readonly { troop: Troop; count: number }[];
  /** The same units, where they have names of their own. */
  named?: readonly NamedUnit[];
  livery?: { colour?: string; emblem?: string };
}

export const SECTIONS = [
  'ground',
  'troops',
  'terrain',
  'markers',
  'auras',
  'options',
  'dice',
  'cards',
  'turn',
  'actions',
  'reactions',
  'melee',
  'tests',
  'retreat',
  'profile',
  'counters',
  'definitions',
  'blocks',
  'formations',
  'victory',
  'armies',
] as const;

/** A game as its file gives it, checked and with its formulas read. */
export interface WrittenGame extends Described, Extras {
  id: string;
  /** The author's prose on each section. */
  prose: Readonly<Record<(typeof SECTIONS)[number], string>>;
  /** In inches. */
  table: { width: number; depth: number; grid?: Grid; cloth?: Table['cloth'] };
  /** How deep its deployment zones are, where it says. */
  zoneDepth: number | null;
  facing: boolean;
  words: readonly Word[];
  troops: readonly Troop[];
  terrain: readonly TerrainRule[];
  markers: readonly MarkerRule[];
  counters: readonly CounterRule[];
  /** Each reads only those before it. */
  definitions: readonly DefinitionRule[];
  /** Null unless its units march. */
  blocks: BlockRules | null;
  looks: readonly LookRule[];
  lists: ListRules;
  auras: readonly AuraRule[];
  options: readonly OptionRule[];
  dice: readonly DieRule[];
  cards: CardsRule | null;
  order: OrderRule;
  phases: readonly PhaseRule[];
  actions: readonly ActionRule[];
  reactions: readonly ReactionRule[];
  melee: MeleeRule | null;
  tests: readonly TestRule[];
  retreat: RetreatRule;
  breakAt: number;
  /** Otherwise a battle ends only as a turn does. */
  endsAtOnce: boolean;
  turns: number;
  armies: readonly ArmyRule[];
}

export function proceduresOf({
  actions,
  tests,
}: Pick<WrittenGame, 'actions' | 'tests'>): (AttackRule | SelfRule | TestRule)[] {
  return [...actions.filter((action) => 'rolls' in action), ...tests];
}

/** The same, and the actions’ attempts. */
export function allThatRolls(game: Pick<WrittenGame, 'actions' | 'tests'>): Procedure[] {
  return [...proceduresOf(game), ...game.actions.flatMap(({ attempt }) => attempt ?? [])];
}

export function followUpOf(
  { actions }: Pick<WrittenGame, 'actions'>,
  action: ActionRule,
): AttackRule | undefined {
  return action.kind === 'move' && action.followUp !== null
    ? actions.find((it): it is AttackRule => it.name === action.followUp)
    : undefined;
}

export function marchOf({ actions }: Pick<WrittenGame, 'actions'>): MarchRule | undefined {
  return actions.find((action) => action.kind === 'march');
}

import type { MarkerKind } from '../../scene/table/piece';
import type { Grid } from '../../space/grid';
import type { Table, TerrainKind } from '../../space/terrain';
import type { BlockRules, LookRule } from './block-rules';
import type { Extras, NamedUnit } from './extras';
import { settledValue, type Formula } from './formula';
import { GAME_LIMITS } from './limits';
import type { ListRules, Profile } from './list-rules';
import type { Saying } from './saying';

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
  profile: Profile;
}

export const GOINGS = ['free', 'double', 'stop', 'closed'] as const;
export type Going = (typeof GOINGS)[number];

export interface TerrainRule extends Described {
  /** The kind of feature that stands for it on a table. */
  kind: TerrainKind;
  move: Going;
  blocksSight: boolean;
  /** Its tags also hold for a unit that is attacked across it from close behind it. */
  shelters: boolean;
  closedTo: readonly string[];
  tags: readonly string[];
}

export interface MarkerRule extends Described {
  forbids: readonly string[];
  /** It is cleared when the unit moves of its own accord. */
  untilMoved: boolean;
  looks: MarkerKind | 'none' | null;
  says: Saying;
}

export const SPANS = ['battle', 'turn', 'phase'] as const;

/** A number that results add to. It is shown only if it is `called` something. */
export interface CounterRule extends Described {
  lasts: (typeof SPANS)[number];
  called: string | null;
}

/** A word that stands for a formula. */
export interface DefinitionRule {
  name: string;
  /** Its place among the game's words. */
  word: number;
  formula: Formula;
}

/** A die with symbols in place of numbers. */
export interface DieRule extends Described {
  faces: readonly (readonly string[])[];
  symbols: readonly string[];
}

/** Where, after the rolls themselves, a situation's `rolls` has what they count, and the face, success and symbols of one die. */
export const SLOTS = { counts: GAME_LIMITS.rolls, die: GAME_LIMITS.rolls * (1 + GAME_LIMITS.counts) };

/** Some of a roll's dice. `words` are for a shorthand, such as "failures". */
export interface DieChoice {
  holds: Formula;
  words: string | null;
}

export interface CountRule extends DieChoice {
  name: string;
  slot: number;
}

export interface ModifierRule extends Described {
  when: Formula;
  dice: Formula;
  need: Formula;
  plus: Formula;
  times: Formula;
  /** It leaves half of the dice that the roll has by then, rounded up. */
  halves: boolean;
  reroll: DieChoice | null;
}

export interface RollRule extends Described {
  /** Its name for house rules and real dice: `hedgerows.fire.hits`. */
  test: string;
  /** Whose hand throws it. */
  by: 'unit' | 'target';
  /** Which dice it takes depends on an earlier roll. */
  laterStage: boolean;
  /** Unless this holds it is not made, and gives 0. */
  when: Formula;
  dice: Formula;
  sides: Formula;
  plus: Formula;
  need: Formula | null;
  /** Its dice are one throw, which is passed by reaching `need`, or with `low` by not exceeding it. */
  isTest: boolean;
  low: boolean;
  /** The worst face always fails, and the best always passes. */
  naturals: boolean;
  keep: Formula | null;
  die: DieRule | null;
  reroll: DieChoice | null;
  explodes: DieChoice | null;
  /** What some faces give, in place of what they would. */
  faces: ReadonlyMap<number, number>;
  counts: readonly CountRule[];
  modifiers: readonly ModifierRule[];
}

/** What a line of results does to one unit. */
export interface EffectRule {
  loses: Formula;
  destroyed: Formula;
  routs: Formula;
  retreats: Formula;
  /** How it retreats: with its back turned, so many degrees off the straight way, and with an attack on whom it meets. */
  turns: boolean;
  veers: Formula;
  collides: string | null;
  withdraws: Formula;
  /** Its charge comes to nothing. */
  balks: boolean;
  forms: string | null;
  adds: ReadonlyMap<string, Formula>;
  gets: readonly string[];
  clears: readonly string[];
  takes: readonly string[];
  /** What the unit’s own side picks one of, afterwards. */
  chooses: readonly { name: string; effect: EffectRule }[];
}

export interface ResultRule {
  about: string;
  says: Saying;
  /** A word or two over the table. */
  cries: string;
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
  says: Saying;
}

/** What a failed attempt costs. */
export const FAILURES = ['action', 'unit', 'turn'] as const;

/** A roll that an action has to pass first. It passes where its one line of results holds. */
export interface AttemptRule extends Procedure {
  failure: (typeof FAILURES)[number];
}

export const ACTION_KINDS = ['move', 'march', 'attack', 'self', 'board', 'unload'] as const;

interface Action extends Described {
  key: string;
  when: Formula;
  attempt: AttemptRule | null;
  /** No player picks it. It follows a move, or is a reaction, or is a melee’s attack. */
  automatic: boolean;
  /** The letter of its button, where the author has picked one. */
  hotkey: string | null;
}

export const MOVE_ENDS = ['in contact', 'clear'] as const;

export interface MoveRule extends Action {
  kind: 'move';
  distance: Formula;
  ends: (typeof MOVE_ENDS)[number] | null;
  /** The attack that is made at once on an enemy whom it brings into contact. */
  followUp: string | null;
}

/** Movement by pivots and straight advances, in as many goes as the distance lasts. */
export interface MarchRule extends Action {
  kind: 'march';
  distance: Formula;
  /** What the next pivot costs. */
  pivot: Formula;
  /** Whether it passes through the friend who is the target. */
  through: Formula;
  /** The charges that it may not make. `see` is a paragraph of the rulebook. */
  never: readonly { when: Formula; says: string; see: string }[];
}

export interface AttackRule extends Action, Procedure {
  kind: 'attack';
  range: Formula | 'contact';
  /** Every unit this near the target is attacked too. */
  area: Formula | null;
  /** Whether it needs no front arc. */
  allRound: Formula;
  /** In a volley, the target for which this is highest is picked to begin with. */
  prefers: Formula | null;
}

export interface SelfRule extends Action, Procedure {
  kind: 'self';
}

export interface BoardRule extends Action {
  kind: 'board';
}

export interface UnloadRule extends Action {
  kind: 'unload';
  /** The test for those who are aboard when their carrier is lost. */
  wrecked: string | null;
}

export type ActionRule = MoveRule | MarchRule | AttackRule | SelfRule | BoardRule | UnloadRule;

/** `charge` and `aim` come before the enemy’s move or attack, and the other two after. */
export const TRIGGERS = ['move', 'charge', 'aim', 'attack'] as const;
export type Trigger = (typeof TRIGGERS)[number];

export interface ReactionRule extends Described {
  to: Trigger;
  action: AttackRule | SelfRule;
  when: Formula;
  /** Its side is not asked. */
  always: boolean;
  /** It is open to a unit that has reacted fewer times than this in the turn. */
  times: number;
  /** The words for declining it. */
  otherwise: string | null;
}

export interface MeleeRule {
  about: string;
  /** Made by those who can as a round begins. It does not count towards who wins. */
  opening: AttackRule | null;
  attack: AttackRule;
  /** Each front stand strikes the enemy that it touches most, and none strikes to a flank. */
  byStands: boolean;
  /** The blows for which this holds fall before the rest, and `says` tells of them. */
  first: Formula;
  says: Saying;
  /** By how much a unit is beaten, where each is judged by itself. It reads `lost` and `enemyLost`. */
  margin: Formula | null;
  /** What each unit adds to its side’s score, besides the losses that it causes. */
  score: Formula;
  /** The test for each unit of the side that loses. */
  loser: string | null;
}

export interface AuraRule extends Described {
  from: Formula;
  within: Formula;
  to: 'friends' | 'enemies';
  gives: Formula;
}

export interface CardRule extends Described {
  count: number;
  /** Which units may act under it. */
  orders: Formula;
  numbers: ReadonlyMap<string, number>;
}

export interface CardsRule {
  about: string;
  hand: number;
  pack: readonly CardRule[];
}

export type OptionRule = Described & { label: string } & (
    | { value: boolean }
    | { value: number; min: number; max: number; whole: boolean }
    | { value: string; choices: readonly string[] }
  );

export interface TestRule extends Procedure {
  kind: 'test';
  at: 'activation' | 'turn-end' | null;
  /** When its leader may spend one of his number to have it taken again. */
  retry: { when: Formula; says: Saying } | null;
}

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

/** The names under `unit.` and `target.` that every game has. From `experience` on, they give way to an author's own. */
export const STANDING_WORDS = [
  'strength',
  'lost',
  'moved',
  'engaged',
  'support',
  'points',
  'experience',
  'leader',
  'charged',
  'foes',
  'margin',
  'reacting',
  'splashed',
  'carrying',
  'wing',
  'led',
  'fielded',
  'height',
  'acted',
  'held',
  'targeted',
] as const;

/** Those that only units which march have. */
export const MARCHING_WORDS = ['pivots', 'outflanked', 'abreast', 'elsewhere', 'under'] as const;

const YES_OR_NO = [
  'moved',
  'engaged',
  'charged',
  'reacting',
  'splashed',
  'led',
  'acted',
  'held',
  'targeted',
  'outflanked',
];

/** These are written as they are, as in `card.units`, and are the acting unit’s. */
const BARE_KINDS = ['option', 'option-number', 'card', 'card-number'] as const;

/** A name under `unit.` and `target.`, and all that it stands for. */
export interface Word {
  name: string;
  kinds: readonly (
    | 'standing'
    | 'number'
    | 'tag'
    | 'marker'
    | 'ground'
    | 'aura'
    | 'formation'
    | 'counter-number'
    | 'definition'
    | 'definition-number'
    | (typeof BARE_KINDS)[number]
  )[];
}

export function isBare({ kinds }: Word): boolean {
  return BARE_KINDS.some((kind) => kind === kinds[0]);
}

/** An aura counts as one, though it may give a number. */
export function isYesOrNo({ name, kinds }: Word): boolean {
  return kinds.includes('standing')
    ? YES_OR_NO.includes(name)
    : !kinds.some((kind) => kind.endsWith('number'));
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

export function formulasOfRoll(roll: RollRule): Formula[] {
  const { when, dice, sides, plus, need, keep, reroll, explodes, counts, modifiers } = roll;
  const changes = modifiers.flatMap((it) => [it.when, it.dice, it.need, it.plus, it.times]);
  const choices = [reroll, explodes, ...counts, ...modifiers.map((it) => it.reroll)].flatMap(
    (it) => it?.holds ?? [],
  );
  return [when, dice, sides, plus, need ?? [], keep ?? [], changes, choices].flat();
}

/** Whether each die simply gives its face, or its success. */
export function isPlainRoll({ isTest, die, reroll, explodes, faces, counts, modifiers }: RollRule): boolean {
  return (
    isTest ||
    (!die && !reroll && !explodes && faces.size + counts.length === 0 && !modifiers.some((it) => it.reroll))
  );
}

/** With those that can be chosen. */
export function effectsOf({ results }: Pick<Procedure, 'results'>): EffectRule[] {
  return results
    .flatMap(({ unit, target }) => [unit ?? [], target ?? []].flat())
    .flatMap((effect) => [effect, ...effect.chooses.map((it) => it.effect)]);
}

/** All that its rolls and results depend on. */
export function formulasOf(procedure: Procedure): Formula[] {
  return [
    ...procedure.rolls.flatMap(formulasOfRoll),
    ...procedure.results.map(({ when }) => when),
    ...effectsOf(procedure).flatMap((it) => [
      it.loses,
      it.destroyed,
      it.routs,
      it.retreats,
      it.veers,
      it.withdraws,
      ...it.adds.values(),
    ]),
  ];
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

/** Whether an action can end in the unit's own withdrawal. */
export function isWithdrawal({ results }: Pick<Procedure, 'results'>): boolean {
  return results.some(({ unit }) => unit !== null && settledValue(unit.withdraws.term, () => null) !== 0);
}

// The whole of a game's file, as the pages of the designer.
import { GAME_LIMITS } from '../../engine/file/limits';
import { TABLE_SIDE } from '../../kit/scenario';
import { GRID_SIDE } from '../../space/grid';
import { clamp } from '../../space/pose';
import { setting, type Edit } from '../document/edits';
import { itemsAt, keysAt, textAt, valueAt, type Plain, type Value } from '../document/values';
import { ARMIES } from './armies';
import { LIMITS, LIST_RULES, PROFILE } from './army-lists';
import { BLOCKS, FORMATIONS } from './blocks';
import {
  choice,
  clause,
  CONDITION,
  sentence,
  yesOrNo,
  type Clause,
  type Field,
  type Form,
  type List,
  type Place,
} from './form';
import { AURAS, CARDS, COUNTERS, DEFINITIONS, DICE, MELEE, OPTIONS, REACTIONS } from './more-rules';
import { actionsOfKind, namesOf, orderIn, spelled, unitsMarch } from './names';
import { joiningPhase, PHASES } from './phases';
import { MARKERS, TERRAIN, TROOPS } from './pieces';
import { actionPresets, isOpenGround, lengthsIn, testPresets } from './presets';
import { ACTION, TEST } from './procedures';
import { RETREATS } from './retreats';
import { rollClauses } from './rolls';
import { CONVERTING, PRESENTATION, type TextSection } from './text-sections';

/** A page has sentences about the game as a whole, or lists of its parts, or both. */
export interface Page {
  id: string;
  title: string;
  /** Its paragraph of the rulebook. */
  paragraph: string;
  sentences?: Form[];
  lists?: List[];
  inText?: readonly TextSection[];
  /** It means nothing in this game, and is left out of the menu. */
  isIdle?(root: Value): boolean;
  /** Each part of its list has a page to itself. */
  opensEach?: true;
  /** For it and the pages after it. */
  heading?: string;
}

/** The order of a file's parts, for one that is added. */
export const FILE_ORDER =
  'format id name about ground facing troops profile terrain markers counters definitions auras blocks formations options dice cards turn actions reactions melee tests retreat withdrawal victory lists armies looks wording odds habits experiments scenarios lessons rulebook'.split(
    ' ',
  );

const INCHES_TO_A_CELL = 3;

/** Between cells and inches, the table and the lengths that actions read keep their proportions. */
function rescaled(place: Place, kind: Plain): Edit[] {
  const { root } = place;
  const toInches = kind === 'open';
  if (toInches === isOpenGround(root)) return [];
  const side = toInches ? TABLE_SIDE : GRID_SIDE;
  const lengths = keysAt(root, ['actions']).flatMap((name) =>
    ['distance', 'range'].map((key) => ['actions', name, key]),
  );
  const numbers = namesOf('number', place).filter((name) =>
    lengths.some((path) => textAt(root, path) === `unit.${spelled(name)}`),
  );
  const ofTroops = keysAt(root, ['troops']).flatMap((troop) =>
    numbers.map((name) => ['troops', troop, name]),
  );
  return [...itemsAt(root, ['ground', 'size']), ['ground', 'zone'], ...lengths, ...ofTroops].flatMap(
    (path) => {
      const length = valueAt(root, path);
      if (typeof length !== 'number') return [];
      const scaled = toInches
        ? length * INCHES_TO_A_CELL
        : Math.max(Math.sign(length), Math.round(length / INCHES_TO_A_CELL));
      return setting(path, path[1] === 'size' ? clamp(scaled, side.min, side.max) : scaled);
    },
  );
}

function groundClauses({ root }: Place): Clause[] {
  const side: Field = { kind: 'number', ...(isOpenGround(root) ? TABLE_SIDE : GRID_SIDE) };
  return [
    clause(
      'ground.kind',
      'the table is _',
      'Kind of ground',
      choice({ open: 'open ground', squares: 'ruled in squares', hexes: 'ruled in hexes' }),
      { entails: rescaled },
    ),
    clause(['ground', 'size', 0], `_ ${lengthsIn(root)} across`, 'Width', side),
    clause(['ground', 'size', 1], 'and _ deep', 'Depth', side, { joint: ' ' }),
    clause(
      'ground.cloth',
      'on a cloth of _',
      'Cloth',
      choice({ grass: 'grass', sand: 'sand', space: 'stars' }),
      { usual: 'grass' },
    ),
    clause(
      'ground.diagonals',
      'squares that meet at a corner are _',
      'Diagonals',
      yesOrNo('adjacent', 'not adjacent'),
      { usual: true, joint: '; ', idle: lengthsIn(root) !== 'squares' },
    ),
    clause(
      'ground.zone',
      `each side deploys within _ ${lengthsIn(root, valueAt(root, ['ground', 'zone']))} of its edge`,
      'Depth of the zones',
      { kind: 'number', min: 1, max: TABLE_SIDE.max / 2, ...(isOpenGround(root) && { fractions: true }) },
      {
        offer: 'Say how deep the deployment zones are',
        starts: Math.ceil(Number(valueAt(root, ['ground', 'size', 1])) / 4) || 1,
        joint: '; ',
      },
    ),
  ];
}

const BY_SIDES = {
  sides: 'one side acts with all its units, and then the other',
  initiative: 'the sides roll for who goes first, and both play each phase',
};
const BY_UNITS = {
  units: 'the sides take turns, a unit at a time',
  draw: 'a chit is drawn for the side that acts next',
  points: 'each side rolls for how many of its units act',
  test: 'each unit rolls to act, until one fails',
};

function orderClauses({ root }: Place): Clause[] {
  const order = orderIn(root);
  const rolls = order === 'points' || order === 'test';
  return [
    clause(
      'turn.order.kind',
      'in each turn _',
      'Who acts when',
      choice({ ...BY_SIDES, ...(!unitsMarch(root) && BY_UNITS) }),
      { usual: 'sides', shorthand: true },
    ),
    clause(
      'turn.order.apart',
      '_',
      'How turns are counted',
      yesOrNo('each side’s go counts as a turn', 'the two together count as a turn'),
      {
        usual: false,
        joint: '; ',
        idle: order !== 'sides',
      },
    ),
    clause(
      'turn.order.stops',
      'the cup holds _ more that end the turn',
      'Chits that end the turn',
      { kind: 'number', min: 0, max: GAME_LIMITS.stops },
      { usual: 0, joint: '; ', idle: order !== 'draw' },
    ),
    ...rollClauses({ root, path: [] }, ['turn', 'order', 'roll']).map((it, at) => ({
      ...it,
      idle: it.idle || !rolls,
      ...(at === 0 && { joint: ': ', starts: 2 }),
    })),
    clause('turn.order.passes', 'the unit acts if _', 'When a unit acts', CONDITION, {
      starts: 'roll >= 5',
      joint: '; ',
      idle: order !== 'test',
    }),
  ];
}

const ACTIONS: List = {
  key: ['actions'],
  title: 'Actions',
  noun: 'action',
  hint: 'What a unit can choose to do.',
  names: 'action',
  form: ACTION,
  presets: actionPresets,
  // An action that is in no phase could never be taken, and nobody boards what he cannot leave.
  entails({ root }, { name = '', value }) {
    const { kind, range = 'contact' } = value as { kind: string; range?: Plain };
    const wayOut =
      kind === 'board' && actionsOfKind(root, 'unload').length === 0
        ? [keysAt(root, ['actions']).includes('dismount') ? `undo ${name}` : 'dismount']
        : [];
    const where = ['move', 'march', 'board'].includes(kind)
      ? 'first'
      : range === 'contact'
        ? 'last'
        : 'volley';
    return [
      ...wayOut.map((it) => setting(['actions', it], { kind: 'unload' })),
      ...joiningPhase(root, [name, ...wayOut], where),
    ];
  },
};

const TESTS: List = {
  key: ['tests'],
  title: 'Tests',
  noun: 'test',
  hint: 'Rolls that nobody chooses to make, as for morale.',
  names: 'test',
  form: TEST,
  presets: testPresets,
};

export const PAGES: readonly Page[] = [
  {
    id: 'game',
    title: 'The game',
    paragraph: 'ground',
    sentences: [
      sentence(() => [
        clause('name', 'the game is called _', 'Name of the game', { kind: 'text', longest: 100 }),
        clause('id', 'or _ on the command line', 'Short name', { kind: 'text', longest: GAME_LIMITS.name }),
      ]),
      sentence(groundClauses),
      sentence(({ root }) => [
        clause(
          'facing',
          'units _',
          'Facing',
          yesOrNo('have a front, flanks and a rear', 'fight alike in every direction'),
          { usual: unitsMarch(root) },
        ),
      ]),
    ],
  },
  { id: 'troops', title: 'Troops', paragraph: 'troops', lists: [TROOPS] },
  { id: 'terrain', title: 'Terrain', paragraph: 'terrain', lists: [TERRAIN] },
  { id: 'markers', title: 'Markers', paragraph: 'markers', lists: [MARKERS] },
  {
    id: 'blocks',
    title: 'Blocks',
    paragraph: 'formations',
    sentences: BLOCKS,
    lists: [FORMATIONS],
    isIdle: (root) =>
      !unitsMarch(root) && ['blocks', 'formations'].every((key) => valueAt(root, [key]) === null),
  },
  {
    id: 'turn',
    title: 'The turn',
    paragraph: 'turn',
    sentences: [
      sentence(orderClauses),
      sentence(({ root }) => [
        clause(
          'turn.actions',
          'a unit that acts takes up to _ of the actions',
          'Actions in a turn',
          { kind: 'number', min: 1, max: GAME_LIMITS.actions },
          { usual: 1, idle: valueAt(root, ['turn', 'phases']) !== null },
        ),
      ]),
    ],
    lists: [PHASES],
  },
  { id: 'actions', title: 'Actions', paragraph: 'turn', lists: [ACTIONS], opensEach: true },
  { id: 'tests', title: 'Tests', paragraph: 'turn', lists: [TESTS], opensEach: true },
  {
    id: 'victory',
    title: 'Victory',
    paragraph: 'victory',
    sentences: [
      sentence(() => [
        clause(
          'victory.breakAt',
          'an army breaks when it has lost _% of its strength',
          'Breaking point',
          { kind: 'number', min: 1, max: 100, percent: true },
          { usual: 0.5 },
        ),
      ]),
      sentence(() => [
        clause(
          'victory.turns',
          'a battle lasts at most _ turns',
          'Last turn',
          { kind: 'number', min: 1, max: GAME_LIMITS.turns },
          { usual: 20 },
        ),
      ]),
      sentence(() => [
        clause(
          'victory.judged',
          'the battle ends _',
          'When it is judged',
          choice({
            'at once': 'as soon as an army breaks',
            'as a turn ends': 'with the turn in which an army breaks',
          }),
          { usual: 'at once' },
        ),
      ]),
    ],
  },
  { id: 'armies', title: 'Armies', paragraph: 'armies', lists: [ARMIES] },
  { id: 'reactions', title: 'Reactions', paragraph: 'reactions', lists: [REACTIONS], heading: 'More rules' },
  { id: 'melee', title: 'Melees', paragraph: 'melee', lists: [MELEE] },
  { id: 'retreat', title: 'Retreats', paragraph: 'retreats', sentences: RETREATS },
  { id: 'counters', title: 'Counters', paragraph: 'counters', lists: [COUNTERS] },
  { id: 'definitions', title: 'Definitions', paragraph: 'definitions', lists: [DEFINITIONS] },
  { id: 'auras', title: 'Auras', paragraph: 'auras', lists: [AURAS] },
  {
    id: 'cards',
    title: 'Cards',
    paragraph: 'cards',
    sentences: [
      sentence(({ root }) => [
        clause(
          'cards.hand',
          'a side holds _ in its hand',
          'Cards in a hand',
          { kind: 'number', min: 1, max: GAME_LIMITS.choices },
          { usual: 1, idle: valueAt(root, ['cards']) === null },
        ),
      ]),
    ],
    lists: [CARDS],
  },
  { id: 'dice', title: 'Special dice', paragraph: 'dice', lists: [DICE] },
  { id: 'options', title: 'Options', paragraph: 'options', lists: [OPTIONS] },
  { id: 'profile', title: 'Profile', paragraph: 'profile', lists: [PROFILE] },
  {
    id: 'lists',
    title: 'Army lists',
    paragraph: 'leaders',
    sentences: LIST_RULES,
    lists: [LIMITS],
    inText: [CONVERTING],
  },
  { id: 'presentation', title: 'Presentation', paragraph: 'about', inText: PRESENTATION },
];

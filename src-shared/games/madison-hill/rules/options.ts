import {
  breakingPoint,
  countOption as count,
  decimal,
  dieTable,
  inchesOption as inches,
  toggle,
  turnLimit,
  wholeNumberOr,
} from '../../../core/option-kinds';
import type { Option, OptionsOf } from '../../../core/options';
import { POWER_TABLES } from './power-tables';

const DAMAGES = ['d3', 'd6', '2d6'] as const;
export const SHOCKS = ['disrupted', 'fall-back', 'retreat'] as const;
export type Shock = (typeof SHOCKS)[number];

type Damage = (typeof DAMAGES)[number];
/** A cell of the missile table: the damage, and what follows if the target fails its Courage roll. */
export type Cell = 'none' | Damage | `${Damage}-${Shock}`;

const CELLS: readonly Cell[] = [
  'none',
  ...DAMAGES.flatMap((damage) => [damage, ...SHOCKS.map((shock) => `${damage}-${shock}` as const)]),
];

export const SHOCK_NAMES: Record<Shock, string> = {
  disrupted: 'Disrupted',
  'fall-back': 'Fall Back',
  retreat: 'Retreat',
};

const CELL_NAMES = Object.fromEntries(
  DAMAGES.flatMap((damage) =>
    SHOCKS.map((shock) => [`${damage}-${shock}`, `${damage}, ${SHOCK_NAMES[shock]}`]),
  ),
);

function column(odds: string, ...cells: Cell[]): Option<readonly Cell[]> {
  return dieTable(CELLS, {
    names: CELL_NAMES,
    label: `Missiles at ${odds}`,
    description: `What each face of the die does when firepower stands to Vigor as ${odds}.`,
    default: [...Array<Cell>(6 - cells.length).fill('none'), ...cells],
  });
}

export const OPTIONS = {
  secretOrders: toggle({
    label: 'Secret orders',
    description: 'Both sides plot their orders unseen, instead of declaring them in turn.',
    default: false,
  }),
  breakAt: breakingPoint('Vigor that is lost'),
  turnLimit: turnLimit(16),

  chargeMoves: count('Charge reach', 'How many moves a Charge may cover.', 2, 1, 4),
  columnSpeed: inches('Column speed', 'Inches that a column adds to its Move.', 2, 0),
  damagePerPenalty: count(
    'Margin of defeat',
    'Each time this much goes into the margin by which a melee was lost, Courage is 1 worse.',
    3,
    1,
    12,
  ),
  flankPenalty: count('Flank attack', 'How much worse Courage is when struck in flank or rear.', 1, 0, 4),
  rallyShare: decimal({
    label: 'Limit of rallying',
    description: 'The share of all that a regiment has lost which can ever return.',
    default: 0.5,
    min: 0,
    max: 1,
  }),

  missiles3to1: column('3:1', 'd6-disrupted', 'd6-fall-back', '2d6-retreat', '2d6-retreat'),
  missiles2to1: column('2:1', 'd3', 'd6-disrupted', 'd6-fall-back', '2d6-retreat'),
  missiles1to1: column('1:1', 'd3', 'd6-disrupted', '2d6-fall-back'),
  missiles1to2: column('1:2', 'd3', 'd6-disrupted'),
  missiles1to3: column('1:3', 'd6-disrupted'),
  hopelessOdds: count('Hopeless odds', 'At one to this many, or worse, missiles do not roll.', 10, 4, 100),
  heroRange: inches('Picking out a hero', 'Inches within which missiles can be aimed at a hero.', 12, 0),

  favor: wholeNumberOr(['d3', 'd6'], {
    label: 'Favor',
    description: 'What a divine hero gains each turn.',
    default: 'd3',
    min: 0,
    max: 12,
  }),
  ...POWER_TABLES,
  backlash: count('Backlash', 'Damage that a double does to the wizard who casts with it.', 1, 0, 6),
};

export type Options = OptionsOf<typeof OPTIONS>;

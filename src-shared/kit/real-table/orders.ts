import { present } from '../../core/refusal';
import { best } from '../../core/totals';
import { edgeOf } from '../../space/contact';
import { distance } from '../../space/pose';
import { enemiesOf, type TableState } from '../forces';
import { landmarkOf } from './landmarks';
import { areTouching, type FigureMove } from './moves';
import { errorOf, EXACT, tapeMoves } from './tape';
import type { Viewpoint } from './viewpoint';

const SIDES: Record<string, string> = {
  'away from you': 'further from you',
  'towards you': 'nearer to you',
  'to your left': 'on your left',
  'to your right': 'on your right',
};
/** An order that is out by more inches than this says so. */
const ROUGH = 0.15;
const ROUGHLY = ', as near as it fits';

/** The table that an order is given on. */
export interface OrderSetting {
  seat: Viewpoint;
  state: TableState;
  /** The game's units have no front. */
  allRound: boolean;
  /** The units that are to be moved after this one. */
  unmoved: readonly string[];
  nameOf(unit: string): string;
}

function meeting(
  { seat, allRound, nameOf }: OrderSetting,
  { unit, from, isForced }: FigureMove,
  { enemy, arc, offset }: NonNullable<FigureMove['meets']>,
): string {
  const edge = edgeOf(enemy, arc);
  const side = SIDES[seat.way(edge.facing)];
  const face = allRound ? `side ${side}` : arc === 'front' || arc === 'rear' ? arc : `flank ${side}`;
  const marks = Math.round(offset / seat.mark);
  const lined =
    marks === 0
      ? 'centre to centre'
      : `off centre by ${seat.length(marks)} ${seat.way(edge.facing + 90 * Math.sign(marks))}`;
  const isClose = from && distance(from, unit) < unit.width && areTouching({ ...unit, ...from }, enemy);
  const verb = !from
    ? 'put it against'
    : isForced
      ? 'follow up against'
      : isClose
        ? 'square up to'
        : 'charge';
  return `${verb} ${nameOf(enemy.id)}, meeting their ${face}, ${lined}${Math.abs(marks * seat.mark - offset) > ROUGH ? ROUGHLY : ''}`;
}

function measured({ seat, allRound }: OrderSetting, { unit, from }: FigureMove): string {
  const facing = allRound ? '' : `, ${seat.facing(unit.facing)}`;
  if (seat.table.grid) {
    const verb = !from
      ? 'put it in'
      : distance(from, unit) === 0
        ? 'stay in'
        : `move from ${seat.cell(from)} to`;
    return `${verb} ${seat.cell(unit)}${facing}`;
  }
  if (!from)
    return `put its middle ${seat.place(unit)}${facing}${seat.placesNear(unit, ROUGH).length > 0 ? '' : ROUGHLY}`;
  const nearest = best(tapeMoves(seat, from, unit, allRound), ({ end, bother, steps }) => {
    const error = errorOf(unit, end);
    return -(error < EXACT ? 0 : 1 + error) - (bother + steps.length / 10) / 4;
  });
  const { steps, end } = present(nearest, 'move');
  return steps.length === 0 ? '' : steps.join(', ') + (errorOf(unit, end) > ROUGH ? ROUGHLY : '');
}

/** What to do with a unit's figures, and where that should leave them. Null if the move is too slight to make. */
export function orderFor(setting: OrderSetting, move: FigureMove): { text: string; ends: string } | null {
  const { seat, state, unmoved, nameOf } = setting;
  const { unit, meets } = move;
  const { grid } = state.table;
  if (meets && !grid)
    return { text: `${meeting(setting, move, meets)}.`, ends: `It ends in ${seat.cell(unit)}.` };
  const text = measured(setting, move);
  if (text === '') return null;
  const touched = grid
    ? undefined
    : enemiesOf(state, unit.side).find((it) => !unmoved.includes(it.id) && areTouching(unit, it));
  const landmark = touched ? `touching ${nameOf(touched.id)}` : landmarkOf(seat, state, unit, unmoved);
  const places = [landmark, !grid && `in ${seat.cell(unit)}`].filter(Boolean);
  return { text: `${text}.`, ends: places.length > 0 ? `It ends ${places.join(', ')}.` : '' };
}

import type { TableGame } from '@shared/kit/tabletop';
import { CELL, cellsOf } from '@shared/space/grid';
import { clamp, towards, type Point } from '@shared/space/pose';
import type { Table } from '@shared/space/terrain';
import type { BattleControls } from './controls';

export type Key = Pick<KeyboardEvent, 'key' | 'shiftKey'>;

const ARROWS: Record<string, number> = { ArrowUp: 0, ArrowRight: 90, ArrowDown: 180, ArrowLeft: 270 };
const WHEELS: Record<string, number> = { z: -1, x: 1 };
const NOTCH = 15;

/** The item after this one, going round; the first if it is not among them. */
export function nextInCycle<T>(
  items: readonly T[],
  current: T | null | undefined,
  step: number = 1,
): T | undefined {
  const index = items.findIndex((item) => item === current);
  return items.at(index < 0 ? Math.min(step, 0) : (index + step) % items.length);
}

/** Selects the next unit that can be given an order, or with `all` the next of either army. */
export function selectNext<G extends TableGame>(
  controls: BattleControls<G>,
  step: 1 | -1,
  all: boolean = false,
): void {
  const { pieces, free, selected, select } = controls;
  const everyone = pieces.value.flatMap(({ id, attached }) => [id, ...attached]);
  const next = nextInCycle(
    all || free.value.length === 0 ? everyone : free.value,
    selected.value[0]?.id,
    step,
  );
  if (next !== undefined) select([next]);
}

export function advanceFully<G extends TableGame>({ ordered, moveRequest, reach }: BattleControls<G>): void {
  const inches = Math.max(...ordered.value.map(reach));
  if (inches > 0)
    moveRequest.value = {
      kind: 'march',
      degrees: moveRequest.value?.kind === 'march' ? moveRequest.value.degrees : 0,
      inches,
    };
}

/** Where an arrow key slides something, or with Shift turns it. Null for any other key. */
export function slideByKey(
  { grid, width, depth }: Table,
  to: Point,
  degrees: number,
  { key, shiftKey }: Key,
): { to: Point; degrees: number } | null {
  const way = ARROWS[key];
  if (way === undefined) return null;
  const cells = grid && cellsOf(grid);
  if (shiftKey)
    return {
      to,
      degrees: degrees + (Number(way === 90) - Number(way === 270)) * (cells?.facingStep ?? NOTCH),
    };
  if (!cells) return { to: towards(to, way, 0.5), degrees };
  // It keeps its own line across the table, a little off the middle, so that it zigzags straight up a column of hexes.
  const next = towards(to, way, CELL);
  const x = clamp(Math.floor(next.x / (CELL / 2)) * (CELL / 2) + 0.1, CELL / 2 + 0.1, width - CELL / 2 + 0.1);
  return { to: { x, y: cells.centreOf(cells.at({ x, y: clamp(next.y, 0, depth) })).y }, degrees };
}

/**
 * In deployment the arrows slide the selection, and with Shift turn it. In movement they lengthen and turn its march,
 * and Shift makes the steps finer. Z and X wheel a line. Says whether the key was used.
 */
export function nudge<G extends TableGame>(controls: BattleControls<G>, event: Key): boolean {
  const { handling, ordered, moveRequest } = controls;
  const [lead] = ordered.value;
  const piece = lead === undefined ? undefined : controls.pieceOf(lead);
  if (lead === undefined || !piece || !handling.value) return false;
  const [way, wheel] = [ARROWS[event.key], WHEELS[event.key.toLowerCase()]];
  const { table } = controls.state.value;
  if (wheel && ordered.value.length > 1 && !controls.rules.tabletop.allRound && !table.grid) {
    const degrees =
      (moveRequest.value?.kind === 'wheel' ? moveRequest.value.degrees : 0) +
      wheel * (event.shiftKey ? 1 : 5);
    moveRequest.value = degrees === 0 ? null : { kind: 'wheel', degrees: clamp(degrees, -90, 90) };
    return true;
  }
  if (handling.value === 'deploying' || controls.slides) {
    const { to, degrees } =
      moveRequest.value?.kind === 'carry' ? moveRequest.value : { to: piece, degrees: 0 };
    const next = slideByKey(table, to, degrees, event);
    if (next) moveRequest.value = { kind: 'carry', ...next, enemy: null };
  } else if (way !== undefined) {
    const [right, ahead] = [
      Number(way === 90) - Number(way === 270),
      Number(way === 0) - Number(way === 180),
    ];
    const was = moveRequest.value?.kind === 'march' ? moveRequest.value : { degrees: 0, inches: 0 };
    const degrees = was.degrees + right * (event.shiftKey ? 5 : NOTCH);
    const inches = clamp(was.inches + ahead * (event.shiftKey ? 0.25 : 1), 0, controls.reach(lead));
    moveRequest.value = degrees === 0 && inches === 0 ? null : { kind: 'march', degrees, inches };
  }
  return way !== undefined;
}

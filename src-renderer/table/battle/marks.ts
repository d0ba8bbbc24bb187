import { inches } from '@shared/core/words';
import { enemiesOf, findUnit, type TableState } from '@shared/kit/forces';
import { lineOf, wingOf } from '@shared/kit/line';
import { arcLines, groundSeen, rimOf } from '@shared/kit/measure';
import type { Range, TableGame } from '@shared/kit/tabletop';
import type { Piece } from '@shared/scene/table/piece';
import { cornersOf, type Block } from '@shared/space/block';
import { arcOf } from '@shared/space/contact';
import { CELL, cellsOf, type Grid } from '@shared/space/grid';
import type { Point } from '@shared/space/pose';
import type { TableMark, MarkTone } from '../../stage/battlefield';
import type { BattleControls } from './controls';
import { objectiveMarks, zoneMark } from './objectives';

/** Inches that the lines between the arcs are drawn for. */
const ARC_LENGTH = 7;
/** Where along its rim a range may be named, the best place first. */
const LABEL_PLACES = [0.5, 0.62, 0.38, 0.75, 0.25, 0.88, 0.12, 0];

export function ring(piece: string, tone: MarkTone): TableMark {
  return { kind: 'ring', piece, tone };
}

/** What the scenario puts on the table. */
export function scenarioMarks<G extends TableGame>({
  rules,
  state: { value: state },
}: BattleControls<G>): TableMark[] {
  const zones = state.turn === 0 ? state.camps.map(({ zone, side }) => zoneMark(zone, side)) : [];
  return [
    ...zones,
    ...objectiveMarks(state.table, state.victory, rules.sides(state), rules.tabletop.standings(state)),
  ];
}

/** What a view of the armies must take in: the pieces, the objectives, and the zone of any army that is yet to be seen. */
export function armyPoints(state: TableState, pieces: readonly Piece[]): Point[] {
  const unseen = state.camps.filter(({ side }) =>
    state.units.some(
      (unit) => unit.side === side.id && (unit.status === 'hidden' || unit.status === 'awaited'),
    ),
  );
  return [
    ...pieces.flatMap(cornersOf),
    ...unseen.flatMap(({ zone }) => [zone, { x: zone.x + zone.width, y: zone.y + zone.depth }]),
    ...state.victory.flatMap((term) => (term.kind === 'hold' ? [term.at] : [])),
  ];
}

/** Lights up the units of a line of the log. One that has been lost is outlined where it last stood. */
export function pointerMarks<G extends TableGame>(
  controls: BattleControls<G>,
  ids: readonly string[],
): TableMark[] {
  return ids.flatMap((id, index): TableMark[] => {
    const tone = index === 0 ? 'chosen' : 'plain';
    if (controls.pieceOf(id)) return [ring(id, tone)];
    const unit = findUnit(controls.state.value, id);
    const onTable = unit && unit.status !== 'awaited' && (unit.x !== 0 || unit.y !== 0);
    return onTable ? [{ kind: 'area', outline: cornersOf(unit), tone: 'bad', label: unit.name }] : [];
  });
}

function rangeInCells(grid: Grid, piece: Block, { inches: length, spread }: Range): TableMark {
  const cells = cellsOf(grid);
  const outlines = cells.centres.flatMap((at, cell) => {
    const steps = cells.stepsBetween(piece, at);
    const isAimed = spread === 'around' || steps === 0 || arcOf(piece, at) === 'front';
    return steps * CELL <= length && isAimed ? [cells.cornersOf(cell)] : [];
  });
  return { kind: 'cells', outlines, tone: 'fire', lit: false };
}

/** The ranges of a unit that is selected alone. */
export function rangeMarks<G extends TableGame>(controls: BattleControls<G>): TableMark[] {
  const { rules, state, selected } = controls;
  const [unit, second] = selected.value;
  const piece = unit && !second ? controls.pieceOf(unit.id) : undefined;
  if (!unit || !piece) return [];
  return rules.tabletop.ranges(state.value, unit.id).flatMap((range): TableMark[] => {
    const { grid } = state.value.table;
    if (grid) return [rangeInCells(grid, piece, range)];
    const points = rimOf(piece, range);
    const [at, ...others] = LABEL_PLACES.flatMap((share) => points[Math.floor(points.length * share)] ?? []);
    if (!at) return [];
    const outline = [...cornersOf(piece).slice(0, 2), ...points];
    return [
      range.spread === 'front'
        ? { kind: 'area', outline, tone: 'fire' }
        : { kind: 'line', points, tone: 'fire' },
      { kind: 'label', at, else: others, text: `${range.label}, ${inches(range.inches)}`, tone: 'fire' },
    ];
  });
}

/** A unit's arcs, the ground that it cannot see, and which enemies it can. */
export function sightMarks<G extends TableGame>(controls: BattleControls<G>, id: string): TableMark[] {
  const {
    rules,
    state: { value: state },
  } = controls;
  const [unit, piece] = [findUnit(state, id), controls.pieceOf(id)];
  if (!unit || !piece) return [];
  const outlook = rules.tabletop.outlook(state, id);
  const enemies = enemiesOf(state, unit.side).flatMap((enemy): TableMark[] =>
    outlook.seen.includes(enemy.id)
      ? [ring(enemy.id, 'good'), { kind: 'label', at: enemy, text: 'Seen', tone: 'good' }]
      : [{ kind: 'label', at: enemy, text: 'Hidden', tone: 'bad' }],
  );
  return [
    { kind: 'dead-ground', seen: groundSeen(state.table, outlook) },
    ...(rules.tabletop.allRound ? [] : arcLines(piece, ARC_LENGTH)).map((points): TableMark => ({
      kind: 'line',
      points,
      tone: 'plain',
    })),
    ...enemies,
  ];
}

/** A knob on one unit, to turn it; or one on each end of a line, to wheel it. */
export function handleMarks<G extends TableGame>(controls: BattleControls<G>): TableMark[] {
  const {
    handling,
    ordered,
    pieces,
    moveRequest: { value: moveRequest },
  } = controls;
  const isPlacing = controls.mayPlace.value && ordered.value.length === 0;
  const ids = isPlacing ? controls.selected.value.slice(0, 1).map(({ id }) => id) : ordered.value;
  const line = lineOf(ids.flatMap((id) => pieces.value.find((piece) => piece.id === id) ?? []));
  if (
    !line ||
    !(handling.value || isPlacing) ||
    controls.rules.tabletop.allRound ||
    moveRequest?.kind === 'carry' ||
    moveRequest?.kind === 'march'
  )
    return [];
  // Where a move may end facing any way, the keys turn one unit, and a knob would lie on the enemy before it.
  if (line.length > 1 ? controls.state.value.table.grid : controls.slides && handling.value === 'moving')
    return [];
  if (line.length === 1) {
    const [{ id, x, y, facing }] = line;
    return [
      {
        kind: 'handle',
        piece: id,
        pose: { x, y, facing: moveRequest?.kind === 'turn' ? moveRequest.facing : facing },
      },
    ];
  }
  const ghosts = controls.draft.value?.marks.filter((mark) => mark.kind === 'ghost') ?? [];
  return [...new Set([wingOf(line, -1), wingOf(line, 1)])].map((end) => ({
    kind: 'handle',
    piece: end.id,
    pose: ghosts.find(({ piece }) => piece === end.id)?.pose ?? end,
  }));
}

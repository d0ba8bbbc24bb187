import { inches } from '@shared/core/words';
import { enemiesOf, findUnit } from '@shared/kit/forces';
import { lineOf, wingOf } from '@shared/kit/line';
import { arcLines, groundSeen, rimOf } from '@shared/kit/measure';
import type { TableGame } from '@shared/kit/tabletop';
import { cornersOf } from '@shared/space/block';
import type { Mark, Tone } from '../../stage/battlefield/types';
import type { Command } from './command';
import { objectiveMarks, zoneMark } from './objectives';

/** Inches that the lines between the arcs are drawn for. */
const ARC_LENGTH = 7;
/** Where along its rim a range may be named, the best place first. */
const LABEL_PLACES = [0.5, 0.62, 0.38, 0.75, 0.25, 0.88, 0.12, 0];

export function ring(piece: string, tone: Tone): Mark {
  return { kind: 'ring', piece, tone };
}

/** What the scenario puts on the table. */
export function scenarioMarks<G extends TableGame>({ rules, state: { value: state } }: Command<G>): Mark[] {
  const zones = state.turn === 0 ? state.camps.map(({ zone, side }) => zoneMark(zone, side)) : [];
  return [
    ...zones,
    ...objectiveMarks(state.table, state.victory, rules.sides(state), rules.tabletop.standings(state)),
  ];
}

/** Lights up the units of a line of the log. One that has been lost is outlined where it last stood. */
export function pointerMarks<G extends TableGame>(command: Command<G>, ids: readonly string[]): Mark[] {
  return ids.flatMap((id, index): Mark[] => {
    const tone = index === 0 ? 'chosen' : 'plain';
    if (command.pieceOf(id)) return [ring(id, tone)];
    const unit = findUnit(command.state.value, id);
    const onTable = unit && unit.status !== 'awaited' && (unit.x !== 0 || unit.y !== 0);
    return onTable ? [{ kind: 'area', outline: cornersOf(unit), tone: 'bad', label: unit.name }] : [];
  });
}

/** The ranges of a unit that is selected alone. */
export function rangeMarks<G extends TableGame>(command: Command<G>): Mark[] {
  const { rules, state, selected } = command;
  const [unit, second] = selected.value;
  const piece = unit && !second ? command.pieceOf(unit.id) : undefined;
  if (!unit || !piece) return [];
  return rules.tabletop.ranges(state.value, unit.id).flatMap((range): Mark[] => {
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
export function sightMarks<G extends TableGame>(command: Command<G>, id: string): Mark[] {
  const {
    rules,
    state: { value: state },
  } = command;
  const [unit, piece] = [findUnit(state, id), command.pieceOf(id)];
  if (!unit || !piece) return [];
  const outlook = rules.tabletop.outlook(state, id);
  const enemies = enemiesOf(state, unit.side).flatMap((enemy): Mark[] =>
    outlook.seen.includes(enemy.id)
      ? [ring(enemy.id, 'good'), { kind: 'label', at: enemy, text: 'Seen', tone: 'good' }]
      : [{ kind: 'label', at: enemy, text: 'Hidden', tone: 'bad' }],
  );
  return [
    { kind: 'dead-ground', seen: groundSeen(state.table, outlook) },
    ...(rules.tabletop.allRound ? [] : arcLines(piece, ARC_LENGTH)).map((points): Mark => ({
      kind: 'line',
      points,
      tone: 'plain',
    })),
    ...enemies,
  ];
}

/** A knob on one unit, to turn it; or one on each end of a line, to wheel it. */
export function handleMarks<G extends TableGame>(command: Command<G>): Mark[] {
  const {
    handling,
    ordered,
    pieces,
    wish: { value: wish },
  } = command;
  const line = lineOf(ordered.value.flatMap((id) => pieces.value.find((piece) => piece.id === id) ?? []));
  if (
    !line ||
    !handling.value ||
    command.rules.tabletop.allRound ||
    wish?.kind === 'carry' ||
    wish?.kind === 'march'
  )
    return [];
  if (line.length === 1) {
    const [{ id, x, y, facing }] = line;
    return [
      { kind: 'handle', piece: id, pose: { x, y, facing: wish?.kind === 'turn' ? wish.facing : facing } },
    ];
  }
  const ghosts = command.draft.value?.marks.filter((mark) => mark.kind === 'ghost') ?? [];
  return [...new Set([wingOf(line, -1), wingOf(line, 1)])].map((end) => ({
    kind: 'handle',
    piece: end.id,
    pose: ghosts.find(({ piece }) => piece === end.id)?.pose ?? end,
  }));
}

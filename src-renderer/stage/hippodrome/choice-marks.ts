import { Container } from 'pixi.js';
import { label } from '@shared/scene/circus/tags';
import { VEHICLE } from '@shared/scene/circus/theme';
import { blot, ellipse, group, polygon, type Shape } from '@shared/scene/shapes';
import type { Point } from '@shared/space/pose';
import { repaint } from '../paint';
import { captionOf, covers, type Caption } from './captions';
import type { RacerSprite } from './racer-sprite';
import type { SquareMark } from './types';
import type { TrackView } from './view';

const COLOURS = {
  move: { fill: '#fffaf0', stroke: '#1f6f5c' },
  stay: { fill: '#fffaf0', stroke: '#5c4630' },
  attack: { fill: '#e0392c', stroke: '#ad2a20' },
};

/** A mark's part of its square: the middle of it, and its width, both in lanes. */
interface Band {
  lane: number;
  width: number;
}

/** Where a tag takes the foot of a square, marks share the part above it. */
function headroom(view: TrackView): number {
  return view.tagsBehind ? 1 : 0.76;
}

function square(view: TrackView, { row, kind }: SquareMark, { lane, width }: Band, lit: boolean): Shape {
  const [along, across] = [0.5 - 3 / view.rowLength, width / 2 - 1.5 / view.laneWidth];
  const corners = [
    ...view.along(lane - across, row - along, row + along, 4),
    ...view.along(lane + across, row + along, row - along, 4),
  ];
  const { fill, stroke } = COLOURS[kind];
  return group([
    polygon(corners, { fill, alpha: (kind === 'attack' ? 0.2 : 0.32) * (lit ? 1.9 : 1) }),
    polygon(corners, lit ? { stroke, strokeWidth: 3 } : { stroke, strokeWidth: 1.8, dash: [7, 5] }),
  ]);
}

function pill({ mark, size, points, x, y }: Caption, lit: boolean): Shape {
  const tone = lit ? 'chosen' : ({ move: 'good', stay: 'plain', attack: 'bad' } as const)[mark.kind];
  return group(label(mark.label, tone, size, points).shapes, { x, y });
}

function halo({ vehicle }: RacerSprite): Shape {
  const [rx, ry] = [VEHICLE.length * 0.58, VEHICLE.width * 0.62];
  return group(
    [
      blot(0, 0, rx * 1.25, ry * 1.45, '#fffbe0', 1),
      ellipse(0, 0, rx, ry, { stroke: '#8a5a10', strokeWidth: 4.6, alpha: 0.55 }),
      ellipse(0, 0, rx, ry, { stroke: '#ffd45e', strokeWidth: 2.8 }),
    ],
    { x: vehicle.x, y: vehicle.y, rotation: vehicle.rotation, scale: vehicle.scale.x },
  );
}

/** The squares on offer and the halo of the racer who must choose. Marks that share a square lie one above another. */
export class ChoiceMarks {
  /** Under the racers. */
  readonly squares = new Container();
  readonly halo = new Container();
  /** Over them. */
  readonly labels = new Container();
  marks: readonly SquareMark[] = [];
  chooser: string | null = null;
  /** Lit by the page, as for the keyboard, and lit by the pointer. */
  lit: string | null = null;
  hovered: string | null = null;
  private painted = '';
  private haloPainted = '';

  markAt(view: TrackView, point: Point, pieces: readonly RacerSprite[]): SquareMark | null {
    const caption = this.captions(view, pieces).find((placed) => covers(placed, point));
    if (caption) return caption.mark;
    const under = view.squareUnder(point);
    const sharing = this.sharing(under);
    const part = (point.y - view.layout.top - view.drop(point.x)) / view.laneWidth - under.lane + 1;
    return (
      sharing[Math.min(Math.floor((part / headroom(view)) * sharing.length), sharing.length - 1)] ?? null
    );
  }

  update(view: TrackView, pieces: readonly RacerSprite[], resolution: number): void {
    const chooser = pieces.find((piece) => piece.racer.id === this.chooser && !piece.gone);
    const glow = chooser ? [halo(chooser)] : [];
    const haloState = JSON.stringify(glow);
    if (haloState !== this.haloPainted) repaint(this.halo, glow, 1);
    this.haloPainted = haloState;

    const state = JSON.stringify([this.marks, this.lit, this.hovered, resolution, this.marks.length && view]);
    if (state === this.painted) return;
    this.painted = state;
    const isLit = (mark: SquareMark): boolean => mark.id === (this.hovered ?? this.lit);
    const captions = this.captions(view, pieces).toSorted(
      (a, b) => Number(isLit(a.mark)) - Number(isLit(b.mark)),
    );
    repaint(
      this.squares,
      this.marks.map((mark) => square(view, mark, this.band(view, mark), isLit(mark))),
      resolution,
    );
    repaint(
      this.labels,
      captions.map((caption) => pill(caption, isLit(caption.mark))),
      resolution,
    );
  }

  private sharing({ row, lane }: Pick<SquareMark, 'row' | 'lane'>): SquareMark[] {
    return this.marks.filter((mark) => mark.row === row && mark.lane === lane);
  }

  private band(view: TrackView, mark: SquareMark): Band {
    const sharing = this.sharing(mark);
    const share = headroom(view) / sharing.length;
    const from = sharing.indexOf(mark) * share;
    const width = mark === sharing.at(-1) ? 1 - from : share;
    return { lane: mark.lane - 0.5 + from + width / 2, width };
  }

  private captions(view: TrackView, pieces: readonly RacerSprite[]): Caption[] {
    const racers = pieces.map(({ racer }) => racer).filter(({ wrecked }) => !wrecked);
    return this.marks.filter((mark) => mark.label).map((mark) => captionOf(view, mark, this.marks, racers));
  }
}

import { Container, Sprite } from 'pixi.js';
import { present } from '@shared/core/refusal';
import { best } from '@shared/core/totals';
import { moveArrow } from '@shared/scene/arrow';
import { shade } from '@shared/scene/colour';
import { textWidth } from '@shared/scene/lettering';
import {
  box,
  circle,
  group,
  line,
  path,
  polygon,
  rect,
  type Picture,
  type Shape,
} from '@shared/scene/shapes';
import { pillPicture, scorePicture } from '@shared/scene/table/insignia';
import { isLoose, type Piece } from '@shared/scene/table/piece';
import { blockAt, cornersOf, frontOf, overlaps, type Block } from '@shared/space/block';
import { boundsOf, edgesOf } from '@shared/space/polygon';
import { bearing, between, clamp, distance, pointFrom, towards, type Point } from '@shared/space/pose';
import { empty, paint } from '../paint';
import type { PixiStage } from '../stage';
import type { Camera } from './camera';
import { trailTo } from './route';
import type { TroopLayer } from './troops';
import type { TableMark, MarkTone } from './types';

export const TONES: Record<MarkTone, string> = {
  plain: '#fffaf0',
  chosen: '#ffd95e',
  good: '#b6f5b0',
  bad: '#ff8571',
  fire: '#ffb454',
  faint: '#fffaf0',
};
export const DARK = '#241a12';

/** Pixels from a piece's front to its handle, and the handle's radius. */
const HANDLE = { stalk: 24, radius: 9 };

export const KNOB: Picture = {
  shapes: [
    circle(0, 0, HANDLE.radius, { fill: TONES.chosen, stroke: DARK, strokeWidth: 1.4 }),
    path('M4.2 1.6A4.5 4.5 0 1 1 3.4-3M4-6V-2.4H.6', { stroke: DARK, strokeWidth: 1.5 }),
  ],
  bounds: box(-11, -11, 22, 22),
};

function pillWidth(words: string): number {
  return textWidth(words, 11) + 18;
}

interface Painted {
  source: string;
  drawn: Container;
}

/** Reaches, rings, ghosts and arrows. They are drawn in pixels, so that lines keep their weight at any zoom. */
export class MarkLayer {
  /** Under the pieces; between them and their names; and over everything. */
  readonly under = new Container();
  readonly rings = new Container();
  readonly over = new Container();
  private marks: readonly TableMark[] = [];
  private handles: { piece: string; at: Point }[] = [];
  private labelled: Block[] = [];
  private isStale = false;
  private painted: Painted[] = [];
  private spare = new Map<string, Painted[]>();

  constructor(
    private readonly stage: PixiStage,
    private readonly camera: Camera,
    private readonly troops: TroopLayer,
  ) {}

  /** The marks, the pieces or the zoom have changed. One action changes them several times before a frame. */
  change(marks: readonly TableMark[] = this.marks): void {
    this.marks = marks;
    this.isStale = true;
    this.stage.invalidate();
  }

  /** Brings the layers up to date. Shapes that are as they were are not painted again. */
  draw(isUnderHidden: boolean = false): void {
    if (!this.isStale) return;
    this.under.visible = !isUnderHidden;
    this.isStale = false;
    this.handles = [];
    this.labelled = [];
    this.spare = Map.groupBy(this.painted, ({ source }) => source);
    for (const { drawn } of this.painted) drawn.removeFromParent();
    this.painted = [];
    for (const layer of [this.under, this.rings, this.over]) empty(layer);
    for (const mark of this.marks) this.add(mark);
    for (const { drawn } of [...this.spare.values()].flat()) drawn.destroy({ children: true, context: true });
    this.spare.clear();
  }

  /** The piece whose handle is at a point of the table. */
  handleUnder(point: Point): string | undefined {
    this.draw();
    return this.handles.find(({ at }) => distance(at, point) * this.camera.zoom <= HANDLE.radius + 3)?.piece;
  }

  private add(mark: TableMark): void {
    if (mark.kind === 'area') return this.area(mark);
    if (mark.kind === 'cells') return this.cells(mark);
    if (mark.kind === 'objective') return this.objective(mark);
    if (mark.kind === 'arrow') return this.arrow(mark);
    if (mark.kind === 'score') return this.score(mark);
    if (mark.kind === 'line') return this.line(mark);
    if (mark.kind === 'ruler') return this.ruler(mark);
    if (mark.kind === 'label')
      return this.label(
        this.over,
        mark.text,
        this.clearest([mark.at, ...(mark.else ?? this.nudged(mark.at))], pillWidth(mark.text)),
        TONES[mark.tone],
      );
    if (mark.kind === 'dead-ground') return;
    const piece = typeof mark.piece === 'string' ? this.troops.find(mark.piece) : mark.piece;
    if (!piece) return;
    if (mark.kind === 'ring') return this.ring(this.rings, piece, piece, mark.tone, 2.5);
    if (mark.kind === 'trail') return this.trail(piece, mark.points);
    const block = blockAt(piece, mark.pose);
    if (mark.kind === 'handle') return this.handle(mark.piece, block);
    const texture = this.troops.textureOf(piece);
    const scale = this.camera.zoom;
    this.over.addChild(
      new Sprite({
        texture,
        ...this.pixels(block),
        angle: block.facing,
        scale,
        alpha: mark.tone === 'faint' ? 0.3 : 0.7,
      }),
    );
    if (mark.tone !== 'faint') this.ring(this.over, piece, block, mark.tone, 0);
  }

  private area({ outline, tone, colour = TONES[tone], label }: Extract<TableMark, { kind: 'area' }>): void {
    const points = outline.map((point) => this.pixels(point));
    const dash = tone === 'plain' ? undefined : ([6, 5] as const);
    this.paint(this.under, [
      polygon(points, { fill: colour, alpha: tone === 'plain' ? 0.22 : 0.1 }),
      polygon(points, { stroke: shade(colour, 0.4), strokeWidth: 1.4, alpha: 0.85, dash }),
    ]);
    const { x, y, width, depth } = boundsOf(outline);
    if (!label) return;
    // The middle of a strip along the table's edge would leave half of its words off the table.
    const { table, zoom } = this.camera;
    const margin = (textWidth(label, 11) / 2 + 16) / zoom;
    const across = clamp(x + width / 2, table.x + margin, table.x + table.width - margin);
    this.label(this.under, label, { x: across, y: y + depth / 2 }, TONES.plain);
  }

  private cells({ outlines, tone, lit }: Extract<TableMark, { kind: 'cells' }>): void {
    const sides = Map.groupBy(
      outlines.flatMap(edgesOf),
      ([a, b]) => `${Math.round(2 * (a.x + b.x))} ${Math.round(2 * (a.y + b.y))}`,
    );
    const rim = [...sides.values()].flatMap((shared) => (shared.length === 1 ? shared : []));
    const style = {
      stroke: shade(TONES[tone], 0.3),
      strokeWidth: 2,
      alpha: 0.9,
      dash: lit ? undefined : ([6, 5] as const),
    };
    this.paint(this.under, [
      ...(lit ? outlines : []).map((outline) =>
        polygon(
          outline.map((point) => this.pixels(point)),
          { fill: TONES[tone], alpha: 0.26 },
        ),
      ),
      ...rim.map((side) =>
        line(
          side.map((point) => this.pixels(point)),
          style,
        ),
      ),
    ]);
  }

  private objective({ at, radius, label, colour }: Extract<TableMark, { kind: 'objective' }>): void {
    const { x, y } = this.pixels(at);
    const reach = radius * this.camera.zoom;
    const stroke = colour ?? TONES.chosen;
    this.paint(this.under, [
      circle(x, y, reach, { fill: stroke, alpha: colour ? 0.2 : 0.08 }),
      circle(x, y, reach, { stroke: TONES.plain, strokeWidth: 3.5, alpha: 0.55 }),
      circle(x, y, reach, { stroke, strokeWidth: 2.5, dash: [7, 6] }),
    ]);
    const width = pillWidth(label);
    const aside = radius + width / 2 / this.camera.zoom;
    const places = [
      ...[radius, -radius, 0].map((down) => ({ x: at.x, y: at.y + down })),
      ...[0, radius, -radius].flatMap((down) =>
        [aside, -aside].map((right) => ({ x: at.x + right, y: at.y + down })),
      ),
    ];
    this.label(this.under, label, this.clearest(places, width), shade(stroke, 0.5));
  }

  private trail(piece: Piece, points: readonly Point[]): void {
    const way = trailTo(piece, this.troops.labelOf(piece), points, this.camera.zoom).map((point) =>
      this.pixels(point),
    );
    this.paint(this.rings, [group([moveArrow(way, piece.livery.colour, 3.6)], { alpha: 0.9 })]);
  }

  private score({ places, losses }: Extract<TableMark, { kind: 'score' }>): void {
    const picture = scorePicture(losses);
    const texture = this.stage.textures.get(JSON.stringify(losses), this.stage.resolution, () => picture);
    const { x, y } = this.pixels(this.clearest(places, picture.bounds.width));
    this.over.addChild(new Sprite({ texture, x: Math.round(x), y: Math.round(y) }));
  }

  private arrow({ points, tone, label }: Extract<TableMark, { kind: 'arrow' }>): void {
    const route = points.map((point) => this.pixels(point));
    const [first, tip] = [route[0], route.at(-1)];
    const last = tip && route.findLast((point) => distance(point, tip) > 4);
    if (!first || !tip || !last) return;
    const pose = { ...tip, facing: bearing(last, tip) };
    const head = [tip, pointFrom(pose, -11, 5.5), pointFrom(pose, -11, -5.5)];
    const shaft = [...route.filter((point) => distance(point, tip) > 8), pointFrom(pose, -8, 0)];
    if (tone === 'faint') {
      this.paint(this.rings, [
        line(shaft, { stroke: TONES.faint, strokeWidth: 3, alpha: 0.5 }),
        polygon(head, { fill: TONES.faint, alpha: 0.62 }),
      ]);
    } else {
      this.paint(this.over, [
        line(shaft, { stroke: DARK, strokeWidth: 4.5, alpha: 0.45 }),
        line(shaft, { stroke: TONES[tone], strokeWidth: 2.2, dash: [6, 5] }),
        polygon(head, { fill: TONES[tone], stroke: DARK, strokeWidth: 1 }),
      ]);
    }
    if (!label) return;
    const { zoom } = this.camera;
    const places = [0.45, 0.6, 0.3, 0.75, 0.15].map((share) => between(first, tip, share));
    const at = this.clearest(
      places.map(({ x, y }) => ({ x: x / zoom, y: y / zoom })),
      pillWidth(label),
    );
    this.label(this.over, label, at, TONES[tone]);
  }

  private line({ points, tone, label }: Extract<TableMark, { kind: 'line' }>): void {
    const route = points.map((point) => this.pixels(point));
    this.paint(this.under, [
      line(route, { stroke: DARK, strokeWidth: 3, alpha: 0.22 }),
      line(route, { stroke: TONES[tone], strokeWidth: 1.4, alpha: 0.9, dash: [7, 5] }),
    ]);
    const middle = points[Math.floor(points.length / 2)];
    if (label && middle) this.label(this.rings, label, middle, TONES[tone]);
  }

  private ruler({ from, to, notch, label }: Extract<TableMark, { kind: 'ruler' }>): void {
    const [start, end] = [this.pixels(from), this.pixels(to)];
    const [length, pitch] = [distance(start, end), notch * this.camera.zoom];
    const tape = [
      rect(0, -4, length, 8, { fill: TONES.chosen, stroke: DARK }),
      line(
        [
          [0, 0],
          [length, 0],
        ],
        { stroke: DARK, strokeWidth: 5, dash: [1, pitch - 1], flatEnds: true },
      ),
      ...[0, length].map((x) => rect(x - 1, -8, 2, 16, { fill: TONES.plain, stroke: DARK })),
    ];
    this.paint(this.over, [
      group(tape, { ...start, rotation: Math.atan2(end.y - start.y, end.x - start.x) }),
    ]);
    const middle = between(from, to, 0.5);
    this.label(this.over, label, { x: middle.x, y: middle.y - 17 / this.camera.zoom }, TONES.chosen, 13);
  }

  private ring(layer: Container, piece: Piece, block: Block, tone: MarkTone, gap: number): void {
    const grown = (2 * gap) / this.camera.zoom;
    const onRoundBase = isLoose(piece) && piece.files * piece.ranks === 1 && piece.width === piece.depth;
    const corners = onRoundBase
      ? Array.from({ length: 24 }, (_, step) => towards(block, 15 * step, (block.width + grown) / 2))
      : cornersOf({ ...block, width: block.width + grown, depth: block.depth + grown });
    const points = corners.map((point) => this.pixels(point));
    this.paint(layer, [
      polygon(points, { stroke: TONES[tone], strokeWidth: 7, alpha: 0.35 }),
      polygon(points, { stroke: DARK, strokeWidth: 4, alpha: 0.45 }),
      polygon(points, { stroke: TONES[tone], strokeWidth: 2.2 }),
    ]);
  }

  private handle(piece: string, block: Block): void {
    const at = pointFrom(block, block.depth / 2 + HANDLE.stalk / this.camera.zoom, 0);
    this.handles.push({ piece, at });
    const stalk = [this.pixels(frontOf(block)), this.pixels(at)];
    this.paint(this.over, [line(stalk, { stroke: TONES.chosen, strokeWidth: 2 })]);
    const texture = this.stage.textures.get('knob', this.stage.resolution, () => KNOB);
    this.over.addChild(new Sprite({ texture, ...this.pixels(at) }));
  }

  private nudged({ x, y }: Point): Point[] {
    return [12, -12, 24, -24].map((down) => ({ x, y: y + down / this.camera.zoom }));
  }

  /** The first of these places where a label so many pixels wide would cover the fewest pieces and labels. */
  private clearest(places: readonly Point[], width: number): Point {
    const { zoom } = this.camera;
    const rooms = places.map(({ x, y }) => ({ x, y, facing: 0, width: width / zoom, depth: 20 / zoom }));
    const taken = [...this.troops.pieces.flatMap((it) => [it, this.troops.labelOf(it)]), ...this.labelled];
    const room = present(
      best(rooms, (it) => -taken.filter((other) => overlaps(it, other)).length),
      'place',
    );
    this.labelled.push(room);
    return room;
  }

  private label(layer: Container, words: string, at: Point, ink: string, size: number = 11): void {
    const { textures, resolution } = this.stage;
    const texture = textures.get(`pill${words}${ink}${size}`, resolution, () =>
      pillPicture(words, ink, size),
    );
    const { x, y } = this.pixels(at);
    layer.addChild(new Sprite({ texture, x: Math.round(x), y: Math.round(y) }));
  }

  private paint(layer: Container, shapes: readonly Shape[]): void {
    if (!layer.visible) return;
    const { resolution } = this.stage;
    const source = `${resolution} ${JSON.stringify(shapes)}`;
    const painted = this.spare.get(source)?.pop() ?? { source, drawn: paint(shapes, resolution) };
    this.painted.push(painted);
    layer.addChild(painted.drawn);
  }

  private pixels({ x, y }: Point): Point {
    return { x: x * this.camera.zoom, y: y * this.camera.zoom };
  }
}

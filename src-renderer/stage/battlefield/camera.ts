import { box } from '@shared/scene/shapes';
import { boundsOf } from '@shared/space/polygon';
import { clamp, type Bounds, type Point } from '@shared/space/pose';

/** Pixels to the inch at the closest. */
const CLOSEST = 130;
/** How far, in pixels, the table's edge can be pulled into the window, to see under what the page lays over it. */
const SLACK = 110;
/** A view of the armies: the pixels left round them, the closest zoom, and the least gain over the whole table. */
const FRAMING = { margin: 54, closest: 36, worthwhile: 1.05 };

/** Which part of the table is in the window. */
export class Camera {
  /** Pixels to the inch, and where the table's top left corner is. */
  zoom = 1;
  x = 0;
  y = 0;
  private width = 0;
  private height = 0;

  constructor(readonly table: Bounds) {}

  /** The zoom at which the whole table shows. */
  get widest(): number {
    return Math.min(this.width / this.table.width, this.height / this.table.height);
  }

  get seen(): Bounds {
    const { x, y } = this.toTable({ x: 0, y: 0 });
    return box(x, y, this.width / this.zoom, this.height / this.zoom);
  }

  get middle(): Point {
    return { x: this.width / 2, y: this.height / 2 };
  }

  toScreen({ x, y }: Point): Point {
    return { x: this.x + x * this.zoom, y: this.y + y * this.zoom };
  }

  toTable({ x, y }: Point): Point {
    return { x: (x - this.x) / this.zoom, y: (y - this.y) / this.zoom };
  }

  resize(width: number, height: number): void {
    const whole = this.width === 0 || this.zoom <= this.widest;
    const centre = this.toTable(this.middle);
    [this.width, this.height] = [width, height];
    if (whole) this.fit();
    else this.look(centre, this.middle, this.zoom);
  }

  fit(): void {
    const { x, y, width, height } = this.table;
    this.look({ x: x + width / 2, y: y + height / 2 }, this.middle, this.widest);
  }

  /** The closest view that shows all these points with room for labels, or the whole table if that is nearly as close. */
  frame(points: readonly Point[]): void {
    const { x, y, width, depth } = boundsOf(points);
    const zoom = Math.min(
      (this.width - 2 * FRAMING.margin) / width,
      (this.height - 2 * FRAMING.margin) / depth,
      FRAMING.closest,
    );
    if (points.length === 0 || zoom < FRAMING.worthwhile * this.widest) return this.fit();
    // It shows no more beyond the table's edge than it has to.
    const within = (middle: number, start: number, length: number, room: number): number => {
      const half = Math.min(room / zoom, length) / 2;
      return clamp(middle, start + half, start + length - half);
    };
    const { table } = this;
    const centre = {
      x: within(x + width / 2, table.x, table.width, this.width),
      y: within(y + depth / 2, table.y, table.height, this.height),
    };
    this.look(centre, this.middle, zoom);
  }

  pan(dx: number, dy: number): void {
    this.look({ x: 0, y: 0 }, { x: this.x + dx, y: this.y + dy }, this.zoom);
  }

  /** The point of the table under `about` stays there, until the whole table shows and is centred. */
  zoomBy(factor: number, about: Point = this.middle): void {
    if (this.zoom * factor <= this.widest) this.fit();
    else this.look(this.toTable(about), about, this.zoom * factor);
  }

  /** Puts a point of the table at a point of the window, as nearly as keeps the table in view. */
  look(point: Point, at: Point, zoom: number): void {
    this.zoom = clamp(zoom, this.widest, Math.max(CLOSEST, this.widest));
    const held = (wanted: number, start: number, length: number, room: number): number => {
      const spare = room - length * this.zoom;
      const offset = start * this.zoom;
      return clamp(wanted + offset, Math.min(0, spare) - SLACK, Math.max(0, spare) + SLACK) - offset;
    };
    this.x = held(at.x - point.x * this.zoom, this.table.x, this.table.width, this.width);
    this.y = held(at.y - point.y * this.zoom, this.table.y, this.table.height, this.height);
  }
}

import { edgesOf } from '../../space/polygon';
import { between, clamp, distance, type Point } from '../../space/pose';
import { terrainAt, type Table } from '../../space/terrain';
import type { Site, TerrainRules } from './terrain-rules';

/** Outlines are walked in steps of so many inches, and every square within as much of a step counts as crossed. */
const STEP = 0.25;

/** An open table in one-inch squares, to answer at once wherever no outline is near. */
export class SiteChart {
  private readonly columns: number;
  private readonly rows: number;
  /** That at the middle of each square, once it has been asked about. */
  private readonly sites: (Site | undefined)[];
  private readonly crossed: Uint8Array;

  constructor(
    private readonly table: Table,
    private readonly terrain: TerrainRules,
  ) {
    this.columns = Math.ceil(table.width);
    this.rows = Math.ceil(table.depth);
    this.sites = Array.from({ length: this.columns * this.rows }, () => undefined);
    this.crossed = new Uint8Array(this.sites.length);
    for (const [a, b] of table.terrain.flatMap(({ outline }) => edgesOf(outline))) {
      const steps = Math.ceil(distance(a, b) / STEP) || 1;
      for (let step = 0; step <= steps; step++) {
        const { x, y } = between(a, b, step / steps);
        for (const dx of [-STEP, STEP])
          for (const dy of [-STEP, STEP]) this.crossed[this.squareAt(x + dx, y + dy)] = 1;
      }
    }
  }

  siteAt({ x, y }: Point): Site | null {
    const square = this.squareAt(x, y);
    return this.crossed[square] ? null : this.siteIn(square);
  }

  siteNear({ x, y }: Point): Site {
    return this.siteIn(this.squareAt(x, y));
  }

  /** The one site that a whole line is in, or null if it comes near an outline. */
  siteAlong(a: Point, b: Point): Site | null {
    const { x, y } = a;
    const dx = b.x - x;
    const dy = b.y - y;
    const steps = Math.ceil(Math.sqrt(dx * dx + dy * dy) / STEP) || 1;
    for (let step = 0; step <= steps; step++)
      if (this.crossed[this.squareAt(x + (dx * step) / steps, y + (dy * step) / steps)]) return null;
    return this.siteNear(a);
  }

  private squareAt(x: number, y: number): number {
    return clamp(Math.floor(y), 0, this.rows - 1) * this.columns + clamp(Math.floor(x), 0, this.columns - 1);
  }

  private siteIn(square: number): Site {
    return (this.sites[square] ??= this.terrain.siteOf(
      terrainAt(this.table, { x: (square % this.columns) + 0.5, y: Math.floor(square / this.columns) + 0.5 }),
    ));
  }
}

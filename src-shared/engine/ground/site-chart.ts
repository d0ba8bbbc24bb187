import { edgesOf } from '../../space/polygon';
import { between, clamp, distance, type Point } from '../../space/pose';
import { terrainAt, type Table } from '../../space/terrain';
import type { Site, TerrainRules } from './terrain-rules';

/** Outlines are walked in steps of so many inches, and every square within as much of a step counts as crossed. */
const STEP = 0.25;

/** An open table in one-inch squares, to answer at once wherever no outline is near. Elsewhere it says nothing. */
export class SiteChart {
  private readonly columns: number;
  private readonly rows: number;
  /** Null where an outline crosses the square, and undefined until it is asked about. */
  private readonly sites: (Site | null | undefined)[];

  constructor(
    private readonly table: Table,
    private readonly terrain: TerrainRules,
  ) {
    this.columns = Math.ceil(table.width);
    this.rows = Math.ceil(table.depth);
    this.sites = Array.from({ length: this.columns * this.rows }, () => undefined);
    for (const [a, b] of table.terrain.flatMap(({ outline }) => edgesOf(outline))) {
      const steps = Math.ceil(distance(a, b) / STEP) || 1;
      for (let step = 0; step <= steps; step++) {
        const { x, y } = between(a, b, step / steps);
        for (const dx of [-STEP, STEP])
          for (const dy of [-STEP, STEP]) this.sites[this.squareAt(x + dx, y + dy)] = null;
      }
    }
  }

  siteAt({ x, y }: Point): Site | null {
    return this.siteIn(this.squareAt(x, y));
  }

  /** True only if no terrain lies on the line. */
  isBareBetween(a: Point, b: Point): boolean {
    const { x, y } = a;
    const dx = b.x - x;
    const dy = b.y - y;
    const steps = Math.ceil(Math.sqrt(dx * dx + dy * dy) / STEP) || 1;
    for (let step = 0; step <= steps; step++)
      if (this.siteIn(this.squareAt(x + (dx * step) / steps, y + (dy * step) / steps)) !== this.terrain.open)
        return false;
    return true;
  }

  private squareAt(x: number, y: number): number {
    return clamp(Math.floor(y), 0, this.rows - 1) * this.columns + clamp(Math.floor(x), 0, this.columns - 1);
  }

  private siteIn(square: number): Site | null {
    const known = this.sites[square];
    if (known !== undefined) return known;
    const middle = { x: (square % this.columns) + 0.5, y: Math.floor(square / this.columns) + 0.5 };
    return (this.sites[square] = this.terrain.siteOf(terrainAt(this.table, middle)));
  }
}

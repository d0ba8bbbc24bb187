import { Container } from 'pixi.js';
import { box, path } from '@shared/scene/shapes';
import type { Polygon } from '@shared/space/polygon';
import type { Table } from '@shared/space/terrain';
import { bakedSprite } from '../bake';
import { empty } from '../paint';

/** Pixels to the inch. A shadow's edge may be soft, so it is baked once for every zoom. */
const DETAIL = 14;

/** Darkens all of the table that a unit cannot see. It measures in inches. */
export class DeadGround extends Container {
  private seen: readonly Polygon[] | null = null;

  constructor(private readonly table: Table) {
    super();
  }

  leave(seen: readonly Polygon[] | null): void {
    if (seen === this.seen) return;
    this.seen = seen;
    empty(this);
    if (!seen) return;
    const { width, depth } = this.table;
    const holes = seen.map(
      (outline) => `M${outline.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).join('L')}Z`,
    );
    const dusk = path(`M0 0H${width}V${depth}H0Z${holes.join('')}`, {
      fill: '#0d1626',
      alpha: 0.46,
      evenOdd: true,
    });
    this.addChild(bakedSprite({ shapes: [dusk], bounds: box(0, 0, width, depth) }, DETAIL));
  }
}

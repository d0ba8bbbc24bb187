import { areInContact } from '../../kit/melee';
import { areWithin, distanceTo, frontOf, type Block } from '../../space/block';
import type { Point } from '../../space/pose';
import { isInSight } from '../../space/sight';
import { terrainBefore, type Feature, type Table } from '../../space/terrain';
import { OpenGround } from './open-ground';
import type { Site } from './terrain-rules';

/** Open ground under blocks of any size, which are in contact only when one's front is squared up to the other. */
export class MarchGround extends OpenGround {
  /** The table with only what blocks sight: hills, closed ground as buildings, and the rest as woods. */
  readonly skyline: Table = {
    ...this.table,
    terrain: this.table.terrain.flatMap(({ kind, outline }): Feature[] => {
      const rule = this.terrain.ruleFor(kind);
      if (!rule?.blocksSight) return [];
      return [{ outline, kind: kind === 'hill' ? kind : rule.move === 'closed' ? 'building' : 'wood' }];
    }),
  };

  private readonly hasShelter = this.table.terrain.some(({ kind }) => this.terrain.ruleFor(kind)?.shelters);

  readonly isSlow = (point: Point): boolean => this.siteAt(point).going === 'double';

  /** From the middle of the first one's front. */
  override distance(a: Block, b: Block): number {
    return areInContact(a, b) ? 0 : Math.max(0.01, distanceTo(b, frontOf(a)));
  }

  override distanceWithin(a: Block, b: Block): number {
    return this.distance(a, b);
  }

  override isWithin(a: Block, b: Block, limit: number): boolean {
    if (limit <= this.contact) return areInContact(a, b);
    return areWithin(a, b, limit);
  }

  override sees(from: Point, to: Point): boolean {
    return isInSight(this.skyline, from, to, []);
  }

  /** With whatever shelters it from that direction. */
  siteAgainst(block: Block, from: Point): Site {
    const site = this.siteAt(block);
    const shelter = this.hasShelter
      ? terrainBefore(this.table, block, from).filter((kind) => this.terrain.ruleFor(kind)?.shelters)
      : [];
    return shelter.length > 0
      ? this.terrain.siteOf([...site.rules.map(({ kind }) => kind), ...shelter])
      : site;
  }
}

import type { Feature, Table, TerrainKind } from '../../field/terrain';
import { scatter } from '../scatter';
import { box, type Picture, type Point, type Shape } from '../shapes';
import { ford, hill, marsh, river, road, rough, wood, type Site } from './country';
import { flock, meadow, rim, RIM } from './grass';
import { bridge, building, ruin, wall } from './masonry';
import { eased, INCH, inInches } from './outline';

type Drawing = (site: Site) => Shape[];

/** All that lies over the grass, from the bottom up. Hills lie under it. */
const OVER_GRASS: Record<Exclude<TerrainKind, 'hill'>, Drawing> = {
  rough,
  marsh,
  road,
  river,
  ford,
  bridge,
  ruin,
  wall,
  wood,
  building,
};

/** An outline this near the edge, in inches, is meant to run off the table. */
const NEAR_EDGE = 0.55;

/** The table in its rim, in inches. `grain` below 1 thins the grass, for a small picture. */
export function tablePicture(table: Table, grain: number = 1): Picture {
  const [width, depth] = [table.width * INCH, table.depth * INCH];
  const place = (inches: number, limit: number): number =>
    (inches < NEAR_EDGE ? -RIM / 2 : inches > limit - NEAR_EDGE ? limit + RIM / 2 : inches) * INCH;
  const outlineOf = ({ kind, outline }: Feature): Point[] =>
    outline.map(({ x, y }) =>
      kind === 'river' || kind === 'road'
        ? { x: place(x, table.width), y: place(y, table.depth) }
        : { x: x * INCH, y: y * INCH },
    );
  const isOffTable = ({ x, y }: Point): boolean => x < 0 || y < 0 || x > width || y > depth;
  const outlinesOf = (kind: string): Point[][] =>
    table.terrain.filter((feature) => feature.kind === kind).map(outlineOf);
  const rivers = outlinesOf('river');
  const draw = (kind: string, drawing: Drawing): Shape[] =>
    outlinesOf(kind).flatMap((outline) =>
      drawing({ outline, d: eased(outline, isOffTable), chance: scatter(JSON.stringify(outline)), rivers }),
    );

  const shapes = [
    ...meadow(width, depth),
    ...draw('hill', hill),
    ...flock(width, depth, grain),
    ...Object.entries(OVER_GRASS).flatMap(([kind, drawing]) => draw(kind, drawing)),
    ...rim(width, depth),
  ];
  return {
    shapes: [inInches(shapes)],
    bounds: box(-RIM, -RIM, table.width + 2 * RIM, table.depth + 2 * RIM),
  };
}

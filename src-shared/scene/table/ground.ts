import { boundsOf } from '../../space/polygon';
import type { Bounds, Point } from '../../space/pose';
import { scatter } from '../../space/scatter';
import type { Feature, Table, TerrainKind } from '../../space/terrain';
import { box, type Picture, type Shape } from '../shapes';
import { cellTerrain } from './cell-terrain';
import { copse, ford, hill, marsh, river, road, rough, wood, type Site } from './country';
import { DUNE, grit, palms, sands } from './desert';
import { flock, meadow, rim, RIM } from './grass';
import { anyBuilding, anyRuin } from './hamlet';
import { bridge, wall } from './masonry';
import { eased, INCH, inInches } from './outline';
import { door, pane, room } from './rooms';
import { asteroids, cloudOf, night, planet, stars } from './starfield';

type Drawing = (site: Site) => Shape[];

/** All that lies over the grass, from the bottom up. Hills lie under it. */
const OVER_GRASS: Record<Exclude<TerrainKind, 'hill'>, Drawing> = {
  rough,
  marsh,
  road,
  river,
  ford,
  bridge,
  ruin: anyRuin,
  wall,
  room,
  door,
  window: pane,
  wood,
  building: anyBuilding,
};

const IN_SPACE = {
  rough: asteroids,
  marsh: cloudOf(['#2fa89a', '#3f7fd0', '#7fe0c0']),
  wood: cloudOf(['#8a3fc0', '#c04fa0', '#5a4fd0']),
  building: planet,
};

/** `patches` and `tiles` are the kinds that a cloth draws in its own way, on open ground and in cells. */
const CLOTHS = {
  grass: { under: meadow, over: flock, slopes: undefined, patches: {}, tiles: { wood: copse } },
  sand: { under: sands, over: grit, slopes: DUNE, patches: { wood: palms }, tiles: { wood: palms } },
  space: { under: night, over: stars, slopes: undefined, patches: IN_SPACE, tiles: IN_SPACE },
};

/** An outline this near the edge, in inches, is meant to run off the table. */
const NEAR_EDGE = 0.55;

function reaches({ outline }: Feature, part: Bounds): boolean {
  const { x, y, width, depth } = boundsOf(outline);
  return (
    x - 1 < part.x + part.width &&
    x + width + 1 > part.x &&
    y - 1 < part.y + part.height &&
    y + depth + 1 > part.y
  );
}

/** The table in its rim, in inches. With a crop, what lies well outside it is left out. */
export function tablePicture(table: Table, crop?: Bounds): Picture {
  const part = crop ?? box(0, 0, table.width, table.depth);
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
  const featuresOf = (kind: string): Feature[] =>
    table.terrain.filter((feature) => feature.kind === kind && reaches(feature, part));
  const rivers = featuresOf('river').map(outlineOf);
  const draw = (kind: string, drawing: Drawing): Shape[] =>
    featuresOf(kind).flatMap((feature) => {
      const outline = outlineOf(feature);
      const chance = scatter(JSON.stringify(outline));
      return drawing({ outline, name: feature.name ?? '', d: eased(outline, isOffTable), chance, rivers });
    });

  const cloth = CLOTHS[table.cloth ?? 'grass'];
  const { under, over } = table.grid
    ? cellTerrain(table.grid, table.terrain, part, { slopes: cloth.slopes, ...cloth.tiles })
    : {
        under: draw('hill', (site) => hill(site, cloth.slopes)),
        over: Object.entries({ ...OVER_GRASS, ...cloth.patches }).flatMap(([kind, drawing]) =>
          draw(kind, drawing),
        ),
      };
  const shapes = [
    ...cloth.under(width, depth),
    ...under,
    ...cloth.over(box(part.x * INCH, part.y * INCH, part.width * INCH, part.height * INCH)),
    ...over,
    ...rim(width, depth),
  ];
  return {
    shapes: [inInches(shapes)],
    bounds: crop ?? box(-RIM, -RIM, table.width + 2 * RIM, table.depth + 2 * RIM),
  };
}

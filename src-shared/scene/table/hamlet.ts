import { boundsOf, edgesOf, type Polygon } from '../../space/polygon';
import { between, distance, type Point } from '../../space/pose';
import { shade } from '../colour';
import { dabs } from '../scatter';
import { blot, circle, group, line, path, polygon, radial, rect, type Shape } from '../shapes';
import { SHADOW, stones, type Site } from './country';
import { building, course, ruin, shadowOf, STONE } from './masonry';
import { along, centreOf, shrunk, strewn } from './outline';

const SOOT = '#1f1a17';
const EMBER = '#ff8a2a';

function smoke({ x, y }: Point, alpha: number): Shape[] {
  return [0, 1, 2, 3, 4].map((puff) =>
    blot(
      x + 5 + puff * 13,
      y - 4 - puff * 11,
      10 + puff * 5,
      9 + puff * 4,
      '#d9d6d0',
      alpha * (1 - puff * 0.16),
    ),
  );
}

/** Battlements round a plank floor, with a beacon. */
function tower({ outline }: Site): Shape[] {
  const { x, y } = centreOf(outline);
  const { width, depth } = boundsOf(outline);
  const radius = Math.max(4, (width + depth) / 4);
  const merlon = (2 * Math.PI * radius * 0.86) / 12;
  const planks = [-0.5, -0.3, -0.1, 0.1, 0.3, 0.5].map((share) => {
    const half = radius * Math.sqrt(0.72 ** 2 - share ** 2);
    return `M${-half} ${share * radius}H${half}`;
  });
  const masonry = radial(
    [-radius / 3, -radius / 3],
    radius * 1.6,
    [0, shade(STONE, 0.1)],
    [1, shade(STONE, -0.45)],
  );
  const top = [
    circle(0, 0, radius * 1.2, { fill: '#c2ae78', alpha: 0.6 }),
    ...[0.25, 0.5, 0.75, 1].map((fall) =>
      circle(fall * 34, fall * 42, radius * 0.95, { fill: SHADOW, alpha: 0.15 }),
    ),
    circle(0, 0, radius, { fill: masonry, stroke: shade(STONE, -0.62), strokeWidth: 2 }),
    circle(0, 0, radius * 0.72, { fill: '#8f6a3e', stroke: shade(STONE, -0.62), strokeWidth: 3 }),
    path(planks.join(''), { stroke: '#5a3e20', strokeWidth: 1.1 }),
    ...[shade(STONE, -0.6), shade(STONE, 0.3)].map((stroke, lit) =>
      circle(lit ? 0 : 1.5, lit ? 0 : 2, radius * 0.86, {
        stroke,
        strokeWidth: radius * 0.24,
        dash: [merlon * 0.6, merlon * 0.4],
        flatEnds: true,
      }),
    ),
    rect(radius * 0.12, radius * 0.16, radius * 0.3, radius * 0.3, { fill: '#4b3218', stroke: SOOT }),
    circle(-radius * 0.2, -radius * 0.16, radius * 0.2, { fill: SOOT }),
    blot(-radius * 0.2, -radius * 0.16, radius * 0.36, radius * 0.36, EMBER, 0.9),
    circle(-radius * 0.2, -radius * 0.16, radius * 0.07, { fill: '#ffe9a0' }),
  ];
  return [group(top, { x, y })];
}

/** Slates, a chimney with the forge alight under it, and an anvil by the door. */
function smithy(site: Site): Shape[] {
  const { outline } = site;
  const centre = centreOf(outline);
  const [corner = centre, , door = centre, post = centre] = outline;
  const stack = between(centre, corner, 0.5);
  const yard = between(centre, between(door, post, 0.5), 1.26);
  const anvil = 'M-13 0L-5-4.5H10V4.5H-5Z';
  return [
    blot(yard.x, yard.y, 46, 30, '#4a4034', 0.7),
    ...building(site, '#687583'),
    rect(stack.x - 7, stack.y - 5, 26, 26, { fill: SHADOW, alpha: 0.35 }),
    rect(stack.x - 12, stack.y - 12, 24, 24, { fill: STONE, stroke: shade(STONE, -0.6), strokeWidth: 2 }),
    rect(stack.x - 7, stack.y - 7, 14, 14, { fill: SOOT }),
    blot(stack.x, stack.y, 11, 11, EMBER, 1),
    group(
      [circle(0, 0, 9, { fill: '#7a5630', stroke: SOOT }), path(anvil, { fill: '#555c64', stroke: SOOT })],
      yard,
    ),
    circle(yard.x + 28, yard.y, 8, { fill: '#4f8ba6', stroke: '#5a3e20', strokeWidth: 3 }),
    ...smoke(stack, 0.6),
  ];
}

function rafters(outline: Polygon, { chance }: Site): Shape[] {
  const sides = edgesOf(outline).sort(([a, b], [c, d]) => distance(c, d) - distance(a, b));
  const centre = centreOf(outline);
  return sides.slice(0, 2).flatMap(([a, b]) => {
    const eave = between(a, b, 0.5);
    return along(a, b, 19)
      .slice(1, -1)
      .filter(() => chance.chance(0.7))
      .flatMap((foot) => {
        const reach = chance.between(0.4, 1.15);
        const tip = {
          x: foot.x + (centre.x - eave.x) * reach + chance.between(-9, 9),
          y: foot.y + (centre.y - eave.y) * reach + chance.between(-9, 9),
        };
        return [
          line([foot, tip], { stroke: SOOT, strokeWidth: 5.5 }),
          line([foot, between(foot, tip, 0.6)], { stroke: '#5e4630', strokeWidth: 2.4 }),
        ];
      });
  });
}

/** Blackened walls and fallen rafters, still smouldering. */
function burntHouse(site: Site): Shape[] {
  const { outline, chance } = site;
  const centre = centreOf(outline);
  const { width, depth } = boundsOf(outline);
  const embers = strewn(chance, shrunk(outline, 0.75), 1.4);
  const walls = edgesOf(outline).flatMap(([a, b]) => [
    ...course(a, between(a, b, chance.between(0.35, 0.6)), 10, '#9a9184'),
    ...course(between(a, b, chance.between(0.68, 0.8)), b, 10, '#7d756b'),
  ]);
  return [
    blot(centre.x, centre.y, width * 0.9 + 1, depth * 0.9 + 1, '#2e261c', 0.85),
    ...shadowOf(outline, 8),
    polygon(outline, { fill: '#4d453d' }),
    dabs(strewn(chance, outline, 5), 13, SOOT, { alpha: 0.5 }),
    dabs(strewn(chance, outline, 9), 5, '#a8a299', { alpha: 0.45 }),
    ...embers.map(({ x, y }) => blot(x, y, 9, 9, EMBER, 0.65)),
    dabs(embers, 2.4, '#ffd27a'),
    ...stones(strewn(chance, shrunk(outline, 1.2), 2), 6, '#8d857a'),
    ...walls,
    ...rafters(outline, site),
    ...smoke(centre, 0.34),
  ];
}

/** A building of eight corners or more is a round tower, and one named as a smithy or a forge looks it. */
export function anyBuilding(site: Site): Shape[] {
  if (site.outline.length >= 8) return tower(site);
  return /smith|forge/i.test(site.name) ? smithy(site) : building(site);
}

/** A ruin named as burnt, or as a farm, is a house after a fire. Any other is an old temple. */
export function anyRuin(site: Site): Shape[] {
  return /burn|farm/i.test(site.name) ? burntHouse(site) : ruin(site);
}

import type { Bounds } from '../../space/pose';
import { scatter } from '../../space/scatter';
import { shade } from '../colour';
import { dabs } from '../scatter';
import {
  blot,
  box,
  circle,
  ellipse,
  enclosing,
  group,
  path,
  polygon,
  radial,
  rect,
  type Fill,
  type Shape,
} from '../shapes';
import type { Site } from './country';
import { centreOf, INCH, shrunk, spaced, strewn } from './outline';

const NIGHT = '#0b0e20';

/** The space cloth: black, with a faint glow of far-off gas. */
export function night(width: number, depth: number): Shape[] {
  const chance = scatter('night');
  const tints = ['#1d2a63', '#2c1b52', '#10324d'];
  const glows = chance
    .points(Math.min(60, (width * depth) / INCH ** 2 / 60), box(300, 200, width - 600, depth - 400))
    .map(({ x, y }) =>
      blot(x, y, chance.between(180, 300), chance.between(110, 200), chance.pick(tints), 0.4),
    );
  return [rect(0, 0, width, depth, { fill: NIGHT }), ...glows];
}

/** Stars over some part of it. */
export function stars(area: Bounds): Shape[] {
  const chance = scatter('stars');
  const count = Math.min(3500, (area.width * area.height) / INCH ** 2);
  return [
    dabs(chance.points(count, area), 1.8, '#b9c6ff', { alpha: 0.5 }),
    dabs(chance.points(count / 5, area), 2.8, '#ffffff', { alpha: 0.8 }),
    dabs(chance.points(count / 30, area), 4.2, '#ffe6b0'),
  ];
}

/** The faint edge shows just how far the cloud counts. */
export function cloudOf(tints: readonly [string, ...string[]]): (site: Site) => Shape[] {
  return ({ outline, d, chance }) => [
    path(d, { fill: tints[0], alpha: 0.3 }),
    ...spaced(strewn(chance, shrunk(outline, 0.7), 4), 26).map(({ x, y }) =>
      blot(x, y, chance.between(36, 58), chance.between(30, 48), chance.pick(tints), 0.5),
    ),
    dabs(strewn(chance, outline, 2), 2.6, '#ffffff', { alpha: 0.8 }),
  ];
}

export function asteroids({ outline, d, chance }: Site): Shape[] {
  const rocks = spaced(strewn(chance, shrunk(outline, 0.82), 6), 30).map((at) => {
    const [radius, stone] = [chance.between(7, 17), chance.pick(['#8b8074', '#756d68', '#9a8a72'])];
    const corners = Array.from({ length: 8 }, (_, corner) => {
      const [angle, reach] = [(corner * Math.PI) / 4, radius * chance.between(0.7, 1.1)];
      return { x: reach * Math.cos(angle), y: reach * Math.sin(angle) };
    });
    const crater = circle(radius * 0.2, -radius * 0.15, radius * 0.22, { fill: shade(stone, -0.4) });
    return group([polygon(corners, { fill: sunlit(stone, radius) }), crater], at);
  });
  return [
    path(d, { fill: '#8b8074', alpha: 0.14 }),
    dabs(strewn(chance, outline, 7), 3, '#a39684'),
    ...rocks,
  ];
}

export function planet({ outline, chance }: Site): Shape[] {
  const { width, height } = enclosing(outline);
  const radius = Math.min(width, height) * 0.4;
  const colour = chance.pick(['#d99a5b', '#5fa8c9', '#a9c27a', '#c9705b']);
  const belts = [-0.35, 0.1, 0.45].map((south) =>
    ellipse(0, south * radius, radius * Math.sqrt(0.95 - south ** 2), radius * 0.08, {
      fill: NIGHT,
      alpha: 0.18,
    }),
  );
  const globe = circle(0, 0, radius, { fill: sunlit(colour, radius) });
  return [group([blot(0, 0, radius * 1.5, radius * 1.5, colour, 0.5), globe, ...belts], centreOf(outline))];
}

function sunlit(colour: string, radius: number): Fill {
  const sun = [-radius * 0.4, -radius * 0.4] as const;
  return radial(sun, radius * 1.6, [0, shade(colour, 0.3)], [0.5, colour], [1, shade(colour, -0.75)]);
}

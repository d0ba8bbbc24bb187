import type { Scatter } from '../../space/scatter';
import { COATS, horse } from '../circus/horse';
import { shade } from '../colour';
import { circle, ellipse, group, linear, path, rect, type Shape } from '../shapes';
import { GOLD, OUTLINE, soldier, type Kit } from './models/soldier';

function steed(colour: string, chance: Scatter, x: number, y: number, length: number): Shape {
  const shadow = ellipse(5, 1, 28, 8, { fill: OUTLINE, alpha: 0.25 });
  const scale = { x: length / 66, y: length / 50 };
  return group([shadow, horse(chance.pick(COATS), colour, null)], { x, y, rotation: -Math.PI / 2, scale });
}

/** Each of these faces up, about its own middle. */
export function rider(kit: Kit, colour: string, hero: boolean, chance: Scatter): Shape[] {
  return [steed(colour, chance, 0, 5, 54), group(soldier(kit, colour, hero), { y: 6, scale: 0.92 })];
}

export function chariot(kit: Kit, colour: string, hero: boolean, chance: Scatter): Shape[] {
  const driver = soldier({ weapon: 'sword', shield: 'none', armoured: false }, shade(colour, 0.25));
  return [
    rect(-23, 13, 49, 33, { radius: 10, fill: OUTLINE, alpha: 0.25 }),
    path('M0-22V18M-24 33H24', { stroke: '#4b2d14', strokeWidth: 3 }),
    steed(colour, chance, -10, -14, 56),
    steed(colour, chance, 10, -14, 56),
    path('M-17-20H17', { stroke: GOLD, strokeWidth: 2 }),
    path('M-23 21V45M23 21V45', { stroke: OUTLINE, strokeWidth: 4.6 }),
    path('M-23 23V43M23 23V43', { stroke: '#b98a4c', strokeWidth: 2 }),
    path('M-18 42V25Q-18 13 0 13T18 25V42Z', { fill: '#a37b45', stroke: OUTLINE, strokeWidth: 1 }),
    path('M-17 41V25Q-17 14 0 14T17 25V41', { stroke: colour, strokeWidth: 5.5 }),
    path('M-17 41V25Q-17 14 0 14T17 25V41', { stroke: GOLD, strokeWidth: 1 }),
    path('M-10-30L-8 26 10-30', { stroke: '#3a2010', strokeWidth: 0.6 }),
    group(driver, { x: -7.5, y: 32, scale: 0.8 }),
    group(soldier(kit, colour, hero), { x: 7, y: 31, scale: 0.9 }),
  ];
}

/** The crew in the tower is what thins out. */
export function elephant(kit: Kit, colour: string, hero: boolean, crew: number): Shape[] {
  const hide = {
    fill: linear([-26, 0], [26, 0], [0, '#8d8a88'], [0.35, '#aaa6a2'], [1, '#625f5f']),
    stroke: '#35312f',
    strokeWidth: 1,
  };
  const seats = [
    { x: 0, y: -23 },
    { x: -3, y: 8 },
    { x: 3, y: 22 },
  ];
  return [
    ellipse(3, 12, 31, 44, { fill: OUTLINE, alpha: 0.28 }),
    path('M0 48q3 6-1 10', { stroke: '#4b4745', strokeWidth: 2.4 }),
    ellipse(0, 14, 25, 37, hide),
    path('M-8-38Q-15-48-10-58M8-38Q15-48 10-58', { stroke: '#fbf4e2', strokeWidth: 3.4 }),
    path('M-6-38Q-5-54 1-61Q6-63 5-58Q2-52 6-38Z', hide),
    path('M-9-33Q-36-40-33-17Q-26-8-9-18ZM9-33Q36-40 33-17Q26-8 9-18Z', hide),
    ellipse(0, -28, 14, 15, hide),
    path('M-6-39L0-46 6-39 0-33Z', { fill: colour, stroke: GOLD, strokeWidth: 1 }),
    rect(-26, -6, 52, 41, { radius: 5, fill: colour, stroke: GOLD, strokeWidth: 2 }),
    rect(-15, -2, 30, 33, { radius: 2, fill: '#a37b45', stroke: '#4b2d14', strokeWidth: 3 }),
    ...[-17, 17].flatMap((x) => [7, 22].map((y) => circle(x, y, 4.4, { fill: GOLD, stroke: OUTLINE }))),
    ...seats
      .slice(0, crew)
      .map((seat, index) => group(soldier(kit, colour, hero && index === 0), { ...seat, scale: 0.85 })),
  ];
}

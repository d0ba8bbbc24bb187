import { edgesOf } from '../../space/polygon';
import { between } from '../../space/pose';
import { shade } from '../colour';
import { circle, line, polygon, type Shape } from '../shapes';
import { SHADOW, type Site } from './country';
import { STONE } from './masonry';
import { along, centreOf } from './outline';

const [BOARDS, PLASTER] = ['#b08a58', '#e9e0c8'];

/** With the roof off: floorboards inside plastered walls. */
export function room({ outline }: Site): Shape[] {
  const [first, , opposite] = edgesOf(outline);
  const boards =
    first && opposite && outline.length === 4
      ? along(...first, 16).map((end, index, all) =>
          line([end, between(opposite[1], opposite[0], index / (all.length - 1))], {
            stroke: shade(BOARDS, -0.22),
            strokeWidth: 1.2,
          }),
        )
      : [];
  return [
    polygon(outline, { fill: BOARDS }),
    ...boards,
    polygon(outline, { stroke: SHADOW, strokeWidth: 22, alpha: 0.22 }),
    polygon(outline, { stroke: shade(STONE, -0.62), strokeWidth: 12 }),
    polygon(outline, { stroke: PLASTER, strokeWidth: 7 }),
  ];
}

/** A dark threshold, which hides the wall under it. */
export function door({ outline }: Site): Shape[] {
  return [polygon(outline, { fill: shade(BOARDS, -0.55), stroke: shade(BOARDS, 0.25), strokeWidth: 2 })];
}

export function pane({ outline }: Site): Shape[] {
  const { x, y } = centreOf(outline);
  return [
    polygon(outline, { fill: '#a9d8ee', stroke: shade(STONE, -0.62), strokeWidth: 2.5 }),
    circle(x, y, 2, { fill: shade(STONE, -0.62) }),
  ];
}

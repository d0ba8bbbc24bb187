import { shade } from '../../scene/colour';
import { box, circle, group, path, rect, type Picture, type Shape } from '../../scene/shapes';
import { INKS } from './inks';

const PITCH = 25;

function stand(colour: string): Shape[] {
  return [
    rect(0, 1.5, 22, 22, { radius: 3, fill: '#4c3a20' }),
    rect(0, 0, 22, 22, { radius: 3, fill: '#b5ab6a' }),
    path('M3.5 19.5L17 4.5', { stroke: INKS.ink, strokeWidth: 1.3 }),
    path('M20 1.4L18.4 6.4 15.2 3.6Z', { fill: '#fff3cf' }),
    circle(10.5, 12, 6.4, { fill: colour, stroke: shade(colour, -0.5) }),
    circle(10.5, 12, 3.9, { stroke: shade(colour, 0.5), strokeWidth: 0.7 }),
    circle(10.5, 12, 1.7, { fill: INKS.gold }),
  ];
}

/** A unit's stands in a row, with an empty place for each that it is short. */
export function standsPicture(colour: string, strength: number, fullStrength: number): Picture {
  const gap = rect(0.7, 0.7, 20.6, 21.6, { radius: 3, stroke: '#99876a', dash: [2.5, 3] });
  return {
    bounds: box(0, 0, fullStrength * PITCH, 24),
    shapes: Array.from({ length: fullStrength }, (_, place) =>
      group(place < strength ? stand(colour) : [gap], { x: place * PITCH }),
    ),
  };
}

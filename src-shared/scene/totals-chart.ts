import type { Livery } from '../core/side';
import { DARK_INK, readableInk } from './colour';
import { emblemShape } from './emblems';
import { fitText } from './lettering';
import { box, circle, group, line, rect, text, type Picture, type Shape } from './shapes';

const PLOT = box(56, 28, 620, 372);
const [SOFT, RULE, KEY_LINE] = ['#6b5d4d', '#e2d8c3', 26];

function stepFor(range: number, most: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, range / most)));
  return ([1, 2, 5].find((factor) => range / (factor * power) <= most) ?? 10) * power;
}

/** Running totals, a line to a side, with each named at its end. Each has a total for the start and for each round. */
export function totalsChart(series: readonly { side: Livery; totals: readonly number[] }[]): Picture {
  const all = series.flatMap(({ totals }) => totals);
  const rounds = Math.max(1, ...series.map(({ totals }) => totals.length - 1));
  const [least, most] = [Math.min(0, ...all), Math.max(1, ...all)];
  const step = stepFor(most - least, 6);
  const [low, high] = [Math.floor(least / step) * step, Math.ceil(most / step) * step];
  const xOf = (round: number): number => PLOT.x + (PLOT.width * round) / rounds;
  const yOf = (value: number): number => PLOT.y + (PLOT.height * (high - value)) / (high - low);
  const every = stepFor(rounds, 20);
  const figure = { size: 13, fill: SOFT };

  const axes: Shape[] = [
    ...Array.from({ length: Math.round((high - low) / step) + 1 }, (_, at) => low + at * step).flatMap(
      (value) => [
        rect(PLOT.x, yOf(value) - 0.5, PLOT.width, 1, { fill: RULE }),
        text(String(value), PLOT.x - 10, yOf(value), { ...figure, anchor: 'end' }),
      ],
    ),
    ...Array.from({ length: Math.floor(rounds / every) }, (_, at) => (at + 1) * every).map((round) =>
      text(String(round), xOf(round), PLOT.y + PLOT.height + 20, { ...figure, anchor: 'middle' }),
    ),
  ];
  let above = PLOT.y - KEY_LINE;
  const lines = series.map(({ side, totals }, rank) => {
    const lowest = PLOT.y + PLOT.height - (series.length - 1 - rank) * KEY_LINE;
    const y = (above = Math.min(lowest, Math.max(yOf(totals.at(-1) ?? 0), above + KEY_LINE)));
    const points = [...totals.map((value, round) => ({ x: xOf(round), y: yOf(value) }))];
    const x = xOf(rounds) + 30;
    return group([
      line([...points.slice(-1), { x, y }], { stroke: SOFT, dash: [1, 3] }),
      line(points, { stroke: DARK_INK, strokeWidth: 4.6, alpha: 0.55 }),
      line(points, { stroke: side.colour, strokeWidth: 3 }),
      circle(x, y, 11, { fill: side.colour, stroke: DARK_INK }),
      group([emblemShape(side.emblem, readableInk(side.colour))], { x, y, scale: 8 }),
      text(fitText(side.name, 14, 165), x + 18, y, { size: 14, weight: 600, fill: DARK_INK }),
    ]);
  });
  return {
    shapes: [rect(0, 0, 900, 440, { fill: '#fbf6ea' }), ...axes, ...lines.reverse()],
    bounds: box(0, 0, 900, 440),
  };
}

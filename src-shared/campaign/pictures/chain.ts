import type { Side } from '../../core/side';
import { sentenceCase } from '../../core/words';
import { readableInk } from '../../scene/colour';
import { emblemShape } from '../../scene/emblems';
import { blot, box, circle, group, path, text, type Picture, type Shape } from '../../scene/shapes';
import { verdictFor, type Verdict } from '../battle/battle';
import { waysAhead } from '../chain/road';
import { between, type Spot } from '../chart';
import type { Campaign } from '../record/campaign';
import { stageOf, waysFrom, type Chain, type Stage } from '../template/chain';
import { countryShapes } from './country';
import { flowing, INKS, rimmed } from './inks';
import { border, galley } from './ornaments';

/** Path data for a march, which bows a little, as roads do. */
function march(from: Spot, to: Spot): string {
  const [x, y] = between(from, to);
  return `M${from.join(' ')}Q${x + (to[1] - from[1]) * 0.14} ${y - (to[0] - from[0]) * 0.14} ${to.join(' ')}`;
}

function trodden(way: string, { colour }: Side): Shape[] {
  return [
    path(way, { stroke: INKS.paper, strokeWidth: 8, alpha: 0.75 }),
    path(way, { stroke: colour, strokeWidth: 4, dash: [10, 8] }),
  ];
}

function banner({ colour, emblem }: Side): Shape {
  return group([
    path('M0 0V-66', { stroke: INKS.ink, strokeWidth: 2.6 }),
    path('M-17-60H17V-26L8-30 0-23-8-30-17-26Z', { fill: colour, stroke: INKS.ink, strokeWidth: 1.3 }),
    path('M-20-60H20', { stroke: INKS.gold, strokeWidth: 3 }),
    circle(0, -67, 3.4, { fill: INKS.gold, stroke: INKS.ink }),
    group([emblemShape(emblem, readableInk(colour))], { y: -44, scale: 11.5 }),
  ]);
}

/** A laurel for a victory and crossed spears for any other result, so that they differ by more than colour. */
function seal(chain: Chain, verdict: Verdict, number: number): Shape {
  const won = verdict === 'victory';
  const fill = won ? INKS.gold : verdict === 'draw' ? '#74685b' : chain.enemy.colour;
  return group([
    circle(1.5, 2.5, 18, { fill: INKS.ink, alpha: 0.3 }),
    circle(0, 0, 17, { fill, stroke: INKS.ink, strokeWidth: 1.5 }),
    group([emblemShape(won ? 'laurel' : 'spears', readableInk(fill))], { scale: 12 }),
    circle(14, -14, 8.5, { fill: INKS.paper, stroke: INKS.ink }),
    text(String(number), 14, -14, { size: 12, weight: 700, anchor: 'middle', fill: INKS.ink }),
  ]);
}

function caption({ place }: Stage, visited: boolean): Shape[] {
  const [x, y] = place.at;
  const gap = visited ? 25 : 11;
  const style = {
    size: visited ? 17 : 14,
    font: 'display',
    weight: 700,
    fill: visited ? INKS.ink : '#6f5836',
  } as const;
  const name = sentenceCase(place.name);
  if (place.label === 'below') return rimmed(name, x, y + gap + 7, { ...style, anchor: 'middle' });
  const left = place.label === 'left';
  return rimmed(name, left ? x - gap : x + gap, y + 2, { ...style, anchor: left ? 'end' : 'start' });
}

/** The road taken, how each battle on it went, where the army stands, and the roads that lead on from there. */
export function chainMap(campaign: Campaign, chain: Chain): Picture {
  const { battles, course } = campaign;
  const { chart, side } = chain;
  const front = course.ending || course.atFork ? null : stageOf(chain, course.stage);
  const reached = [
    ...battles.filter(({ aftermath }) => aftermath).map(({ place }) => stageOf(chain, place)),
    ...(front ? [front] : []),
  ];
  const spots = reached.map(({ place }) => place.at);
  const road =
    (chart.approach.length > 0 ? flowing([...chart.approach, ...spots.slice(0, 1)]) : '') +
    spots
      .slice(1)
      .map((to, from) => march(spots[from] ?? to, to))
      .join('');
  const ways = front ? waysFrom(front) : waysAhead(campaign, chain);
  const onward = chain.stages.filter(({ id }) => ways.some(({ to }) => to === id));
  const [hereX = 0, hereY = 0] = spots.at(-1) ?? [];
  const fleet = chart.approach
    .slice(0, 1)
    .flatMap(([x, y]) => [
      galley([x - 42, y - 30], side.colour, 0.7),
      galley([x - 50, y + 22], side.colour, 0.85),
      galley([x, y - 4], side.colour, 1.1),
    ]);

  const marks = chain.stages.map((stage) => {
    const battle = battles.find((known) => known.place === stage.id);
    const verdict = battle && verdictFor(campaign, battle, side.id);
    const [x, y] = stage.place.at;
    const here = stage === front;
    const town = circle(0, 0, here ? 8 : 5, {
      fill: here ? side.colour : INKS.paper,
      stroke: INKS.ink,
      strokeWidth: 1.6,
    });
    return group([verdict ? seal(chain, verdict, battle.number) : town], { x, y });
  });
  return {
    bounds: box(0, 0, chart.width, chart.height),
    shapes: [
      ...(chain.picture ? [] : countryShapes(chart)),
      ...onward.map(({ place }) =>
        path(march([hereX, hereY], place.at), {
          stroke: INKS.ink,
          strokeWidth: 2.4,
          dash: [0.1, 7],
          alpha: 0.75,
        }),
      ),
      ...trodden(road, side),
      ...fleet,
      blot(hereX, hereY, 46, 46, INKS.gold, 0.75),
      ...(front ? [circle(hereX, hereY, 17, { stroke: side.colour, strokeWidth: 2 })] : []),
      group([banner(side)], { x: hereX, y: hereY }),
      ...marks,
      ...chain.stages.flatMap((stage) => caption(stage, reached.includes(stage))),
      ...border(chart.width, chart.height),
    ],
  };
}

import { scatter } from '../../space/scatter';
import { DARK_INK, readableInk, shade } from '../colour';
import { emblemShape } from '../emblems';
import { fitText, textWidth } from '../lettering';
import { blot, box, circle, group, linear, path, rect, text, type Picture, type Shape } from '../shapes';
import { ART } from './art';
import { SHADOW, type Livery, type Theme } from './theme';

export interface Placed extends Livery {
  name: string;
  place: number;
}

const MEDALS = ['#e0ac35', '#b4bac2', '#bd7a45'];
const NUMERALS = ['I', 'II', 'III'];
const STEP = 150;
const MOST_STEPS = 12;

function banner({ colour, emblem }: Placed, medal: string): Shape[] {
  const cloth = 'M-38-128H38V-38L0-20-38-38Z';
  const folds = [0.1, -0.12, 0.12, -0.06, -0.25].map((amount, i) => [i / 4, shade(colour, amount)] as const);
  return [
    path('M0 0V-142M-44-129H44', { stroke: '#5a3519', strokeWidth: 4 }),
    group([path(cloth, { fill: SHADOW, alpha: 0.25 })], { x: 3, y: 4 }),
    path(cloth, { fill: linear([-38, 0], [38, 0], ...folds), stroke: shade(colour, -0.5) }),
    path('M-32-122H32V-42L0-27-32-42Z', { stroke: medal, strokeWidth: 2 }),
    group([emblemShape(emblem, readableInk(colour))], { y: -80, scale: 24 }),
    ...[
      [-45, -129],
      [45, -129],
      [0, -143],
    ].map(([x = 0, y = 0]) => circle(x, y, 4.4, { fill: medal, stroke: shade(medal, -0.4) })),
  ];
}

/** The name on one line if it fits, or else on two of about the same length, in lettering as large as will go. */
function inscription({ name, colour }: Placed, room: number): Shape[] {
  const words = name.split(' ');
  const longest = (lines: string[]): number => Math.max(...lines.map((line) => textWidth(line, 1)));
  const [broken = [name]] = words
    .slice(1)
    .map((_, i) => [words.slice(0, i + 1).join(' '), words.slice(i + 1).join(' ')])
    .toSorted((a, b) => longest(a) - longest(b));
  const lines = textWidth(name, 13) <= room ? [name] : broken;
  const size = Math.max(8.5, Math.min(lines.length > 1 ? 12 : 14, room / longest(lines)));
  return lines.map((line, i) =>
    text(fitText(line, size, room), 0, (i - (lines.length - 1) / 2) * size * 1.12, {
      size,
      weight: 650,
      anchor: 'middle',
      fill: readableInk(colour),
    }),
  );
}

function step(theme: Theme, team: Placed): Shape[] {
  const rank = Math.min(Math.max(team.place, 1), 3) - 1;
  const medal = MEDALS[rank]!;
  const height = 124 - rank * 21;
  const stone = theme === 'rockets' ? '#d5d9dd' : '#efe7d6';
  const numeral = (theme === 'chariots' && NUMERALS[team.place - 1]) || String(team.place);
  const half = STEP / 2 - 4;
  const middle = -height / 2 - 13;
  return [
    group(banner(team, medal), { y: -height }),
    rect(-half, -height, 2 * half, height, {
      fill: linear([-half, -height], [half, 0], [0, shade(stone, 0.3)], [1, shade(stone, -0.16)]),
      stroke: shade(stone, -0.4),
    }),
    rect(-half, 8 - height, 2 * half, 3, { fill: SHADOW, alpha: 0.2 }),
    rect(-half - 4, -height, 2 * half + 8, 8, {
      radius: 1.5,
      fill: shade(stone, 0.4),
      stroke: shade(stone, -0.4),
    }),
    rank === 0
      ? group([emblemShape('laurel', shade(medal, -0.12))], { y: middle, scale: 33 })
      : circle(0, middle + 1, 16, { fill: medal, stroke: shade(medal, -0.35) }),
    text(numeral, 0, middle + 1, {
      size: rank === 0 ? 28 : 17,
      font: 'display',
      weight: 700,
      anchor: 'middle',
      fill: DARK_INK,
    }),
    rect(6 - half, -35, 2 * half - 12, 30, {
      radius: 3,
      fill: team.colour,
      stroke: shade(team.colour, -0.45),
    }),
    group(inscription(team, 2 * half - 18), { y: -20 }),
  ];
}

/** Those in the first three places, however many share one. A crowd that would not fit is left off together. */
export function onPodium<Team extends { place: number | null }>(
  teams: readonly Team[],
): (Team & { place: number })[] {
  const within = (worst: number): (Team & { place: number })[] =>
    teams.flatMap((team) =>
      team.place !== null && team.place <= worst ? [{ ...team, place: team.place }] : [],
    );
  return [3, 2, 1].map(within).find((top) => top.length <= MOST_STEPS) ?? [];
}

/** Teams under their banners, the winner in the middle. Those that share a place stand level. */
export function podium(theme: Theme, teams: readonly Placed[]): Picture {
  const [first, ...others] = onPodium(teams).sort((a, b) => a.place - b.place);
  const side = (parity: number): Placed[] => others.filter((_, at) => at % 2 === parity);
  const standing = first ? [...side(0).reverse(), first, ...side(1)] : [];
  const half = 25 + (Math.max(3, standing.length) * STEP) / 2;
  const chance = scatter('petals');
  const petals = chance.points(first ? 70 : 0, box(-235, -268, 470, 200)).map((at) =>
    group(
      [
        rect(-3, -1.5, 6, 3, {
          radius: theme === 'rockets' ? 0 : 1.5,
          fill: chance.pick(['#e0ac35', '#d9574a', first!.colour]),
        }),
      ],
      {
        ...at,
        rotation: chance.between(0, 3),
        alpha: chance.between(0.45, 0.95),
      },
    ),
  );
  return {
    shapes: [
      blot(0, -150, 210, 122, '#ffd45e', 0.3),
      blot(0, 2, half - 2, 18, ART[theme].ground.dark, 0.9),
      ...petals,
      ...standing.map((team, i) => group(step(theme, team), { x: (i - (standing.length - 1) / 2) * STEP })),
    ],
    bounds: box(-half, -277, 2 * half, 299),
  };
}

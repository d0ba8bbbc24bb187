import { box, path, text, type Picture, type Shape } from '../shapes';
import { GOLD, OUTLINE } from './models/soldier';
import type { Marker, MarkerKind } from './piece';

const PAPER = '#fff6dc';
const WHITE = '#ffffff';

const DISC = 'M-6.6 0A6.6 6.6 0 1 0 6.6 0A6.6 6.6 0 1 0-6.6 0Z';
const SUN =
  'M0-8.4L1.9-5.2 5.9-5.9 5.2-1.9 8.4 0 5.2 1.9 5.9 5.9 1.9 5.2 0 8.4-1.9 5.2-5.9 5.9-5.2 1.9-8.4 0-5.2-1.9-5.9-5.9-1.9-5.2Z';

function sign(d: string, stroke: string, strokeWidth: number = 1.6): Shape {
  return path(d, { stroke, strokeWidth });
}

/** No two that one rule set uses have the same outline, so they can be told apart without their colours. */
const COUNTERS: Record<MarkerKind, { words: string; outline: string; fill: string; sign?: Shape }> = {
  hero: {
    words: 'Led by a hero',
    outline: 'M0-8L2.4-3 7.8-2.4 3.8 1.4 4.9 6.8 0 4.1-4.9 6.8-3.8 1.4-7.8-2.4-2.4-3Z',
    fill: GOLD,
  },
  ready: {
    words: 'Awaits orders',
    outline: DISC,
    fill: '#2f8f46',
    sign: sign('M-3 0L0-3 3 0M-3 3.4L0 .4 3 3.4', WHITE, 1.5),
  },
  suppressed: {
    words: 'Suppressed',
    outline: 'M0-8L8 0 0 8-8 0Z',
    fill: '#f2a03a',
    sign: sign('M2.4-2.4L-2.4 2.4M-2.4-.6V2.4H.6', OUTLINE),
  },
  fleeing: {
    words: 'Fleeing',
    outline: 'M-7.6-6H7.6L0 8Z',
    fill: WHITE,
    sign: sign('M0-3.8V-.4M0 2.6v.1', '#c0180c', 2.2),
  },
  disrupted: {
    words: 'Disrupted',
    outline: 'M0-8L7.8 6.2H-7.8Z',
    fill: '#ffc531',
    sign: sign('M0-2.6V.8M0 3.7v.1', OUTLINE, 2),
  },
  broken: {
    words: 'Broken',
    outline: 'M-7-4L-4-7 0-3 4-7 7-4 3 0 7 4 4 7 0 3-4 7-7 4-3 0Z',
    fill: '#e0261a',
  },
  entangled: {
    words: 'Entangled',
    outline: 'M-3.8-6.6H3.8L7.6 0 3.8 6.6H-3.8L-7.6 0Z',
    fill: '#4f7a1e',
    sign: sign('M0 .4q1.6-1.4 0-2.2t-2.6 2 3 3.2 3.6-4.6', '#eaffb8', 1.3),
  },
  warded: {
    words: 'Warded',
    outline: 'M0-7.4Q3-5.4 6.4-5.6Q7 4 0 8Q-7 4-6.4-5.6Q-3-5.4 0-7.4Z',
    fill: '#3f9be8',
    sign: sign('M0-3.6V4M-3-.8H3', WHITE, 1.4),
  },
  blessed: {
    words: 'Blessed',
    outline: SUN,
    fill: '#fff3b0',
    sign: sign('M-2.4 0A2.4 2.4 0 1 0 2.4 0A2.4 2.4 0 1 0-2.4 0', '#b8860b', 1.3),
  },
  heartened: { words: 'Heartened', outline: 'M0 7.4C-12-1-5-10 0-3.6C5-10 12-1 0 7.4Z', fill: '#ff7fa0' },
  ordered: {
    words: 'Under orders',
    outline: 'M-6.4-7H6.4V7.4L0 3.8-6.4 7.4Z',
    fill: PAPER,
    sign: sign('M-3.2-1.6L-.8 1 3.4-4', '#1c6a30', 1.8),
  },
  wounded: {
    words: 'Wounds',
    outline: 'M0-8.4Q6.2-1 6 2.4A6 5.6 0 0 1-6 2.4Q-6.2-1 0-8.4Z',
    fill: '#b3121c',
  },
  die: { words: 'Still to act', outline: 'M0-8.4L7.6-2.4 4.8 7H-4.8L-7.6-2.4Z', fill: '#2f8f46' },
  favor: { words: 'Favor', outline: 'M0-8.4L7 0 0 8.4-7 0Z', fill: '#7a45d0' },
  stunned: {
    words: 'Stunned',
    outline: 'M-2-8.4H6L2 -2H7L-4 8.4-1.6 1.4H-6.4Z',
    fill: '#ffe23a',
  },
  unbuttoned: {
    words: 'Unbuttoned',
    outline: 'M-7 6V0A7 7 0 0 1 7 0V6Z',
    fill: '#3f9be8',
    sign: sign('M0 3.4V-3M-2.6-.6L0-3.4 2.6-.6', WHITE),
  },
  watching: {
    words: 'Watching',
    outline: 'M-8.4 0Q0-10 8.4 0Q0 10-8.4 0Z',
    fill: WHITE,
    sign: sign('M0 0h.1', OUTLINE, 5),
  },
  hiding: {
    words: 'Taking cover',
    outline: 'M-7 6V-5H-3V-2H3V-5H7V6Z',
    fill: '#4f7a1e',
  },
  spotted: {
    words: 'Spotted',
    outline: 'M-6.2-6.2H6.2V6.2H-6.2Z',
    fill: '#c0180c',
    sign: sign('M0-4V-1.6M0 4V1.6M-4 0H-1.6M4 0H1.6', WHITE, 1.4),
  },
};

export function markerInWords({ kind, count, words }: Marker): string {
  return words ?? `${COUNTERS[kind].words}${count === undefined ? '' : `: ${count}`}`;
}

/** A counter, in pixels, so that it reads at any zoom. */
export function markerPicture({ kind, count }: Marker): Picture {
  const { outline, fill, sign: device } = COUNTERS[kind];
  const body = [
    path(outline, { stroke: OUTLINE, strokeWidth: 3 }),
    path(outline, { fill, stroke: PAPER, strokeWidth: 1 }),
  ];
  const size = (count ?? 0) > 9 ? 7.5 : 9.5;
  const figure = text(`${count}`, 0, kind === 'wounded' ? 1.8 : 0, {
    size,
    fill: WHITE,
    weight: 800,
    anchor: 'middle',
  });
  const face = count === undefined ? (device ? [device] : []) : [figure];
  return { shapes: [...body, ...face], bounds: box(-10, -10, 20, 20) };
}

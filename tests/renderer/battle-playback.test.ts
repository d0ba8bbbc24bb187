import { describe, expect, test } from 'vitest';
import { ANIMATOR } from '@renderer/games/madison-hill/staging';
import { recentEventMarks } from '@renderer/table/battle/recent-events';
import { scheduleOf } from '@renderer/table/battle/schedule';
import { framesOf } from '@shared/core/match/frames';
import { madisonHill as rules } from '@shared/games/madison-hill';
import { meleeSummary } from '@shared/kit/melee-summary';
import { field, moved, north, south } from '../support/madison-hill';

const framesFrom = (start, ...steps) =>
  framesOf(
    rules,
    start,
    steps.map((events) => ({ kind: 'step', events })),
  );
const blows = (id, target, damage) => [
  { type: 'blowsStruck', unit: id, target, damage, rolls: [], criticals: 0, byHero: false },
  { type: 'damageTaken', unit: target, damage, cause: 'melee' },
];

/** Two melees, far apart. */
const start = field(
  [20, 50].flatMap((x) => [
    south(`us ${x}`, 'spearmen', x, 24, { models: 20 }),
    north(`them ${x}`, 'spearmen', x, 20, { models: 20 }),
  ]),
);
const strengthsIn = ({ pieces }) => [20, 50].map((x) => pieces.find(({ id }) => id === `them ${x}`).models);

describe('the schedule', () => {
  test('plays separate melees together, and each loss after its blow', () => {
    const frames = framesFrom(start, blows('us 20', 'them 20', 3), blows('us 50', 'them 50', 5));
    const [first, second] = scheduleOf(ANIMATOR, frames);
    expect(first.map(strengthsIn)).toEqual([
      [20, 20],
      [17, 15],
    ]);
    expect(first[0].effects.map(({ from }) => from)).toEqual(['us 20', 'us 50']);
    expect(second).toEqual([]);
  });

  test('keeps in order what befalls one unit, and hurries a long run to five seconds', () => {
    const frames = framesFrom(start, ...Array.from({ length: 6 }, () => blows('us 20', 'them 20', 1)));
    const schedule = scheduleOf(ANIMATOR, frames);
    expect(schedule.map((beats) => strengthsIn(beats.at(-1))[0])).toEqual([19, 18, 17, 16, 15, 14]);
    expect(schedule.flat().reduce((sum, { ms }) => sum + ms, 0)).toBeCloseTo(5000);
  });
});

describe('what stays on the table', () => {
  const marksAfter = recentEventMarks(ANIMATOR);

  test('is an arrow for the enemy’s move and none for one’s own, until the turn after next', () => {
    const apart = field([south('us', 'spearmen', 36, 40), north('them', 'spearmen', 36, 10)]);
    const turns = [1, 2].map((later) => [{ type: 'turnBegan', turn: apart.turn + later }]);
    const frames = framesFrom(apart, moved(apart).events, ...turns);
    const [trail, ...others] = marksAfter(frames.slice(0, 2), 'south');
    expect([trail.piece, trail.points[0].y, trail.points.at(-1).y, others]).toEqual(['them', 10, 15, []]);
    expect(marksAfter(frames, 'south')).toEqual([]);
  });

  test('is each side’s losses in each melee', () => {
    const frames = framesFrom(
      start,
      [...blows('us 20', 'them 20', 3), ...blows('them 20', 'us 20', 1)],
      blows('them 50', 'us 50', 2),
    );
    expect(marksAfter(frames, 'south').map(({ losses }) => losses.map(({ lost }) => lost))).toEqual([
      [1, 3],
      [2, 0],
    ]);
  });
});

describe('a melee in the log', () => {
  test('is one line, which holds the blows', () => {
    const [{ lines }] = framesFrom(start, [...blows('us 20', 'them 20', 3), ...blows('them 20', 'us 20', 1)]);
    expect(lines).toMatchObject([
      {
        text: 'us 20 beat them 20, 3 to 1.',
        details: [expect.stringContaining('3 damage'), expect.stringContaining('1 damage')],
      },
    ]);
  });

  test.each([
    { men: 1, hero: 3, text: 'us 20 beat them 20, 4 to 2, with Hector to the fore.' },
    { men: 3, hero: 1, text: 'us 20 beat them 20, 4 to 2.' },
    { men: 1, hero: 1, text: 'us 20 draw with them 20, 2 all.' },
  ])('names a hero only if he made the difference: $text', ({ men, hero, text }) => {
    const ours = { unit: 'us 20', target: 'them 20' };
    const strokes = [
      { ...ours, harm: men },
      { ...ours, harm: hero, hero: 'Hector' },
      { unit: 'them 20', target: 'us 20', harm: 2 },
    ];
    expect(meleeSummary(start, strokes).text).toBe(text);
  });
});

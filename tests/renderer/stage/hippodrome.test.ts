import { describe, expect, test } from 'vitest';
import { captionOf, covers } from '@renderer/stage/hippodrome/captions';
import { IMPACT, poseOf } from '@renderer/stage/hippodrome/gestures';
import { TrackSpeed } from '@renderer/stage/hippodrome/track-speed';
import { breakaway, direct } from '@renderer/stage/hippodrome/routes';
import type { RaceEffect, SquareMark, Pack } from '@renderer/stage/hippodrome/types';
import { framePack, layOut, TrackView } from '@renderer/stage/hippodrome/view';

function pack(rows: number[], leg: Pack['leg'] = 'straight'): Pack {
  const rest = {
    colour: '#c0392b',
    emblem: 'lion',
    wrecked: false,
    disadvantage: false,
    bonusDice: 0,
    rerolls: 0,
  };
  const racers = rows.map((row, i) => ({ id: `${i}`, name: `Team ${i}`, row, lane: i + 1, ...rest }));
  return { lanes: Math.max(5, rows.length), leg, lapsRun: 0, racers };
}

describe('the view', () => {
  test('shows six rows, and more only for a field that is strung out', () => {
    expect(framePack(pack([3, 4, 4, 6])).rows).toBe(6);
    expect(framePack(pack([-4, 0, 7])).rows).toBeGreaterThanOrEqual(12);
  });

  test('leaves a wreck behind', () => {
    const race = pack([-20, 4, 5]);
    race.racers[0]!.wrecked = true;
    expect(framePack(race)).toEqual(framePack(pack([4, 5])));
  });

  test('takes in a square that is on offer', () => {
    const { row, rows } = framePack(pack([0, 5]), [{ row: 6, lane: 1 }]);
    expect(row + rows / 2).toBeGreaterThanOrEqual(6.5);
    expect(row - rows / 2).toBeLessThanOrEqual(-0.5);
  });

  const fields = [
    [0, 1, 2, 3, 4],
    [9, -3, 0, 0, 1, 2, 2, 5, 4, 3, 3, 1],
  ];
  const races = fields.flatMap((rows) =>
    (['start', 'straight', 'turn'] as const).map((leg) => pack(rows, leg)),
  );

  test.each(races)('keeps $lanes lanes clear of the overlays and finds each square ($leg)', (race) => {
    const view = new TrackView(layOut(940, 560, race.lanes), framePack(race));
    for (const { row, lane } of race.racers) {
      const centre = view.at({ row, lane });
      expect(centre.x - view.rowLength / 2).toBeGreaterThanOrEqual(0);
      expect(centre.x + view.rowLength / 2).toBeLessThanOrEqual(940);
      expect(centre.y - view.laneWidth / 2).toBeGreaterThan(100);
      expect(centre.y + view.laneWidth / 2).toBeLessThan(560 - 44);
      const under = view.squareUnder(centre);
      expect([under.row - row, under.lane - lane].map(Math.abs)).toEqual([0, 0]);
    }
  });
});

describe('a label', () => {
  test.each([5, 12])('keeps off every vehicle and in view, in a block of %d lanes', (lanes) => {
    const racers = [0, 1, 2, 5].flatMap((row) => [1, 2].map((lane) => ({ row, lane })));
    const view = new TrackView(layOut(940, 600, lanes), framePack(pack([0, 5])));
    for (const square of racers) {
      const marks = ['Bash 25%', 'Whip 33%'].map((label): SquareMark => ({
        ...square,
        id: label,
        kind: 'attack',
        label,
      }));
      for (const caption of marks.map((mark) => captionOf(view, mark, marks, racers))) {
        expect(Math.abs(caption.x - 470) + caption.width / 2).toBeLessThan(470);
        for (const racer of racers) {
          const { x, y } = view.at(racer);
          expect(covers(caption, { x: x + view.rowLength * 0.2, y: y - 7 })).toBe(false);
        }
      }
    }
  });
});

describe('routes', () => {
  const moments = Array.from({ length: 101 }, (_, i) => i / 100);

  test.each([
    [4, 0.94],
    [12, 0.52],
  ])('%d leave the gates in reverse order and never touch', (size, length) => {
    const journeys = Array.from({ length: size }, (_, i) => ({
      from: { row: 0, lane: size - i },
      to: { row: 5 - Math.floor(i / 2), lane: i + 1 },
    }));
    const routes = journeys.map((journey) => breakaway(journey, journeys));
    for (const t of moments) {
      const places = routes.map((route) => route(t));
      const touching = places.filter((one, i) =>
        places
          .slice(0, i)
          .some(({ row, lane }) => Math.abs(row - one.row) < length && Math.abs(lane - one.lane) < 0.99),
      );
      expect(touching).toEqual([]);
    }
    expect(routes.map((route) => route(1))).toEqual(journeys.map(({ to }) => to));
  });

  test('two that change places go round each other', () => {
    const [back, front] = [
      { row: 0, lane: 2 },
      { row: 1, lane: 2 },
    ];
    const journeys = [
      { from: back, to: front },
      { from: front, to: back },
    ];
    const [passer, passed] = journeys.map((journey) => direct(journey, journeys));
    expect(passer!(0.5).lane - passed!(0.5).lane).toBeGreaterThan(0.8);
    expect(passer!(1)).toEqual(front);
  });
});

describe('the pace', () => {
  function runOut(pace: TrackSpeed, frameMs: number) {
    for (let frames = 0; pace.advance(frameMs); frames++) expect(frames).toBeLessThan(1000);
  }

  test('comes to rest once the pack is no longer urged on', () => {
    const pace = new TrackSpeed();
    pace.urge(500);
    runOut(pace, 16);
    expect(pace.travelled).toBeGreaterThan(0);
    expect(pace.effort).toBe(0);
  });

  test.each([7, 16, 120, Infinity])('stops exactly at the finish with frames of %d ms', (frameMs) => {
    const pace = new TrackSpeed();
    pace.runIn = 564;
    runOut(pace, frameMs);
    expect(pace.runIn).toBe(0);
    expect(pace.travelled).toBeCloseTo(564);
  });
});

describe('gestures', () => {
  const places = new Map([
    ['red', { row: 0, lane: 2 }],
    ['blue', { row: 0, lane: 1 }],
  ]);
  const bash: RaceEffect = { kind: 'bash', racer: 'red', target: 'blue', landed: true };
  const all: RaceEffect[] = [
    bash,
    { kind: 'whip', racer: 'red', target: 'blue', landed: false },
    { kind: 'leg' },
    ...(['surge', 'swerve', 'stumble', 'wreck', 'blocked'] as const).map((kind) => ({ kind, racer: 'red' })),
  ];

  test.each(all)('$kind starts and ends on the square', (flourish) => {
    for (const id of places.keys()) {
      for (const t of [0, 1]) {
        for (const part of Object.values(poseOf(id, [flourish], t, places))) expect(part).toBeCloseTo(0);
      }
    }
  });

  test('a basher lunges at his target, who is knocked away', () => {
    expect(poseOf('red', [bash], IMPACT, places).lane).toBeLessThan(0);
    expect(poseOf('blue', [bash], 0.7, places).lane).toBeLessThan(0);
    expect(poseOf('green', [bash], IMPACT, places)).toEqual({ row: 0, lane: 0, turn: 0 });
  });
});

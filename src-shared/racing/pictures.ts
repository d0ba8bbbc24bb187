import { TEAM_COLOURS } from '../kit/liveries';
import { circusPoster, type Going, type Theme } from '../scene/circus';
import { raceStill } from '../scene/circus/still';
import type { Picture } from '../scene/shapes';
import { chariotOf, type Pack, type Runner, type Square } from './pack';

/** A poster has thousands of marks, so each is worked out once. */
const posters: Record<string, Picture> = {};

export function posterOf(theme: Theme, going: Going = 'firm'): Picture {
  return (posters[`${theme} ${going}`] ??= circusPoster(theme, going));
}

type Pictured<R> = Omit<R, 'wrecked'> & { wrecked: boolean; from: Square | null };

/** The chariots of a report's picture, with where each came from. A wreck is shown once, in the leg that it happened. */
export function pictured<R extends Runner>(race: Pack<R>, earlier: Pack<R> | null): Pictured<R>[] {
  return race.chariots.flatMap((chariot) => {
    const was = earlier && chariotOf(earlier, chariot.id);
    if (chariot.wrecked && (was ?? chariot).wrecked && race.chariots.some(({ wrecked }) => !wrecked))
      return [];
    const from = was?.started ? { row: was.row, lane: was.lane } : null;
    return [{ ...chariot, wrecked: chariot.wrecked > 0, from }];
  });
}

/** Each chariot's row and lane, and then where it came from if it has moved. */
export function packDiagram(theme: Theme, ...squares: [number, number, number?, number?][]): Picture {
  const racers = TEAM_COLOURS.slice(0, squares.length).map((faction, index) => {
    const [row = 0, lane = 1, fromRow = row, fromLane = lane] = squares[index] ?? [];
    return {
      ...faction,
      row,
      lane,
      wrecked: false,
      from: { row: fromRow, lane: fromLane },
    };
  });
  return raceStill({ theme, lanes: 5, progress: 0.125, lapsRun: 0, racers });
}

import { TEAM_COLOURS } from '../../kit/liveries';
import type { Paragraph } from '../../kit/rulebook';
import { raceStill } from '../../scene/circus/still';
import type { Picture } from '../../scene/shapes';
import type { Theme } from './options';

/** Each chariot's row and lane, and then where it came from if it has moved. */
function pack(theme: unknown, ...squares: [number, number, number?, number?][]): Picture {
  const racers = TEAM_COLOURS.slice(0, squares.length).map((faction, index) => {
    const [row = 0, lane = 1, fromRow = row, fromLane = lane] = squares[index] ?? [];
    return {
      ...faction,
      row,
      lane,
      wrecked: false,
      disadvantage: false,
      bonusDice: 0,
      rerolls: 0,
      from: { row: fromRow, lane: fromLane },
    };
  });
  return raceStill({ theme: theme as Theme, lanes: 5, progress: 0.125, lapsRun: 0, racers });
}

export const FIGURES = {
  start: ({ theme }) => ({
    caption: 'Red rolled highest, White and Blue rolled the same, and Green rolled lowest.',
    picture: pack(theme, [0, 1], [-1, 2], [-1, 3], [-2, 4]),
  }),
  jockey: ({ theme }) => ({
    caption: 'Blue passes and moves up. White, right behind Red, is blocked.',
    picture: pack(theme, [0, 1], [-1, 1], [0, 3, -1], [-2, 4]),
  }),
} satisfies Record<string, Paragraph['figure']>;

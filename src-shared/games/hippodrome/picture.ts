import { pictured } from '../../racing/pictures';
import { circusPlan, type PlanOfCircus } from '../../scene/circus';
import { raceStill } from '../../scene/circus/still';
import type { Picture } from '../../scene/shapes';
import { lapOf, lapProgress } from './course';
import type { Race } from './race';
import type { Bend } from './tracks';

/** How much smaller each kind of turn is drawn. */
const PINCH: Record<Bend, number> = { sweeping: 0, moderate: 3.5, tight: 7 };

function planOf(race: Race): PlanOfCircus {
  const { phase, track, leg } = race;
  return {
    theme: 'chariots',
    going: track.going,
    progress: phase === 'start' ? 0 : phase === 'over' || phase === 'finish' ? 0.25 : lapProgress(race, leg),
    outline: {
      halfStraight: 22 + 7 * track.legs,
      farPinch: PINCH[track.farTurn],
      nearPinch: PINCH[track.nearTurn],
    },
    wrecks: race.chariots.flatMap(({ wreckedIn }) =>
      wreckedIn === null ? [] : lapProgress(race, wreckedIn),
    ),
  };
}

/** The whole track in small, with the pack and the wrecks marked. */
export function trackPlan(race: Race): Picture {
  return circusPlan(planOf(race));
}

export function racePicture(race: Race, earlier: Race | null, leastWidth?: number): Picture {
  // Every chariot runs on in every leg, so an arrow shows only what it gained or lost on the hindmost runner.
  const racers = pictured(race, earlier);
  const gains = racers.flatMap(({ row, from, wrecked }) => (from && !wrecked ? row - from.row : []));
  const least = gains.length > 0 ? Math.min(...gains) : 0;
  return raceStill(
    {
      ...planOf(race),
      lanes: race.lanes,
      lapsRun: lapOf(race, race.leg) - 1,
      racers: racers.map(({ from, ...racer }) => ({
        ...racer,
        pace: null,
        from: from && !racer.wrecked ? { ...from, row: from.row + least } : null,
      })),
    },
    leastWidth,
  );
}

import { raceStill } from '../../scene/circus/still';
import type { Picture } from '../../scene/shapes';
import { lapOf, lapProgress } from './course';
import { chariotOf } from './positions';
import type { Race } from './race';

/** A wreck is shown once, in the leg that it happened. */
export function racePicture(race: Race, earlier: Race | null): Picture {
  const racers = race.chariots.flatMap((chariot) => {
    const was = earlier && chariotOf(earlier, chariot.id);
    if (chariot.wrecked && (was ?? chariot).wrecked && race.chariots.some(({ wrecked }) => !wrecked))
      return [];
    const from = was?.started ? { row: was.row, lane: was.lane } : null;
    return [{ ...chariot, wrecked: chariot.wrecked > 0, disadvantage: chariot.swerved, from }];
  });
  return raceStill({
    theme: race.options.theme,
    lanes: race.lanes,
    progress: lapProgress(race.leg),
    lapsRun: lapOf(race.leg, race.options) - 1,
    racers,
  });
}

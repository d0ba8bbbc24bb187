import { pictured } from '../../racing/pictures';
import { raceStill } from '../../scene/circus/still';
import type { Picture } from '../../scene/shapes';
import { lapOf, lapProgress } from './course';
import type { Race } from './race';

export function racePicture(race: Race, earlier: Race | null, leastWidth?: number): Picture {
  const racers = pictured(race, earlier).map((chariot) => ({ ...chariot, disadvantage: chariot.swerved }));
  return raceStill(
    {
      theme: race.options.theme,
      lanes: race.lanes,
      progress: lapProgress(race.leg),
      lapsRun: lapOf(race.leg, race.options) - 1,
      racers,
    },
    leastWidth,
  );
}

import type { Dice } from '../../core/dice/dice';
import type { GridSetup } from '../../kit/racing';
import { homeLeg } from './course';
import { trackOf, type RaceOptions } from './options';
import type { Chariot, Race, RaceEvent } from './race';
import { tagsOf } from './rolls';

/** For each row of the line-up that a team starts behind. */
const CATCH_UP_WIND = 2;

export function startRace({ entrants }: GridSetup, options: RaceOptions): Race {
  const track = trackOf(options);
  return {
    options,
    track,
    weather: options.weather === 'rolled' ? null : options.weather,
    lanes: track.lanes,
    chariots: entrants.map((entrant, index) => ({
      ...entrant,
      gridPlace: entrant.gridPlace ?? null,
      ...stall(index, track.lanes),
      wrecked: 0,
      rollOff: [],
      started: 0,
      wind: 0,
      damage: 0,
      pace: null,
      lastPace: 'hold',
      checked: false,
      wreckedIn: null,
    })),
    leg: 0,
    phase: 'start',
    queue: [],
    tasks: [],
    attacks: 0,
    lastLapLeaders: [],
    places: [],
  };
}

function stall(place: number, lanes: number): { row: number; lane: number } {
  return { row: 0 - Math.floor(place / lanes), lane: (place % lanes) + 1 };
}

export function rollWeather({ options: { climate } }: Race, dice: Dice): RaceEvent {
  const roll = dice.roll({ name: 'hippodrome.weather', side: null, roller: null });
  const weather = climate[Math.min(Math.max(roll.total, 1), climate.length) - 1] ?? 'fair';
  return { type: 'weatherSet', weather, roll };
}

/** One for every two legs of the laps, and one more. Horses, heat and deep going each change that by a third. */
function freshWind(race: Race, { ratings }: Chariot): number {
  const thirds =
    3 + (ratings?.horses ?? 0) - Number(race.weather === 'heat') - Number(race.track.going === 'deep');
  return Math.max(1, Math.round(((homeLeg(race) / 2 + 1) * thirds) / 3) + race.options.extraWind);
}

/** They start abreast from the inside out: in the order of a season's grid, or of a die each, with ties by lot. */
export function lineUp(race: Race, dice: Dice): RaceEvent {
  const hasGrid = race.chariots.every(({ gridPlace }) => gridPlace !== null);
  const rolls = (hasGrid ? [] : race.chariots).map((chariot) =>
    dice.roll({
      name: 'hippodrome.start',
      side: chariot.id,
      roller: chariot.id,
      tags: tagsOf(race, chariot, dice),
    }),
  );
  const rank = ({ id, gridPlace }: Chariot): number =>
    hasGrid ? (gridPlace ?? 0) : -(rolls.find(({ roller }) => roller === id)?.total ?? 0);
  const grid = dice
    .shuffle(race.chariots)
    .sort((a, b) => rank(a) - rank(b))
    .map((chariot, place) => {
      const { row, lane } = stall(place, race.lanes);
      return { chariot: chariot.id, row, lane, wind: freshWind(race, chariot) - row * CATCH_UP_WIND };
    });
  return { type: 'linedUp', grid, rolls };
}

// Whether the hippodrome is worth driving: skill against luck and habit, the start, the finish, wrecks and the levels.
// RACES_PARTS=tracks,levels picks the parts, RACES_GAMES scales the samples, and RACES_SEED gives other dice and tracks.
import { seededDice } from '@shared/core/dice/dice';
import { marginOf } from '@shared/core/dice/odds';
import { fieldsOf, type RecordsField } from '@shared/core/fields';
import { startingState } from '@shared/core/match/loop';
import type { Cell, OptionValues, Row } from '@shared/core/options';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { RATINGS, type RaceSetup } from '@shared/kit/racing';
import { LEVELS } from '@shared/players/levels';
import { addTally, emptyTally, simulate, type Tally } from '@shared/players/simulate';

const { RACES_PARTS = 'tracks,levels,ratings', RACES_GAMES = '4000', RACES_SEED = 'measured' } = process.env;
const [GAMES, INVENTED] = [Number(RACES_GAMES), 40];
const AIMS = { random: 0.55, 'flat-out': 0.35, careful: 0.35 };

const scenario = BUILT_IN_GAMES.scenario('hippodrome');
const rules = BUILT_IN_GAMES.ruleSet(scenario.rules);
const table = fieldsOf(rules.options).find(({ key }) => key === 'tracks') as RecordsField;

/** Red at one level against three at another, with the games shared evenly among the tracks. */
function race(
  tracks: readonly Row[],
  red: string,
  rest: string,
  games: number,
  setup: unknown = scenario.setup,
): Tally {
  const [tally, each] = [emptyTally([]), Math.ceil(games / tracks.length)];
  const players = { red, white: rest, blue: rest, green: rest };
  for (const track of tracks) {
    const options: OptionValues = { tracks: [track], track: track.id };
    const start = startingState(rules, { setup, options });
    addTally(
      tally,
      simulate(rules, { start, players, seed: `${RACES_SEED} ${track.id}`, from: 0, games: each }),
    );
  }
  return tally;
}

/** Tracks such as the form can make, with each of their columns drawn by lot. */
function inventedTracks(): Row[] {
  const dice = seededDice(RACES_SEED);
  return Array.from({ length: INVENTED }, (_, number) => {
    const cells = fieldsOf(table.columns).map((column): [string, Cell] => [
      column.key,
      column.kind === 'number'
        ? dice.pick(Array.from({ length: column.max - column.min + 1 }, (_, at) => column.min + at))
        : dice.pick('choices' in column ? column.choices : []).value,
    ]);
    return { ...Object.fromEntries(cells), id: `invented-${number}`, name: `Invented ${number}` };
  });
}

function share(count: number = 0, games: number, isMet: (share: number) => boolean = () => true): string {
  const figure = `${((100 * count) / games).toFixed(1)}% ±${(100 * marginOf(count, games)).toFixed(1)}`;
  return isMet(count / games) ? figure : `${figure} MISSED`;
}

function measure(tracks: readonly Row[]): Record<string, string> {
  const { stats, games } = race(tracks, 'drilled', 'drilled', GAMES);
  const wrecks = (stats.wrecks ?? 0) / games;
  const against = Object.entries(AIMS).map(([rest, aim]): [string, string] => {
    const tally = race(tracks, 'drilled', rest, GAMES);
    return [`v ${rest}`, share(tally.wins.red, tally.games, (won) => won >= aim)];
  });
  return {
    ...Object.fromEntries(against),
    'pole wins': share(stats.winsFromPole, games, (won) => won <= 1 / 3),
    'new leader': share(stats.lastLapLeadChanges, games, (changed) => changed >= 1 / 3),
    wrecks: `${wrecks.toFixed(2)}${Math.abs(wrecks - 0.5) > 0.15 ? ' MISSED' : ''}`,
  };
}

const shipped = table.default as Row[];

const PARTS: Record<string, () => void> = {
  tracks: () =>
    console.table({
      ...Object.fromEntries(shipped.map((track) => [track.name, measure([track])])),
      [`${INVENTED} by lot`]: measure(inventedTracks()),
    }),
  levels() {
    LEVELS.slice(1).forEach((level, at) => {
      const below = LEVELS[at] ?? 'random';
      // A master takes far longer over a race.
      const { wins, games } = race(shipped, level, below, level === 'master' ? GAMES / 4 : GAMES);
      console.log(`${level} v three ${below}: ${share(wins.red, games, (won) => won > 0.25)} of ${games}`);
    });
  },
  ratings() {
    const [red, ...others] = (scenario.setup as RaceSetup).entrants;
    for (const rating of RATINGS) {
      const entrants = [{ ...red, ratings: { horses: 0, driver: 0, car: 0, [rating]: 1 } }, ...others];
      const { wins, games } = race(shipped, 'drilled', 'drilled', GAMES, { entrants });
      console.log(`+1 ${rating}: ${share(wins.red, games)} of ${games}`);
    }
  },
};

for (const part of RACES_PARTS.split(',')) PARTS[part]?.();

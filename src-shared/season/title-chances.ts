import { branch, positionOf } from '../core/dice/seeded';
import { startingState } from '../core/match/loop';
import { playOut } from '../core/play';
import { nameKey } from '../core/words';
import { chariots } from '../games/chariots';
import { homeLeg } from '../games/chariots/course';
import { sharesOf, type Chances } from '../players/win-chances';
import { forecastPlayers } from './forecast-levels';
import { chancesInGames } from './games/chances';
import { fieldFor, fieldProblem } from './race-day';
import { isRun, type Season } from './season';
import { compareScores, copyOf, credit, earnings, standingsOf } from './standings';

/** Legs driven by one chariot: about a second's work. */
const BUDGET = 140_000;
const SAMPLES = { fewest: 20, most: 3000 };

/** Each team's chance of the title, from running the rest of the season many times with today's stables. */
export function titleChances(season: Season): Chances | null {
  if (season.games) return chancesInGames(season);
  const toRun = season.races.filter((race) => !isRun(race));
  if (toRun.some((race) => fieldProblem(season, race))) return null;
  const races = toRun.map((race) => {
    // In order of name, so that the order of the entry list cannot show even in the sampling error.
    const entrants = fieldFor(season, race).entrants.sort((a, b) =>
      nameKey(a.name) < nameKey(b.name) ? -1 : 1,
    );
    return {
      purse: race.purse,
      start: startingState(chariots, { setup: { entrants }, options: race.options }),
    };
  });
  const cost = races.reduce(
    (sum, { start }) => sum + start.chariots.length * (homeLeg(start.options) + 1),
    1,
  );
  const samples = Math.min(SAMPLES.most, Math.floor(BUDGET / cost));
  if (samples < SAMPLES.fewest) return null;

  const standings = standingsOf(season);
  const origin = positionOf('title chances');
  const playerOf = forecastPlayers(season);
  return sharesOf(season.teams, samples, (sample) => {
    const scores = new Map(standings.map((standing) => [standing.team.id, copyOf(standing)]));
    races.forEach(({ purse, start }, index) => {
      const dice = branch(origin, sample * races.length + index);
      const { places } = playOut(chariots, start, dice, playerOf);
      const earned = earnings(purse, places);
      places.forEach(({ side, place }, finisher) => {
        const score = scores.get(side);
        if (score) credit(score, earned[finisher] ?? 0, place);
      });
    });
    const best = [...scores.values()].reduce((a, b) => (compareScores(a, b) <= 0 ? a : b));
    return [...scores].filter(([, score]) => compareScores(score, best) === 0).map(([team]) => team);
  });
}

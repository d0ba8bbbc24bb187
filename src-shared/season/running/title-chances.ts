import { branch, positionOf } from '../../core/dice/seeded';
import { startingState } from '../../core/match/loop';
import { playOut } from '../../core/rules/play';
import { total } from '../../core/totals';
import { nameKey } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { sharesOf, type Chances } from '../../players/win-chances';
import { forecastPlayers } from '../forecast-levels';
import { isRun, type Season } from '../season';
import { optionsOfRace } from '../season-rules';
import { compareScores, copyOf, credit, earnings, standingsOf } from '../standings';
import { chancesInGames } from './bout-chances';
import { fieldFor, fieldProblem } from './race-day';

/** Legs driven by one team: about a second's work. */
const BUDGET = 140_000;
const SAMPLES = { fewest: 20, most: 3000 };

/** Each team's chance of the title, from running the rest of the season many times with today's stables. */
export function titleChances(catalog: Catalog, season: Season): Chances | null {
  if (season.games) return chancesInGames(catalog, season);
  const game = catalog.racingGame();
  const toRun = season.races.filter((race) => !isRun(race));
  if (toRun.some((race) => fieldProblem(season, race))) return null;
  const races = toRun.map((race) => {
    // In order of name, so that the order of the entry list cannot show even in the sampling error.
    const entrants = fieldFor(season, race).entrants.sort((a, b) =>
      nameKey(a.name) < nameKey(b.name) ? -1 : 1,
    );
    return {
      purse: race.purse,
      legs: entrants.length * game.racing.legs(optionsOfRace(catalog, race)),
      start: startingState(game, { setup: { entrants }, options: race.options }),
    };
  });
  const cost = 1 + total(races, ({ legs }) => legs);
  const samples = Math.min(SAMPLES.most, Math.floor(BUDGET / cost));
  if (samples < SAMPLES.fewest) return null;

  const standings = standingsOf(season);
  const origin = positionOf('title chances');
  const playerOf = forecastPlayers(season);
  return sharesOf(season.teams, samples, (sample) => {
    const scores = new Map(standings.map((standing) => [standing.team.id, copyOf(standing)]));
    races.forEach(({ purse, start }, index) => {
      const dice = branch(origin, sample * races.length + index);
      const { places } = game.outcome(playOut(game, start, dice, playerOf));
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

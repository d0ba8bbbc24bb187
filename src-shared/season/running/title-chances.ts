import { branch, positionOf, type DicePosition } from '../../core/dice/seeded';
import { startingState } from '../../core/match/loop';
import { playOut } from '../../core/rules/play';
import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import { nameKey } from '../../core/words';
import { FEWEST_ENTRANTS } from '../../kit/racing';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { sharesOf, type Chances } from '../../players/win-chances';
import { forecastPlayers } from '../forecast-levels';
import { classification, drawRound, gridOf, heatSizeOf, heatsOf, qualifiersOf } from '../heats';
import { compareScores, copyOf, scaleOf } from '../scoring';
import {
  isEntered,
  isRun,
  raceOf,
  teamOf,
  type CalendarRace,
  type Heat,
  type Placing,
  type Season,
} from '../season';
import { optionsOfRace, racingGameOf } from '../season-rules';
import { creditRace, standingsOf } from '../standings';
import { chancesInGames } from './bout-chances';
import { fieldMaker, fieldProblem, stylesOf } from './race-day';

/** Legs driven by one team: about a second's work. */
const BUDGET = 140_000;
const SAMPLES = { fewest: 20, most: 3000 };
/** With heats, about so many starts are made for each team entered. */
const STARTS_WITH_HEATS = 2;

interface Sampler {
  /** In legs driven by one team. */
  cost: number;
  resultOf(dice: DicePosition): Placing[];
}

/** Runs what is left of a race, heats and all, with today's stables and today's grid. */
function samplersOf(catalog: Catalog, season: Season, races: readonly CalendarRace[]): Sampler[] {
  const [game, playerOf, fieldOf] = [
    racingGameOf(catalog, season),
    forecastPlayers(season, stylesOf(season)),
    fieldMaker(season),
  ];
  const byName = (a: SideId, b: SideId): number =>
    nameKey(teamOf(season, a).name) < nameKey(teamOf(season, b).name) ? -1 : 1;
  return races.map((race) => {
    const entered = season.teams.filter((team) => isEntered(team, race)).map(({ id }) => id);
    const drawn = heatsOf(season, race);
    const starts = new Map<string, unknown>();
    function run(teams: readonly SideId[], heat: number | null, dice: DicePosition): Placing[] {
      if (teams.length < FEWEST_ENTRANTS) return teams.map((team) => ({ team, place: 1, remark: null }));
      // In order of name, so that the order of the entry list cannot show even in the sampling error.
      const named = teams.toSorted(byName);
      const key = `${heat} ${named.join()}`;
      if (!starts.has(key)) {
        const setup = fieldOf(race, gridOf(season, race, heat, named));
        starts.set(key, startingState(game, { setup, options: race.options }));
      }
      const { places } = game.outcome(playOut(game, starts.get(key), dice, playerOf));
      return places.map(({ side, place }) => ({ team: side, place, remark: null }));
    }
    function resultOf(dice: DicePosition): Placing[] {
      if (drawn.length === 0) return run(entered, null, dice);
      const heats: Heat[] = [];
      for (let round = drawn; round.length > 0;) {
        for (const heat of round) {
          const teams = heat.entries.map(({ team }) => team);
          heats.push(
            isRun(heat) ? heat : { ...heat, entries: run(teams, heats.length, branch(dice, heats.length)) },
          );
        }
        round = drawRound(qualifiersOf(heats), heatSizeOf(season), (heats.at(-1)?.round ?? 0) + 1);
      }
      return classification(heats, run(qualifiersOf(heats), null, branch(dice, heats.length)));
    }
    const legs = entered.length * game.racing.legs(optionsOfRace(game, race));
    return { cost: legs * (drawn.length > 0 ? STARTS_WITH_HEATS : 1), resultOf };
  });
}

/** Each team's chance of winning one race. Null if it cannot be run on screen. */
export function raceChances(catalog: Catalog, season: Season, id: number): Chances | null {
  const race = raceOf(season, id);
  const [sampler] = race.tie || fieldProblem(season, race) ? [] : samplersOf(catalog, season, [race]);
  if (!sampler) return null;
  const samples = Math.max(SAMPLES.fewest, Math.min(SAMPLES.most, Math.floor(BUDGET / 4 / sampler.cost)));
  const origin = positionOf('race chances');
  const entered = season.teams.filter((team) => isEntered(team, race));
  return sharesOf(entered, samples, (sample) =>
    sampler.resultOf(branch(origin, sample)).flatMap(({ team, place }) => (place === 1 ? [team] : [])),
  );
}

/** Each team's chance of the title, from running the rest of the season many times. Nobody earns a bonus in them. */
export function titleChances(catalog: Catalog, season: Season): Chances | null {
  if (season.games) return chancesInGames(catalog, season);
  const toRun = season.races.filter((race) => !isRun(race));
  if (toRun.length * season.teams.length > BUDGET / SAMPLES.fewest) return null;
  if (toRun.some((race) => fieldProblem(season, race))) return null;
  const samplers = samplersOf(catalog, season, toRun);
  const samples = Math.min(SAMPLES.most, Math.floor(BUDGET / (1 + total(samplers, ({ cost }) => cost))));
  if (samples < SAMPLES.fewest) return null;

  const [standings, scale] = [standingsOf(season), scaleOf(season)];
  const origin = positionOf('title chances');
  return sharesOf(season.teams, samples, (sample) => {
    const scores = new Map(standings.map((standing) => [standing.team.id, copyOf(standing)]));
    toRun.forEach((race, index) => {
      const result = samplers[index]?.resultOf(branch(origin, sample * toRun.length + index));
      creditRace(scores, scale, race, result ?? []);
    });
    const best = [...scores.values()].reduce((a, b) => (compareScores(a, b) <= 0 ? a : b));
    return [...scores].filter(([, score]) => compareScores(score, best) === 0).map(([team]) => team);
  });
}

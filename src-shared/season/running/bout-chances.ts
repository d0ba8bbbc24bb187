import { positionOf } from '../../core/dice/seeded';
import { startingState } from '../../core/match/loop';
import { playOut } from '../../core/rules/play';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { sharesOf, type Chances } from '../../players/win-chances';
import { forecastPlayers } from '../forecast-levels';
import { isRun, nextRace, type Season } from '../season';
import { rulesOf } from '../season-rules';
import { pairingFor } from './bout-day';
import { recordOutcome } from './race-day';
import { tableOf } from './title';

/** In bouts: a second or two of work. */
const BUDGET = 1500;
const SAMPLES = { fewest: 20, most: 600 };

/** Each fighter's chance of the title, if the computer fought the rest many times, with its wounds and deaths. */
export function chancesInGames(catalog: Catalog, from: Season): Chances | null {
  const samples = Math.min(
    SAMPLES.most,
    Math.floor(BUDGET / Math.max(1, from.races.filter((race) => !isRun(race)).length)),
  );
  if (samples < SAMPLES.fewest) return null;
  const [rules, playerOf] = [rulesOf(catalog, from), forecastPlayers(from)];
  return sharesOf(from.teams, samples, (sample) => {
    let season = from;
    for (let race = nextRace(season); race; race = nextRace(season)) {
      const seed = `chances ${race.id}#${sample}`;
      const start = startingState(rules, { setup: pairingFor(catalog, season, race), options: race.options });
      const end = playOut(rules, start, positionOf(seed), playerOf);
      season = recordOutcome(catalog, season, race.id, end, 'computer', seed);
    }
    return tableOf(season)
      .filter(({ title }) => title === 'clinched')
      .map(({ team }) => team.id);
  });
}

import type { Revision } from '@shared/api/request';
import type { OpenSeason } from '@shared/api/seasons';
import { seededDice } from '@shared/core/dice/dice';
import { beginMatch, requireSides, settle } from '@shared/core/match/loop';
import { HUMAN } from '@shared/core/match/record';
import { givenOptions } from '@shared/core/options';
import { Refused } from '@shared/core/refusal';
import { isSameJson } from '@shared/core/same-json';
import { TEAM_COLOURS } from '@shared/kit/liveries';
import { commonLevel } from '@shared/players/levels';
import { editRace, requireIdle } from '@shared/season/calendar';
import { hallOfFame, type StoredSeason } from '@shared/season/hall-of-fame';
import { nextStart, startName } from '@shared/season/heats';
import { changeSeason } from '@shared/season/running/changes';
import { followingGames, newGames, stockEntries } from '@shared/season/running/fighter-entry';
import { followingSeason, newSeason } from '@shared/season/running/founding';
import { withMatch } from '@shared/season/running/heat-results';
import { prepareRace } from '@shared/season/running/race-day';
import { seasonNames } from '@shared/season/running/summary';
import {
  DEFAULT_PURSE,
  DEFAULT_RACES,
  isRun,
  matchesIn,
  nextRace,
  raceOf,
  type Season,
} from '@shared/season/season';
import { rulesOf } from '@shared/season/season-rules';
import { oddsAt, placeWager } from '@shared/season/wagers';
import { read, write, type Database } from '../store/database';
import { freeName, itemAtRevision, itemOf, itemsOfKind } from '../store/items';
import { insertMatch, loadMatch } from '../store/matches';
import { neighboursOf } from '../store/season-links';
import { insertSeason, loadSeason, updateSeason } from '../store/seasons';
import { storySummariesOf } from '../store/stories';
import { finishedByComputer, storePlayed } from './computer-play';
import { freshSeed, writing, type Handlers } from './context';
import { refreshMatchSummary } from './item-kinds';
import { updateSeasonViaBin } from './season-bin';
import { previewResults, storeResults } from './season-import';
import { afterMatch } from './season-kind';
import { settingsIn } from './settings';

function opened(db: Database, id: number): OpenSeason {
  const { previous, next } = neighboursOf(db, id);
  return {
    item: itemOf(db, id, 'season'),
    season: loadSeason(db, id),
    previous: previous === null ? null : itemOf(db, previous),
    next: next === null ? null : itemOf(db, next),
    stories: storySummariesOf(db, id),
  };
}

function allSeasons(db: Database): StoredSeason[] {
  return read(db, () => itemsOfKind(db, 'season').map(({ id }) => ({ id, ...loadSeason(db, id) })));
}

function seasonAt(db: Database, at: Revision): Season {
  return loadSeason(db, itemAtRevision(db, 'season', at).id);
}

export const seasonHandlers: Handlers<'season'> = {
  'season.create': writing(
    ({ db, catalog }, { teams, races = DEFAULT_RACES, purse, games, seed, ...terms }) => {
      const [dice, { opponent }] = [seededDice(seed ?? freshSeed()), settingsIn(db)];
      const name = terms.name ?? freeName(db, 'season', games ? seasonNames('Games 0') : seasonNames());
      if (games) {
        const { rules, story, best, lowPoint, bonus, grid, heatSize } = terms;
        if ([rules, story, best, lowPoint, bonus, grid, heatSize].some(Boolean))
          throw new Refused(
            'not-for-games',
            'A storyline, dropped scores, low points, bonuses, grids, heats and racing rules are for races, not for a season of games.',
          );
        const entries = teams ?? stockEntries(catalog, games, opponent);
        return opened(
          db,
          insertSeason(db, newGames(catalog, { ...terms, name, games, entries, purse }, dice)),
        );
      }
      const colours = TEAM_COLOURS.slice(0, 4).map(({ name }, at) => ({
        name,
        player: at ? opponent : HUMAN,
      }));
      const plan = { ...terms, name, teams: teams ?? colours, races, purse: purse ?? DEFAULT_PURSE };
      return opened(db, insertSeason(db, newSeason(catalog, plan, dice)));
    },
  ),

  'season.open': ({ db }, { id }) => read(db, () => opened(db, id)),

  'season.change': writing(({ db, catalog }, input) => {
    const season = seasonAt(db, input);
    const after = changeSeason(catalog, season, input.change, seededDice(freshSeed()));
    updateSeasonViaBin(db, input.id, season, after);
    if (input.change.type === 'enterResult')
      for (const matchId of matchesIn(raceOf(after, input.change.race))) refreshMatchSummary(db, matchId);
    return opened(db, input.id);
  }),

  'season.beginRace': writing(({ db, catalog }, input) => {
    const before = seasonAt(db, input);
    const race = raceOf(before, input.race);
    if (isRun(race)) throw new Refused('already-run', `${race.name} has been run.`);
    const begun = nextStart(before, race).matchId;
    if (begun !== null) return { matchId: begun };
    for (const other of before.races) requireIdle(other, 'beginning another');
    const { season, start, plan } = prepareRace(catalog, before, race.id, freshSeed(), input.realDice);
    const match = settle(beginMatch(rulesOf(catalog, season), plan));
    const matchId = insertMatch(db, startName(race, start.label), match, input.id);
    // A race with nothing to choose is over as soon as it begins.
    const after = afterMatch(catalog, withMatch(season, race.id, start, matchId), matchId, match);
    updateSeason(db, input.id, before, after);
    return { matchId };
  }),

  async 'season.runRace'({ db, catalog, work }, input) {
    const { before, race, start, season, begun, seen } = read(db, () => {
      const before = seasonAt(db, input);
      const race = nextRace(before);
      if (!race) throw new Refused('season-over', `${before.name} has no races left to run.`);
      requireSides(
        before.teams.map(({ id }) => id),
        Object.keys(input.players),
      );
      // Each heat comes with the same rules again, which are no change. Other rules are refused once one has been run.
      const options = givenOptions(rulesOf(catalog, before).options, { ...race.options, ...input.options });
      const changed = Object.keys(input.options).length > 0 && !isSameJson(options, race.options);
      const ruled = changed ? editRace(catalog, before, race.id, { options }, false) : before;
      const start = nextStart(ruled, race);
      const seen = start.matchId === null ? undefined : itemOf(db, start.matchId);
      if (seen) return { before, race, start, season: ruled, begun: loadMatch(db, seen.id), seen };
      const seed = `${input.seed ?? freshSeed()}/${before.races.indexOf(race)}`;
      const { season, plan } = prepareRace(catalog, ruled, race.id, seed);
      return { before, race, start, season, begun: beginMatch(rulesOf(catalog, season), plan), seen };
    });
    const match = await finishedByComputer(work, begun, input.players, commonLevel(season.teams));
    return write(db, () => {
      itemAtRevision(db, 'season', input);
      const matchId = storePlayed(db, seen, startName(race, start.label), match, input.id);
      const after = afterMatch(catalog, withMatch(season, race.id, start, matchId), matchId, match);
      updateSeason(db, input.id, before, after);
      return opened(db, input.id);
    });
  },

  'season.previewImport': ({ db }, input) => previewResults(db, input),

  async 'season.import'({ db }, input) {
    const { id, ...reading } = await storeResults(db, input);
    return { ...read(db, () => opened(db, id)), ...reading };
  },

  'season.next': writing(({ db, catalog }, { id, seed }) => {
    const last = loadSeason(db, id);
    const following = (): Season =>
      (last.games ? followingGames : followingSeason)(
        catalog,
        last,
        freeName(db, 'season', seasonNames(last.name)),
        seededDice(seed ?? freshSeed()),
      );
    return opened(db, neighboursOf(db, id).next ?? insertSeason(db, following(), id));
  }),

  'season.chances': ({ db, work }, { id }) =>
    work(
      'titleChances',
      read(db, () => loadSeason(db, id)),
    ),

  'season.raceChances': ({ db, work }, { id, race }) =>
    work('raceChances', { season: read(db, () => loadSeason(db, id)), race }),

  async 'season.wager'({ db, work }, { race, team, stake, ...at }) {
    const season = read(db, () => seasonAt(db, at));
    const chances = await work('raceChances', { season, race });
    if (!chances) throw new Refused('no-odds', `No odds can be given for ${raceOf(season, race).name}.`);
    const odds = oddsAt(chances.sides.find(({ side }) => side === team)?.chance ?? 0);
    return write(db, () => {
      updateSeason(db, at.id, seasonAt(db, at), placeWager(season, race, { team, stake, odds }));
      return opened(db, at.id);
    });
  },

  'season.hallOfFame': ({ db }) => hallOfFame(allSeasons(db)),

  // The library that rates is loaded only when it is wanted.
  'season.ratings': async ({ db }) => (await import('@shared/season/ratings')).ratingsOf(allSeasons(db)),

  'season.career': async ({ db }, { kind, key }) =>
    (await import('@shared/season/career-page')).careerPage(allSeasons(db), kind, key),
};

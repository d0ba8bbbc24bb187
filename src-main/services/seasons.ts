import type { Revision } from '@shared/api/request';
import type { OpenSeason } from '@shared/api/seasons';
import { seededDice } from '@shared/core/dice/dice';
import { beginMatch, requireSides, settle } from '@shared/core/match/loop';
import { HUMAN } from '@shared/core/match/record';
import { Refused } from '@shared/core/refusal';
import { TEAM_COLOURS } from '@shared/kit/liveries';
import { commonLevel } from '@shared/players/levels';
import { editRace, requireIdle } from '@shared/season/calendar';
import { hallOfFame } from '@shared/season/hall-of-fame';
import { changeSeason } from '@shared/season/running/changes';
import { followingGames, newGames, stockEntries } from '@shared/season/running/fighter-entry';
import { followingSeason, newSeason } from '@shared/season/running/founding';
import { prepareRace } from '@shared/season/running/race-day';
import { seasonNames } from '@shared/season/running/summary';
import {
  DEFAULT_PURSE,
  DEFAULT_RACES,
  isRun,
  nextRace,
  raceOf,
  withRace,
  type Season,
} from '@shared/season/season';
import { rulesOf } from '@shared/season/season-rules';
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

function seasonAt(db: Database, at: Revision): Season {
  return loadSeason(db, itemAtRevision(db, 'season', at).id);
}

export const seasonHandlers: Handlers<'season'> = {
  'season.create': writing(
    ({ db, catalog }, { teams, races = DEFAULT_RACES, purse, games, seed, ...terms }) => {
      const [dice, { opponent }] = [seededDice(seed ?? freshSeed()), settingsIn(db)];
      const name = terms.name ?? freeName(db, 'season', games ? seasonNames('Games 0') : seasonNames());
      if (games) {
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
    const { matchId } =
      input.change.type === 'enterResult' ? raceOf(after, input.change.race) : { matchId: null };
    if (matchId !== null) refreshMatchSummary(db, matchId);
    return opened(db, input.id);
  }),

  'season.beginRace': writing(({ db, catalog }, input) => {
    const before = seasonAt(db, input);
    const race = raceOf(before, input.race);
    if (isRun(race)) throw new Refused('already-run', `${race.name} has been run.`);
    if (race.matchId !== null) return { matchId: race.matchId };
    for (const other of before.races) requireIdle(other, 'beginning another');
    const { season, plan } = prepareRace(catalog, before, race.id, freshSeed(), input.realDice);
    const match = settle(beginMatch(rulesOf(catalog, season), plan));
    const matchId = insertMatch(db, race.name, match, input.id);
    // A race with nothing to choose is over as soon as it begins.
    const after = afterMatch(catalog, withRace(season, race.id, { matchId }), race, match);
    updateSeason(db, input.id, before, after);
    return { matchId };
  }),

  async 'season.runRace'({ db, catalog, work }, input) {
    const { before, race, season, begun, seen } = read(db, () => {
      const before = seasonAt(db, input);
      const race = nextRace(before);
      if (!race) throw new Refused('season-over', `${before.name} has no races left to run.`);
      requireSides(
        before.teams.map(({ id }) => id),
        Object.keys(input.players),
      );
      const changed = Object.keys(input.options).length > 0;
      const ruled = changed
        ? editRace(catalog, before, race.id, { options: { ...race.options, ...input.options } }, false)
        : before;
      const seen = race.matchId === null ? undefined : itemOf(db, race.matchId);
      if (seen) return { before, race, season: ruled, begun: loadMatch(db, seen.id), seen };
      const seed = `${input.seed ?? freshSeed()}/${before.races.indexOf(race)}`;
      const { season, plan } = prepareRace(catalog, ruled, race.id, seed);
      return { before, race, season, begun: beginMatch(rulesOf(catalog, season), plan), seen };
    });
    const match = await finishedByComputer(catalog, work, begun, input.players, commonLevel(season.teams));
    return write(db, () => {
      itemAtRevision(db, 'season', input);
      const matchId = storePlayed(db, seen, race.name, match, input.id);
      const after = afterMatch(catalog, withRace(season, race.id, { matchId }), race, match);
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

  'season.hallOfFame': ({ db }) =>
    read(db, () => hallOfFame(itemsOfKind(db, 'season').map(({ id }) => ({ id, ...loadSeason(db, id) })))),
};

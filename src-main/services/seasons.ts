import type { Revision } from '@shared/api/request';
import type { OpenSeason } from '@shared/api/seasons';
import { seededDice } from '@shared/core/dice/dice';
import { beginMatch, requireSides, settle } from '@shared/core/match/loop';
import { HUMAN } from '@shared/core/match/record';
import { Refused } from '@shared/core/refusal';
import { TEAM_COLOURS } from '@shared/kit/liveries';
import { commonLevel } from '@shared/players/levels';
import { editRace, requireIdle } from '@shared/season/calendar';
import { changeSeason } from '@shared/season/changes';
import { followingSeason, newSeason } from '@shared/season/founding';
import { followingGames, newGames, stockEntries } from '@shared/season/games/entry';
import { hallOfFame } from '@shared/season/hall-of-fame';
import { prepareRace } from '@shared/season/race-day';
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
import { seasonNames } from '@shared/season/summary';
import { catalogOf } from '../store/catalog';
import { read, write, type Database } from '../store/database';
import { freeName, itemAt, itemOf, itemsOfKind } from '../store/items';
import { insertMatch, loadMatch, updateMatch } from '../store/matches';
import { loadSeason, neighboursOf } from '../store/season-reading';
import { insertSeason, updateSeason } from '../store/season-writing';
import { storiesIn } from '../store/stories';
import { finishedByComputer } from './computer';
import { freshSeed, type Handlers } from './context';
import { restateMatch } from './kinds';
import { updateSeasonByHand } from './season-bin';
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
    stories: storiesIn(db, id),
  };
}

function seasonAt(db: Database, at: Revision): Season {
  return loadSeason(db, itemAt(db, 'season', at).id);
}

export const seasonHandlers: Handlers<'season'> = {
  'season.create': ({ db }, { name, teams, races = DEFAULT_RACES, purse, options, stable, games, seed }) =>
    write(db, () => {
      if (games) {
        const entries = teams ?? stockEntries(catalogOf(db), games, settingsIn(db).opponent);
        const plan = {
          name: name ?? freeName(db, 'season', seasonNames('Games 0')),
          games,
          entries,
          purse,
          options,
        };
        return opened(db, insertSeason(db, newGames(catalogOf(db), plan, seededDice(seed ?? freshSeed()))));
      }
      const entered =
        teams ??
        TEAM_COLOURS.slice(0, 4).map((faction, index) => ({
          name: faction.name,
          player: index === 0 ? HUMAN : settingsIn(db).opponent,
        }));
      const plan = {
        name: name ?? freeName(db, 'season', seasonNames()),
        teams: entered,
        races,
        purse: purse ?? DEFAULT_PURSE,
        options,
        stable,
      };
      return opened(db, insertSeason(db, newSeason(catalogOf(db), plan, seededDice(seed ?? freshSeed()))));
    }),

  'season.open': ({ db }, { id }) => read(db, () => opened(db, id)),

  'season.change': ({ db }, input) =>
    write(db, () => {
      const season = seasonAt(db, input);
      const after = changeSeason(catalogOf(db), season, input.change, seededDice(freshSeed()));
      updateSeasonByHand(db, input.id, season, after);
      const { matchId } =
        input.change.type === 'enterResult' ? raceOf(after, input.change.race) : { matchId: null };
      if (matchId !== null) restateMatch(db, matchId);
      return opened(db, input.id);
    }),

  'season.beginRace': ({ db }, input) =>
    write(db, () => {
      const before = seasonAt(db, input);
      const race = raceOf(before, input.race);
      if (isRun(race)) throw new Refused('already-run', `${race.name} has been run.`);
      if (race.matchId !== null) return { matchId: race.matchId };
      for (const other of before.races) requireIdle(other, 'beginning another');
      const { season, plan } = prepareRace(catalogOf(db), before, race.id, freshSeed(), input.realDice);
      const match = settle(beginMatch(rulesOf(catalogOf(db), season), plan));
      const matchId = insertMatch(db, race.name, match, input.id);
      // A race with nothing to choose is over as soon as it begins.
      updateSeason(
        db,
        input.id,
        before,
        afterMatch(catalogOf(db), withRace(season, race.id, { matchId }), race, match),
      );
      return { matchId };
    }),

  async 'season.runRace'({ db, work }, input) {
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
        ? editRace(catalogOf(db), before, race.id, { options: { ...race.options, ...input.options } }, false)
        : before;
      if (race.matchId !== null)
        return {
          before,
          race,
          season: ruled,
          begun: loadMatch(db, race.matchId),
          seen: itemOf(db, race.matchId),
        };
      const { season, plan } = prepareRace(
        catalogOf(db),
        ruled,
        race.id,
        `${input.seed ?? freshSeed()}/${before.races.indexOf(race)}`,
      );
      return { before, race, season, begun: beginMatch(rulesOf(catalogOf(db), season), plan), seen: null };
    });
    const match = await finishedByComputer(
      catalogOf(db),
      work,
      begun,
      input.players,
      commonLevel(season.teams),
    );
    return write(db, () => {
      itemAt(db, 'season', input);
      if (seen) updateMatch(db, itemAt(db, 'match', seen).id, match);
      const matchId = seen?.id ?? insertMatch(db, race.name, match, input.id);
      updateSeason(
        db,
        input.id,
        before,
        afterMatch(catalogOf(db), withRace(season, race.id, { matchId }), race, match),
      );
      return opened(db, input.id);
    });
  },

  'season.previewImport': ({ db }, input) => previewResults(db, input),

  async 'season.import'({ db }, input) {
    const { id, ...reading } = await storeResults(db, input);
    return { ...read(db, () => opened(db, id)), ...reading };
  },

  'season.next': ({ db }, { id, seed }) =>
    write(db, () => {
      const last = loadSeason(db, id);
      const following = (): Season =>
        (last.games ? followingGames : followingSeason)(
          catalogOf(db),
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

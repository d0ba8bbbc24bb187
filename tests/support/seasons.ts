import { seededDice } from '@shared/core/dice/dice';
import { positionOf } from '@shared/core/dice/seeded';
import { startingState } from '@shared/core/match/loop';
import { playOut } from '@shared/core/rules/play';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { chariots } from '@shared/games/chariots';
import { playerAt } from '@shared/players/levels';
import { nextStart } from '@shared/season/heats';
import { changeSeason } from '@shared/season/running/changes';
import { newSeason } from '@shared/season/running/founding';
import { fieldMaker, prepareRace, recordOutcome } from '@shared/season/running/race-day';

export function seasonOf({ teams = ['Red', 'White', 'Blue', 'Green'], player = 'human', ...plan } = {}) {
  const entered = teams.map((name) => ({ name, player }));
  return newSeason(
    BUILT_IN_GAMES,
    { name: 'Test', teams: entered, races: 7, purse: [20, 10, 5], options: {}, stable: false, ...plan },
    seededDice('teams'),
  );
}

export const changed = (season, ...changes) =>
  changes.reduce(
    (sofar, change) => changeSeason(BUILT_IN_GAMES, sofar, change, seededDice('change')),
    season,
  );

/** `{ red: 1, blue: null }` as the change that enters it. */
export const result = (race, places) => ({
  type: 'enterResult',
  race,
  finishes: Object.entries(places).map(([team, place]) => ({ team, place })),
});

export const fieldFor = (season, race) => fieldMaker(season)(race, nextStart(season, race).teams);

/** The computer runs every race, keeping no replays. */
export function raced(from, seed) {
  return from.races.reduce((before, { id }) => {
    const { season, plan } = prepareRace(BUILT_IN_GAMES, before, id, `${seed}/${id}`);
    const end = playOut(chariots, startingState(chariots, plan), positionOf(plan.seed), () =>
      playerAt('drilled'),
    );
    return recordOutcome(BUILT_IN_GAMES, season, id, end, 'computer', plan.seed);
  }, from);
}

import type { Dice } from '../../core/dice/dice';
import { HUMAN } from '../../core/match/record';
import { givenOptions } from '../../core/options';
import { present, Refused } from '../../core/refusal';
import type { SideId } from '../../core/side';
import { nameKey } from '../../core/words';
import type { NamedFighter } from '../../kit/arena/fighters';
import { checkedProfile } from '../../kit/rule-sets/arena-games';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { careerOf } from '../bouts/careers';
import { BOUT_PURSE, drawFor, MOST_FIGHTERS } from '../bouts/draw';
import { isRun, teamOf, type Games, type Season } from '../season';
import { emptySeason, requireFinished } from './founding';
import { addTeams, editTeam, type NewTeam } from './teams';

export type Entry = NewTeam & { fame?: number };

export interface GamesPlan {
  name: string;
  games: Games;
  entries: readonly Entry[];
  purse?: readonly number[] | undefined;
  options: Readonly<Record<string, unknown>>;
}

export const USUAL_FIELD: Record<Games['format'], number> = { league: 6, knockout: 8 };

/** Ready-made fighters whose names are not taken. */
export function recruits(
  catalog: Catalog,
  rules: string,
  count: number,
  taken: readonly { name: string }[] = [],
): NamedFighter[] {
  const { stock } = catalog.arenaGame(rules).arena;
  const names = new Set(taken.map(({ name }) => nameKey(name)));
  const found: NamedFighter[] = [];
  for (let at = 0; found.length < count; at++) {
    const { name: stem, profile } = present(stock[at % stock.length], 'fighter');
    const name = at < stock.length ? stem : `${stem} ${Math.floor(at / stock.length) + 1}`;
    if (!names.has(nameKey(name))) found.push({ name, profile });
  }
  return found;
}

/** A person has the first. */
export function stockEntries(catalog: Catalog, { rules, format }: Games, opponent: string): Entry[] {
  return recruits(catalog, rules, USUAL_FIELD[format]).map((fighter, at) => ({
    ...fighter,
    player: at === 0 ? HUMAN : opponent,
  }));
}

/** An entry with no profile is the ready-made fighter of its name, or else takes after the next of them. */
export function newGames(
  catalog: Catalog,
  { name, games, entries, purse = BOUT_PURSE, options }: GamesPlan,
  dice: Dice,
): Season {
  if (entries.length < 2 || entries.length > MOST_FIGHTERS)
    throw new Refused('bad-field', `A season of games takes from 2 to ${MOST_FIGHTERS} fighters.`);
  const game = catalog.arenaGame(games.rules);
  const { stock } = game.arena;
  const season = addTeams(emptySeason(name), entries, dice);
  const teams = season.teams.map((team, at) => {
    const like = stock.find((one) => nameKey(one.name) === nameKey(team.name)) ?? stock[at % stock.length];
    const { profile = like?.profile ?? {}, fame = 0 } = entries[at] ?? {};
    return {
      ...team,
      fighter: { profile: checkedProfile(game, { name: team.name, profile }, options), fame },
    };
  });
  const order = dice.shuffle(teams).sort((a, b) => b.fighter.fame - a.fighter.fame);
  const races = drawFor(
    games.format,
    order.map(({ id }) => id),
    { purse, options: givenOptions(game.options, options) },
  );
  return { ...season, official: false, games: { ...games, rules: game.id }, teams, races };
}

/** The living come back healed and with their fame, and newcomers take the places of the rest. */
export function followingGames(catalog: Catalog, last: Season, name: string, dice: Dice): Season {
  requireFinished(last);
  const games = present(last.games, 'games');
  const fresh = recruits(catalog, games.rules, last.teams.length, last.teams);
  const entries = last.teams.map((team): Entry => {
    const { fame, dead } = careerOf(last, team);
    const { colour, emblem, player } = team;
    const fighter =
      dead || team.left
        ? present(fresh.shift(), 'recruit')
        : { name: team.name, profile: team.fighter?.profile, fame };
    return { colour, emblem, player, ...fighter };
  });
  return newGames(
    catalog,
    { name, games, entries, purse: last.races[0]?.purse, options: last.races.at(-1)?.options ?? {} },
    dice,
  );
}

/** His gear must be known to the rules of every bout still to come. */
export function editFighter(catalog: Catalog, season: Season, id: SideId, edited: NamedFighter): Season {
  const { fighter, name } = teamOf(season, id);
  if (!season.games || !fighter)
    throw new Refused('no-fighter', `${name} is a racing team, and not a fighter.`);
  const game = catalog.arenaGame(season.games.rules);
  const bouts = season.races.filter((race, at) => !isRun(race) || at === season.races.length - 1);
  const [profile = {}] = bouts.map(({ options }) => checkedProfile(game, edited, options));
  return editTeam(season, id, { name: edited.name, fighter: { ...fighter, profile } });
}

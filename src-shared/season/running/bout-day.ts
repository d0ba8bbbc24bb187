import type { Dice } from '../../core/dice/dice';
import { present, Refused } from '../../core/refusal';
import { best } from '../../core/totals';
import { alone, HARMS, type BoutSetup, type Profile } from '../../kit/arena/fighters';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { careerOf, RENOWN } from '../bouts/careers';
import { teamOf, type CalendarRace, type Games, type Season, type Team } from '../season';
import type { Finish } from './results';

export function tieProblem(season: Season, { name, tie }: CalendarRace): string | null {
  const open = tie?.corners.find(({ team }) => team === null);
  return open
    ? `${name} is waiting for the winner of ${season.races.find(({ id }) => id === open.from)?.name}.`
    : null;
}

/** Those of a bout's two who are known so far, in the order of the draw. */
export function fightersIn(season: Season, { tie }: CalendarRace): Team[] {
  return tie?.corners.flatMap(({ team }) => (team === null ? [] : [teamOf(season, team)])) ?? [];
}

/** A fighter's profile with whatever his fame has added. */
function profileAt(catalog: Catalog, season: Season, team: Team, before?: CalendarRace): Profile {
  const profile = team.fighter?.profile ?? {};
  const { arena } = catalog.arenaGame(present(season.games, 'games').rules);
  return careerOf(season, team, before).fame >= RENOWN ? arena.renowned(profile) : profile;
}

export function pairingFor(catalog: Catalog, season: Season, race: CalendarRace): BoutSetup {
  const problem = tieProblem(season, race);
  if (problem) throw new Refused('not-drawn', problem);
  const teams = fightersIn(season, race);
  return {
    corners: teams.map((team) =>
      alone(team, profileAt(catalog, season, team, race), careerOf(season, team, race).carried),
    ),
  };
}

/** A knockout has no draws: whoever is less hurt goes on, or else the lot decides. */
export function finishesOf(catalog: Catalog, { rules, format }: Games, end: unknown, dice: Dice): Finish[] {
  const game = catalog.arenaGame(rules);
  const tolls = game.arena.tolls(end);
  const onPoints = (): string | undefined =>
    best(dice.shuffle(tolls), ({ harm }) => -HARMS.indexOf(harm))?.side;
  const winner = game.outcome(end).winner ?? (format === 'knockout' ? onPoints() : undefined);
  return tolls.map(({ side, harm }) => ({
    team: side,
    harm,
    place: winner === undefined || winner === side ? 1 : 2,
  }));
}

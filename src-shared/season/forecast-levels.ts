import { HUMAN } from '../core/match/record';
import type { Player } from '../core/rules/play';
import type { SideId } from '../core/side';
import type { Temperament } from '../core/temperament';
import { commonLevel, DEFAULT_LEVEL, levelNamed, LEVELS, playerAt } from '../players/levels';
import type { Season } from './season';

/**
 * Who plays each team in a forecast. Teams at one level are equals, whichever it is, so they are all drilled.
 * Where the user has set levels apart they are kept, up to drilled: the higher ones think too long to be sampled.
 */
export function forecastPlayers(
  { teams }: Season,
  styleOf?: (team: SideId) => Temperament | undefined,
): (team: SideId) => Player {
  const usual = commonLevel(teams);
  const levels = new Map(teams.map(({ id, player }) => [id, player === HUMAN ? usual : levelNamed(player)]));
  const areEqual = new Set(levels.values()).size === 1;
  const playerOf = (team: SideId): Player => {
    const level = levels.get(team) ?? DEFAULT_LEVEL;
    return playerAt(
      areEqual || LEVELS.indexOf(level) > LEVELS.indexOf(DEFAULT_LEVEL) ? DEFAULT_LEVEL : level,
      styleOf?.(team),
    );
  };
  const players = new Map(teams.map(({ id }) => [id, playerOf(id)]));
  return (team) => players.get(team) ?? playerOf(team);
}

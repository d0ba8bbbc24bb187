import { z } from 'zod';
import { Refused } from '../../core/refusal';
import { checked, idSchema } from '../../core/schemas';
import { HARMS, profileSchema } from '../../kit/arena/fighters';
import type { Catalog } from '../../kit/catalog';
import { gamesSchema } from '../changes';
import type { Season } from '../season';
import { MOST_FIGHTERS } from './draw';
import { redrawn } from './progress';

const count = z.int().min(0).max(10_000);
const schema = z.object({
  games: gamesSchema,
  teams: z.array(z.object({ fighter: z.object({ profile: profileSchema, fame: count }) })).max(MOST_FIGHTERS),
  races: z.array(
    z.object({
      tie: z.object({
        round: count.max(MOST_FIGHTERS),
        corners: z.array(z.object({ team: idSchema.nullable(), from: count.nullable() })).length(2),
      }),
      results: z
        .array(z.object({ toll: z.object({ harm: z.enum(HARMS), mercy: count.nullable() }).optional() }))
        .max(2),
    }),
  ),
});

/** Checks what a season of games from a file has that a season of races has not. */
export function soundGames(catalog: Catalog, season: Season): Season {
  if (!season.games) return season;
  checked(schema, season, 'The season of games is damaged', { locate: true });
  catalog.arenaGame(season.games.rules);
  const earlier = new Set<number | null>();
  for (const { id, name, tie } of season.races) {
    if (tie?.corners.some(({ team, from }) => (from === null ? team === null : !earlier.delete(from))))
      throw new Refused(
        'invalid',
        `The season of games is damaged: the draw does not say who fights in ${name}.`,
      );
    earlier.add(id);
  }
  return redrawn(season);
}

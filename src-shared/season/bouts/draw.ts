import type { SideId } from '../../core/side';
import type { CalendarRace, Games, DrawPosition } from '../season';

export const MOST_FIGHTERS = 16;
/** For the winner and the loser of a bout. A knockout doubles it each round. */
export const BOUT_PURSE: readonly number[] = [10, 0];

type Drawn = Pick<CalendarRace, 'id' | 'name'> & { tie: DrawPosition };
type Corner = DrawPosition['corners'][number];

/** Everyone meets everyone, and nobody twice in a day: one stays put while the rest go round. */
function league(teams: readonly SideId[]): Drawn[] {
  let circle: (SideId | null)[] = teams.length % 2 ? [null, ...teams] : [...teams];
  const bouts: Drawn[] = [];
  for (let round = 0; round < circle.length - 1; round++) {
    const pairs = circle
      .slice(0, circle.length / 2)
      .map((team, at) => [team, circle.at(-1 - at) ?? null])
      .filter((pair) => !pair.includes(null));
    pairs.forEach((pair, at) => {
      const corners = pair.map((team) => ({ team, from: null }));
      bouts.push({ id: bouts.length + 1, name: `Day ${round + 1}, bout ${at + 1}`, tie: { round, corners } });
    });
    circle = [...circle.slice(0, 1), ...circle.slice(-1), ...circle.slice(1, -1)];
  }
  return bouts;
}

/** "Final", "Semi-final", by the number of rounds still to come after it. */
export function stageName(toCome: number): string {
  return ['Final', 'Semi-final', 'Quarter-final'][toCome] ?? 'First round';
}

/** The first of the list are seeded apart, and have the byes. */
function knockout(teams: readonly SideId[]): Drawn[] {
  let seeds = [0];
  while (seeds.length < teams.length)
    seeds = seeds.flatMap((seed, _, all) => [seed, 2 * all.length - 1 - seed]);
  let field = seeds.map((seed): Corner | null =>
    teams[seed] === undefined ? null : { team: teams[seed], from: null },
  );
  const bouts: Drawn[] = [];
  for (let round = 0; field.length > 1; round++) {
    const [stage, first] = [stageName(Math.log2(field.length) - 1), bouts.length];
    const pairs = Array.from({ length: field.length / 2 }, (_, at) =>
      field.slice(2 * at, 2 * at + 2).filter((one) => one !== null),
    );
    field = pairs.map((corners) => {
      if (corners.length < 2) return corners[0] ?? null;
      const id = bouts.length + 1;
      bouts.push({ id, name: pairs.length > 1 ? `${stage} ${id - first}` : stage, tie: { round, corners } });
      return { team: null, from: id };
    });
  }
  return bouts;
}

export function drawFor(
  format: Games['format'],
  teams: readonly SideId[],
  { purse, options }: Pick<CalendarRace, 'purse' | 'options'>,
): CalendarRace[] {
  return (format === 'league' ? league(teams) : knockout(teams)).map((bout) => ({
    ...bout,
    purse: format === 'league' ? purse : purse.map((prize) => prize * 2 ** bout.tie.round),
    options,
    absent: [],
    source: null,
    matchId: null,
    results: [],
  }));
}

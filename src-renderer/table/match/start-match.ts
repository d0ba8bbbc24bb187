import { useRouter } from 'vue-router';
import type { InputOf } from '@shared/api';
import { HUMAN } from '@shared/core/match/record';
import type { RealTable } from '@shared/core/rules/real-table';
import type { Side } from '@shared/core/side';
import { FIRST_LEVEL } from '@shared/players/levels';
import { ask } from '../../client/ask';
import { useSettings } from '../../client/settings';
import type { PlayerChoice } from '../../ui/PlayerSelect.vue';
import type { SeatStyle } from '../../ui/SeatStyleFields.vue';

/** Who plays each side, in their order, how, and with whose dice. */
export interface SeatChoices {
  players: PlayerChoice[];
  styles: SeatStyle[];
  realDice: boolean;
  /** The people play with their own figures. */
  table?: RealTable | null;
}

export const PLAIN_STYLE: SeatStyle = { temperament: null, handicap: null };

/** A person against the level that he last chose, or in a lesson against the gentlest. */
export function defaultSeating(lesson: boolean = false): SeatChoices {
  const players: PlayerChoice[] = [HUMAN, lesson ? FIRST_LEVEL : useSettings().current.opponent];
  return { players, styles: players.map(() => PLAIN_STYLE), realDice: false };
}

/** How a person starts to play with his own figures. */
export function plainRealTable(): RealTable {
  return { lengths: useSettings().current.lengths, edge: null, ownFights: false };
}

export function humansIn(sides: readonly Side[], { players }: SeatChoices): string[] {
  return sides.filter((_, index) => players[index] === HUMAN).map(({ id }) => id);
}

function seatsOf(
  sides: readonly Side[],
  { players, styles, realDice, table }: SeatChoices,
): Pick<InputOf<'match.create'>, 'seats' | 'handicaps'> {
  const places = sides.map(({ id }, index) => ({
    id,
    player: players[index],
    ...(styles[index] ?? PLAIN_STYLE),
  }));
  return {
    seats: Object.fromEntries(
      places.map(({ id, player, temperament }) => [
        id,
        { player, temperament, realDice, ...(player === HUMAN && { table }) },
      ]),
    ),
    handicaps: Object.fromEntries(places.flatMap(({ id, handicap }) => (handicap ? [[id, handicap]] : []))),
  };
}

type Begin = (
  plan: InputOf<'match.create'>,
  table?: { sides: readonly Side[]; seating: SeatChoices },
) => Promise<void>;

/** Stores a new match, and goes to it. */
export function useStartMatch(): Begin {
  const router = useRouter();
  return async (plan, table) => {
    const { item } = await ask('match.create', {
      ...plan,
      ...(table && seatsOf(table.sides, table.seating)),
    });
    await router.push(`/match/${item.id}?open=start`);
  };
}

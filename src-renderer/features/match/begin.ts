import { useRouter } from 'vue-router';
import type { InputOf } from '@shared/api';
import { HUMAN } from '@shared/core/match/record';
import type { Side } from '@shared/core/side';
import { DEFAULT_LEVEL } from '@shared/opponents/levels';
import { ask } from '../../app/ask';

/** Who plays each of a battle's two sides, in their order, and with whose dice. */
export interface Seating {
  players: (typeof HUMAN | typeof DEFAULT_LEVEL)[];
  realDice: boolean;
}

export function firstSeating(): Seating {
  return { players: [HUMAN, DEFAULT_LEVEL], realDice: false };
}

type Begin = (
  plan: InputOf<'match.create'>,
  table?: { sides: readonly Side[]; seating: Seating },
) => Promise<void>;

/** Stores a new match, and goes to it. */
export function useBegin(): Begin {
  const router = useRouter();
  return async (plan, table) => {
    const seats = table?.sides.map(({ id }, index) => [
      id,
      { player: table.seating.players[index], realDice: table.seating.realDice },
    ]);
    const { item } = await ask('match.create', seats ? { ...plan, seats: Object.fromEntries(seats) } : plan);
    await router.push(`/match/${item.id}?open=start`);
  };
}

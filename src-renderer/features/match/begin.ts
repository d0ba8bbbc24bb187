import { useRouter } from 'vue-router';
import type { InputOf } from '@shared/api';
import { ask } from '../../app/ask';

/** Stores a new match, and goes to it. */
export function useBegin(): (plan: InputOf<'match.create'>) => Promise<void> {
  const router = useRouter();
  return async (plan) => {
    const { item } = await ask('match.create', plan);
    await router.push(`/match/${item.id}?open=start`);
  };
}

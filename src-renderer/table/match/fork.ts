import { useRouter } from 'vue-router';
import { ask } from '../../client/ask';
import { useMatch } from './match-store';

/** Opens a new match that shares the first `keep` steps of the one on screen. */
export function useFork(): (keep: number) => Promise<void> {
  const store = useMatch();
  const router = useRouter();
  return async (keep) => {
    if (!store.match) return;
    const { item } = await ask('match.fork', { id: store.match.item.id, keep });
    await router.push({ path: `/match/${item.id}`, query: keep === 0 ? { open: 'start' } : {} });
  };
}

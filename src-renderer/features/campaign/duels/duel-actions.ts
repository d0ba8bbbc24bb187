import { useRouter } from 'vue-router';
import type { OpenCampaign } from '@shared/api/campaigns';
import type { Revision } from '@shared/api/request';
import { ask } from '../../../client/ask';
import { useCampaign } from '../campaign-store';

/** Begins a duel, and then goes to it or has the computer fight it. */
export function useBeginDuel(): (
  request: (at: Revision) => Promise<OpenCampaign>,
  onScreen: boolean,
) => Promise<void> {
  const [store, router] = [useCampaign(), useRouter()];
  return async (request, onScreen) => {
    await store.step(request);
    const matchId = store.stored?.duel?.duel.matchId;
    if (!matchId) return;
    await (onScreen
      ? router.push(`/match/${matchId}?open=start`)
      : store.step((at) => ask('duel.resolve', at)));
  };
}

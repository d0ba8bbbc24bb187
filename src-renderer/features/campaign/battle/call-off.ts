import { useConfirmation } from '../../../client/confirmation';
import { useCampaign } from '../campaign-store';

/** Forgets the battle in hand, after asking if any fighting would be lost with it. */
export function useCallOff(): () => Promise<void> {
  const [store, { confirm }] = [useCampaign(), useConfirmation()];
  return async () => {
    const { name = '', matchId = null, result = null } = store.front?.battle ?? {};
    const lost =
      matchId === null
        ? 'The result that was typed in is deleted'
        : 'What has been played of it goes into the library’s bin';
    const question = {
      title: `Call off ${name}?`,
      text: `${lost}. The armies stay as they were before it.`,
    };
    if ((matchId === null && !result) || (await confirm({ ...question, verb: 'Call it off' })))
      await store.callOff();
  };
}

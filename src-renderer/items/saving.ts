import { computed, type WritableComputedRef } from 'vue';
import type { InputOf } from '@shared/api';
import type { Paper } from '@shared/api/setting-choices';
import { leftOutInWords } from '@shared/report/left-out';
import { ask } from '../client/ask';
import { useNotices } from '../client/notices';
import { useSettings } from '../client/settings';

/** Asks where to, and says where it went. False if the user cancels. */
export async function saveFile(order: InputOf<'file.save'>): Promise<boolean> {
  const saved = await ask('file.save', order);
  if (saved) useNotices().say(`Saved as ${saved.file}`);
  if (saved?.leftOut) useNotices().say(leftOutInWords(saved.leftOut), 'fault');
  return saved !== null;
}

/** Until the user has chosen, it goes by his language's country. */
export function usePaper(): WritableComputedRef<Paper> {
  const settings = useSettings();
  return computed({
    get: () => settings.current.paper ?? (/-(US|CA|MX|PH)$/.test(navigator.language) ? 'Letter' : 'A4'),
    set: (paper) => void settings.change({ paper }),
  });
}

import type { Router } from 'vue-router';
import type { ImportFile } from '@shared/api/imports';
import { ask } from '../../client/ask';
import { droppedFile } from './preview';

const SCREENS = { results: '/import', roster: '/new/roster', whole: '/open', game: '/new/game' } as const;

export const GAME_FILES = '.yaml,.yml,.json,.txt';

/** Takes a file to the screen that previews its kind, which is found out unless it is given. */
export async function openImportScreen(
  file: ImportFile,
  router: Router,
  kind?: keyof typeof SCREENS,
): Promise<void> {
  const screen = SCREENS[kind ?? (await ask('exchange.identify', file))];
  if (router.currentRoute.value.path !== screen) await router.push(screen);
  droppedFile.value = file;
}

import type { RequestName } from '@shared/api';
import type { Context, Handlers } from './context';
import { recentItems } from '../store/items';
import { settingsIn } from './settings';

const RECENT = 6;

/** All that the home screen asks. They take no input, and load no rules, so the window need not wait for those. */
export const FIRST_SCREEN = {
  'library.recent': ({ db }: Pick<Context, 'db'>) => recentItems(db, RECENT),
  'settings.get': ({ db }: Pick<Context, 'db'>) => settingsIn(db),
} satisfies Partial<Handlers>;

export function isForFirstScreen(name: RequestName): name is keyof typeof FIRST_SCREEN {
  return Object.hasOwn(FIRST_SCREEN, name);
}

import type { RequestName } from '@shared/api';
import type { Settings } from '@shared/api/library';
import { DEFAULT_SETTINGS } from '@shared/api/settings';
import { recentItems } from '../store/items';
import { settingOf } from '../store/settings';
import type { Context, Handlers } from './context';

const RECENT = 6;

/** They were checked as they were written. */
function storedSettings(db: Context['db']): Settings {
  return { ...DEFAULT_SETTINGS, ...(settingOf(db, 'preferences') as Partial<Settings> | undefined) };
}

/** All that the home screen asks. They take no input, and load no rules or schemas, so the window need not wait for those. */
export const FIRST_SCREEN = {
  'library.recent': ({ db }: Pick<Context, 'db'>) => recentItems(db, RECENT),
  'settings.get': ({ db }: Pick<Context, 'db'>) => storedSettings(db),
} satisfies Partial<Handlers>;

export function isForFirstScreen(name: RequestName): name is keyof typeof FIRST_SCREEN {
  return Object.hasOwn(FIRST_SCREEN, name);
}

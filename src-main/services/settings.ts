import { settingsSchema, type Settings } from '@shared/api/library';
import { DEFAULT_SETTINGS } from '@shared/api/settings';
import { present } from '@shared/core/refusal';
import type { Database } from '../store/database';
import { putSetting, settingOf } from '../store/settings';
import { writing, type Handlers } from './context';
import { FIRST_SCREEN } from './first-screen';

export function settingsIn(db: Database): Settings {
  return { ...DEFAULT_SETTINGS, ...settingsSchema.partial().safeParse(settingOf(db, 'preferences')).data };
}

export const settingsHandlers: Handlers<'settings' | 'screen'> = {
  'screen.change': ({ windowServices }, wanted) => present(windowServices, 'window').changeScreen(wanted),
  'settings.get': FIRST_SCREEN['settings.get'],
  'settings.change': writing(({ db }, changes) => {
    putSetting(db, 'preferences', { ...settingsIn(db), ...changes });
    return settingsIn(db);
  }),
};

import type { z } from 'zod';
import { REQUESTS, type Ask } from '@shared/api';
import { Refused } from '@shared/core/refusal';
import { checked } from '@shared/core/schemas';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import { asDiskRefusal } from '../disk/errors';
import { attachCatalog, catalogOf } from '../store/catalog';
import { carryingGames } from '../workers/carried-games';
import { backupHandlers } from './backups';
import { binHandlers } from './bin';
import { campaignHandlers } from './campaigns';
import type { Context, Handlers } from './context';
import { designHandlers } from './designs';
import { documentHandlers } from './documents';
import { duelHandlers } from './duels';
import { exchangeHandlers } from './exchange';
import { experimentHandlers } from './experiments';
import { fighterHandlers } from './fighters';
import { fileHandlers } from './files';
import { gameHandlers } from './games';
import { generalHandlers } from './general';
import { libraryHandlers } from './library';
import { matchHandlers } from './matches';
import { reportHandlers } from './reports';
import { rosterHandlers } from './rosters';
import { seasonHandlers } from './seasons';
import { settingsHandlers } from './settings';
import { storyHandlers } from './stories';

const HANDLERS: Handlers = {
  ...libraryHandlers,
  ...backupHandlers,
  ...binHandlers,
  ...storyHandlers,
  ...settingsHandlers,
  ...matchHandlers,
  ...seasonHandlers,
  ...campaignHandlers,
  ...duelHandlers,
  ...documentHandlers,
  ...rosterHandlers,
  ...exchangeHandlers,
  ...reportHandlers,
  ...fighterHandlers,
  ...fileHandlers,
  ...experimentHandlers,
  ...gameHandlers,
  ...designHandlers,
  ...generalHandlers,
};

/** The one way in, for the window and the command line alike. Every input is checked here. */
export function servicesOf(builtIn: Catalog, { db, work, ...surroundings }: Omit<Context, 'catalog'>): Ask {
  attachCatalog(db, builtIn);
  const catalog = catalogOf(db);
  const context = { ...surroundings, db, catalog, work: carryingGames(catalog, work) };
  return async (name, input) => {
    if (!Object.hasOwn(REQUESTS, name))
      throw new Refused('unknown-request', `There is no request "${String(name)}".`);
    const valid = checked<unknown>(REQUESTS[name].input as z.ZodType, input, 'That cannot be done');
    try {
      return await (HANDLERS[name] as (context: Context, input: unknown) => never)(context, valid);
    } catch (error) {
      throw asDiskRefusal(error, context.db.name);
    }
  };
}

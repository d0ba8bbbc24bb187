import { z } from 'zod';
import { refusalsOf } from '@shared/core/refusal';
import { checked } from '@shared/core/schemas';
import { MISSIONS } from '@shared/general/missions';
import { entrySchema, type Battle } from '@shared/general/record/entries';
import { faultsOf, stateOf } from '@shared/general/record/state';
import { setupSchema } from '@shared/general/setup';
import { resultInWords, viewOf } from '@shared/general/shown/view';
import { linkOf, loadBattle, putBattle, putLink, type StoredLink } from '../store/generals';
import { insertItem, type ItemStatus } from '../store/items';
import type { ItemBehaviour } from './context';

export function statusOfBattle(battle: Battle): ItemStatus {
  const view = viewOf(stateOf(battle));
  const stage = view.turn === 0 ? 'Deploying' : `Turn ${view.turn}`;
  const words = view.ending ? resultInWords(view) : `${stage} against ${view.commander}`;
  return { summary: `${MISSIONS[view.mission].name}: ${words}`, finished: view.ending !== null };
}

const battleSchema = z
  .object({
    setup: setupSchema,
    seed: z.string().max(200),
    entries: z.array(entrySchema),
    retaken: z.int().min(0),
  })
  .superRefine((battle, context) => faultsOf(battle).forEach((fault) => context.addIssue(fault)));

function checkedBattle(battle: unknown): Battle {
  return checked(battleSchema, battle, 'its battle is not valid');
}

/** A file's campaign is in another library, so a battle that comes from a file has none. */
export const generalKind: ItemBehaviour<Battle & { link: StoredLink | null }> = {
  load: (db, id) => ({ ...loadBattle(db, id), link: linkOf(db, id) }),
  parse: (_, content) => ({ ...checkedBattle(content), link: null }),
  insert(db, name, { link, ...battle }) {
    const id = insertItem(db, 'general', name, statusOfBattle(battle));
    putBattle(db, id, battle, 0);
    if (link) putLink(db, id, link);
    return id;
  },
  check: (db, id) => refusalsOf(() => checkedBattle(loadBattle(db, id))).map(({ message }) => message),
};

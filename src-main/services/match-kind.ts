import { firstDifference } from '@shared/core/match/audit';
import { isOver } from '@shared/core/match/loop';
import { checkedRecord } from '../files/sandfile-contents';
import { catalogOf } from '../store/catalog';
import { itemOf } from '../store/items';
import { copyMatch, insertMatch, loadMatch, loadRecord, matchFrom } from '../store/matches';
import type { ItemBehaviour } from './context';

export const matchKind: ItemBehaviour = {
  duplicate: (db, id, name) => copyMatch(db, id, name, null),

  pack: loadRecord,
  unpack: (db, { name, content, parentId }) =>
    insertMatch(db, name, matchFrom(catalogOf(db), checkedRecord(content)), parentId),

  check(db, id) {
    const match = loadMatch(db, id);
    const { count, last } = db
      .prepare<[number], { count: number; last: number | null }>(
        'SELECT count(*) AS count, max(position) AS last FROM match_steps WHERE match_id = ?',
      )
      .get(id) ?? { count: 0, last: null };
    if (count !== (last ?? -1) + 1) return ['some of its steps are missing'];
    if (isOver(match) !== itemOf(db, id).finished)
      return ['its events and the library disagree on whether it is over'];
    const step = firstDifference(match);
    return step === null ? [] : [`step ${step + 1} is not what its dice and choices give`];
  },
};

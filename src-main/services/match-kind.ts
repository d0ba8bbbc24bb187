import { firstDifference } from '@shared/core/match/audit';
import { isOver } from '@shared/core/match/loop';
import { parseRecord } from '../files/sandfile-contents';
import { catalogOf } from '../store/catalog';
import { itemOf } from '../store/items';
import { hasMissingSteps, insertMatch, loadMatch, loadRecord, matchFrom } from '../store/matches';
import type { ItemBehaviour } from './context';
import type { MatchRecord } from '@shared/core/match/record';

export const matchKind: ItemBehaviour<MatchRecord> = {
  load: loadRecord,
  parse: parseRecord,
  insert: (db, name, record, { parentId }) =>
    insertMatch(db, name, matchFrom(catalogOf(db), record), parentId),

  check(db, id) {
    const match = loadMatch(db, id);
    if (hasMissingSteps(db, id)) return ['some of its steps are missing'];
    if (isOver(match) !== itemOf(db, id).finished)
      return ['its events and the library disagree on whether it is over'];
    const step = firstDifference(match);
    return step === null ? [] : [`step ${step + 1} is not what its dice and choices give`];
  },
};

import { isOver, resumeMatch } from '@shared/core/match/loop';
import type { Match, MatchRecord, Step } from '@shared/core/match/record';
import { viewOf } from '@shared/core/rules/play';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import { catalogOf } from './catalog';
import type { Database } from './database';
import { GameItemTable } from './game-item-table';
import { insertItem, itemOf, reviseItem, type ItemStatus } from './items';
import { selectValue } from './rows';
import { SqlTable } from './table';

const MATCHES = new GameItemTable<Omit<MatchRecord, 'steps'>>('matches', ['id'], {
  houseRules: 'json',
  start: 'json',
  seats: 'json',
  typing: 'json',
  tray: 'json',
});
const STEPS = new SqlTable<{ step: Step }>('match_steps', ['match_id'], { step: 'json' });

export function loadRecord(db: Database, id: number): MatchRecord {
  itemOf(db, id, 'match');
  return { ...MATCHES.one(db, id), steps: STEPS.all(db, id).map(({ step }) => step) };
}

export function matchFrom(catalog: Catalog, record: MatchRecord): Match {
  return resumeMatch(catalog.ruleSet(record.rules), record);
}

export function loadMatch(db: Database, id: number): Match {
  return matchFrom(catalogOf(db), loadRecord(db, id));
}

export function statusOf(match: Match): ItemStatus {
  const { turn, text } = match.ruleSet.prompt(viewOf(match.ruleSet, match.state, null), null);
  return isOver(match) ? { summary: text, finished: true } : { summary: turn, finished: false };
}

export function hasMissingSteps(db: Database, id: number): boolean {
  return (
    selectValue(db, 'SELECT count(*) != max(position) + 1 FROM match_steps WHERE match_id = ?', id) === 1
  );
}

function writeRecord(db: Database, id: number, record: MatchRecord): void {
  MATCHES.put(db, id, record);
  const stored =
    selectValue<number>(db, 'SELECT max(position) + 1 FROM match_steps WHERE match_id = ?', id) ?? 0;
  const added = record.steps.slice(stored).map((step) => ({ step }));
  STEPS.insert(db, id, added, stored);
}

export function insertMatch(
  db: Database,
  name: string,
  match: Match,
  parentId: number | null = null,
): number {
  const id = insertItem(db, 'match', name, statusOf(match), parentId);
  writeRecord(db, id, match.record);
  return id;
}

export function updateMatch(db: Database, id: number, match: Match): void {
  // A match that was upgraded as it was read is written anew, so that all its steps are of one version.
  const version = selectValue(db, 'SELECT rules_version FROM matches WHERE id = ?', id);
  if (version !== match.record.rulesVersion) STEPS.replace(db, id, []);
  writeRecord(db, id, match.record);
  reviseItem(db, id, statusOf(match));
}

import { isOver, resumeMatch } from '@shared/core/match/loop';
import type { Match, MatchRecord, Step } from '@shared/core/match/record';
import { viewOf } from '@shared/core/rules/play';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import { catalogOf } from './catalog';
import { compressed, decompressed } from './compression';
import type { Database } from './database';
import { GameItemTable } from './game-item-table';
import { insertItem, itemOf, reviseItem, type ItemStatus } from './items';
import { selectValue } from './rows';
import { SqlTable } from './table';

type Packed = Pick<MatchRecord, 'start' | 'steps'>;

const MATCHES = new GameItemTable<Omit<MatchRecord, keyof Packed>>('matches', ['id'], {
  houseRules: 'json',
  seats: 'json',
  typing: 'json',
  tray: 'json',
});
const PACKED = new SqlTable<{ steps: number; content: Uint8Array }>('packed_matches', ['id']);
const STEPS = new SqlTable<{ step: Step }>('match_steps', ['match_id'], { step: 'json' });

export function loadRecord(db: Database, id: number): MatchRecord {
  itemOf(db, id, 'match');
  const { start, steps } = JSON.parse(decompressed(PACKED.one(db, id).content)) as Packed;
  return { ...MATCHES.one(db, id), start, steps: [...steps, ...STEPS.all(db, id).map(({ step }) => step)] };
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

/** How many steps are packed, and how many there should be in all. */
function stepCounts(db: Database, id: number): { packed: number; all: number } {
  const packed = selectValue<number>(db, 'SELECT steps FROM packed_matches WHERE id = ?', id) ?? 0;
  const last = selectValue<number>(db, 'SELECT max(position) + 1 FROM match_steps WHERE match_id = ?', id);
  return { packed, all: last ?? packed };
}

export function hasMissingSteps(db: Database, id: number): boolean {
  const { packed, all } = stepCounts(db, id);
  return selectValue(db, 'SELECT count(*) FROM match_steps WHERE match_id = ?', id) !== all - packed;
}

function pack(db: Database, id: number, { start, steps }: Packed): void {
  PACKED.put(db, id, { steps: steps.length, content: compressed(JSON.stringify({ start, steps })) });
  STEPS.replace(db, id, []);
}

export function insertMatch(
  db: Database,
  name: string,
  match: Match,
  parentId: number | null = null,
): number {
  const id = insertItem(db, 'match', name, statusOf(match), parentId);
  MATCHES.put(db, id, match.record);
  pack(db, id, match.record);
  return id;
}

/** While a match goes on, its new steps are added as rows, which takes no longer on the last turn than on the first. */
export function updateMatch(db: Database, id: number, match: Match): void {
  const { record } = match;
  // A match that was upgraded as it was read is written anew, so that all its steps are of one version.
  const upgraded =
    selectValue(db, 'SELECT rules_version FROM matches WHERE id = ?', id) !== record.rulesVersion;
  MATCHES.put(db, id, record);
  if (upgraded || isOver(match)) pack(db, id, record);
  else {
    const stored = stepCounts(db, id).all;
    const added = record.steps.slice(stored).map((step) => ({ step }));
    STEPS.insert(db, id, added, stored);
  }
  reviseItem(db, id, statusOf(match));
}

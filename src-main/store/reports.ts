import { NO_EDITS, picturesIn, REPORT_PART, type Edits, type FigureChoices } from '@shared/report/edits';
import type { Database } from './database';
import { execute, selectValue } from './rows';
import { attachPicture, pictureOf, storyOf } from './stories';
import { SqlTable } from './table';

const FIGURES = new SqlTable<FigureChoices[string] & { key: string }>('report_figures', ['item_id'], {
  shown: 'boolean',
});

export function figureChoices(db: Database, item: number): FigureChoices {
  return Object.fromEntries(FIGURES.all(db, item).map(({ key, ...choice }) => [key, choice]));
}

export function chooseFigures(db: Database, item: number, choices: FigureChoices): void {
  for (const [key, choice] of Object.entries(choices)) FIGURES.put(db, item, { ...choice, key });
}

export function storedEdits(db: Database, item: number): Edits | null {
  const json = selectValue<string>(db, 'SELECT edits FROM report_edits WHERE item_id = ?', item);
  return json ? (JSON.parse(json) as Edits) : null;
}

/** A picture is kept for as long as a story shows it, so the report's photographs are given one. */
export function storeEdits(db: Database, item: number, edits: Edits): void {
  execute(db, 'INSERT OR REPLACE INTO report_edits VALUES (?, ?)', item, JSON.stringify(edits));
  const subject = { item, part: REPORT_PART };
  const held = new Set(storyOf(db, subject).photographs.map(({ picture }) => picture));
  for (const hash of new Set(picturesIn(edits)))
    if (!held.has(hash) && pictureOf(db, hash)) attachPicture(db, subject, hash);
}

/** Those that he has taken out of the report are kept until he leaves it, so that an undo can bring them back. */
export function releasePhotographs(db: Database, item: number): void {
  const shown = picturesIn(storedEdits(db, item) ?? NO_EDITS);
  for (const { id, picture } of storyOf(db, { item, part: REPORT_PART }).photographs)
    if (!shown.includes(picture)) execute(db, 'DELETE FROM photographs WHERE id = ?', id);
}

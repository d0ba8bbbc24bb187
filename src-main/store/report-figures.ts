import type { FigureChoices } from '@shared/report/article';
import type { Database } from './database';

export function figureChoices(db: Database, item: number): FigureChoices {
  const rows = db
    .prepare<[number], { key: string; shown: number; caption: string | null }>(
      'SELECT key, shown, caption FROM report_figures WHERE item_id = ?',
    )
    .all(item);
  return Object.fromEntries(rows.map(({ key, shown, caption }) => [key, { shown: shown === 1, caption }]));
}

export function chooseFigures(db: Database, item: number, choices: FigureChoices): void {
  const put = db.prepare('INSERT OR REPLACE INTO report_figures VALUES (?, ?, ?, ?)');
  for (const [key, { shown, caption }] of Object.entries(choices)) put.run(item, key, Number(shown), caption);
}

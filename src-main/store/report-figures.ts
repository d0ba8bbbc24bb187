import type { FigureChoices } from '@shared/report/article';
import type { Database } from './database';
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

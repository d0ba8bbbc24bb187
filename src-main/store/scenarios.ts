import { NOT_READY } from '@shared/api/sandbox';
import { present } from '@shared/core/refusal';
import type { Catalog } from '@shared/kit/catalog';
import type { Draft } from '@shared/sandbox/draft';
import { faultsOf, stopsPlay } from '@shared/sandbox/faults';
import { catalogOf } from './catalog';
import type { Database } from './database';
import { insertItem, reviseItem, type Status } from './items';

type Row = Record<keyof Draft, string>;

function statusOf(catalog: Catalog, draft: Draft): Status {
  const armies = draft.setup.armies.map(({ side }) => side.name).join(' v ');
  const lead = faultsOf(catalog, draft).some(stopsPlay) ? NOT_READY : catalog.ruleSet(draft.rules).name;
  return { summary: `${lead}: ${armies}`, finished: false };
}

function rowOf({ rules, description, options, setup }: Draft): Row {
  return { rules, description, options: JSON.stringify(options), setup: JSON.stringify(setup) };
}

export function insertScenario(db: Database, name: string, draft: Draft): number {
  const id = insertItem(db, 'scenario', name, statusOf(catalogOf(db), draft));
  db.prepare(
    'INSERT INTO scenarios (id, rules, description, options, setup) VALUES (:id, :rules, :description, :options, :setup)',
  ).run({ id, ...rowOf(draft) });
  return id;
}

export function updateScenario(db: Database, id: number, draft: Draft): void {
  db.prepare(
    'UPDATE scenarios SET rules = :rules, description = :description, options = :options, setup = :setup WHERE id = :id',
  ).run({ id, ...rowOf(draft) });
  reviseItem(db, id, statusOf(catalogOf(db), draft));
}

export function loadScenario(db: Database, id: number): Draft {
  const query = db.prepare<[number], Row>(
    'SELECT rules, description, options, setup FROM scenarios WHERE id = ?',
  );
  const { options, setup, ...rest } = present(query.get(id), `scenario ${id}`);
  return {
    ...rest,
    options: JSON.parse(options) as Draft['options'],
    setup: JSON.parse(setup) as Draft['setup'],
  };
}

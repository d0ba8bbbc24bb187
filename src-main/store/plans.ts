import { PICTURE_PART, planInWords, type Plan } from '@shared/campaign/plan/plan';
import { present } from '@shared/core/refusal';
import { keepMapPicture } from './campaigns';
import { catalogOf } from './catalog';
import type { Database } from './database';
import { insertItem, reviseItem } from './items';
import { storyOf } from './stories';

/** Pictures that it has had before are kept too, so that an undo can bring one back. */
function holdPicture(db: Database, id: number, { picture }: Plan): void {
  const { photographs } = storyOf(db, { item: id, part: PICTURE_PART });
  if (picture && !photographs.some((held) => held.picture === picture)) keepMapPicture(db, id, picture);
}

export function insertPlan(db: Database, name: string, plan: Plan): number {
  const id = insertItem(db, 'plan', name, { summary: planInWords(catalogOf(db), plan), finished: false });
  db.prepare('INSERT INTO campaign_plans (id, template) VALUES (?, ?)').run(id, JSON.stringify(plan));
  holdPicture(db, id, plan);
  return id;
}

export function updatePlan(db: Database, id: number, plan: Plan): void {
  db.prepare('UPDATE campaign_plans SET template = ? WHERE id = ?').run(JSON.stringify(plan), id);
  holdPicture(db, id, plan);
  reviseItem(db, id, { summary: planInWords(catalogOf(db), plan), finished: false });
}

export function loadPlan(db: Database, id: number): Plan {
  const query = db.prepare<[number], string>('SELECT template FROM campaign_plans WHERE id = ?');
  return JSON.parse(present(query.pluck().get(id), `plan ${id}`)) as Plan;
}

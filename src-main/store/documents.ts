// A document is an item that is always read and written whole: an army, a scenario, a campaign plan and so on.
import { PICTURE_PART, type Plan } from '@shared/campaign/plan/plan';
import type { ForeignRoster } from '@shared/rosters/foreign-roster';
import type { Draft } from '@shared/sandbox/draft';
import type { Roster } from '@shared/sandbox/roster';
import type { Database } from './database';
import { GameItemTable } from './game-item-table';
import { keepMapPicture, storyOf } from './stories';
import { SqlTable } from './table';

export interface DocumentStore<Content> {
  one(db: Database, id: number): Content;
  put(db: Database, id: number, content: Content): void;
}

type Named = { id: string; name: string };
type Detailed = Named & { details: object };

const ARMIES = new GameItemTable<Omit<Roster, 'units'>>('rosters', ['id']);
const UNITS = new SqlTable<Detailed>('roster_units', ['roster_id'], { details: 'json' });
const HEROES = new SqlTable<Detailed>('roster_heroes', ['roster_id', 'unit_id'], { details: 'json' });

const split = ({ id, name, ...details }: Named & { hero?: undefined }): Detailed => ({ id, name, details });
const joined = ({ id, name, details }: Detailed): Named => ({ id, name, ...details });

export const armyStore: DocumentStore<Roster> = {
  one(db, id) {
    const heroes = HEROES.byPart(db, id);
    const units = UNITS.all(db, id).map((unit) => {
      const [hero] = heroes.get(unit.id) ?? [];
      return { ...joined(unit), ...(hero && { hero: joined(hero) }) };
    });
    return { ...ARMIES.one(db, id), units };
  },
  put(db, id, army) {
    ARMIES.put(db, id, army);
    const units = army.units.map((unit) => split({ ...unit, hero: undefined }));
    UNITS.replace(db, id, units);
    for (const unit of army.units) if (unit.hero) HEROES.insert(db, [id, unit.id], [split(unit.hero)]);
  },
};

export const scenarioStore = new GameItemTable<Draft>('scenarios', ['id'], {
  options: 'json',
  setup: 'json',
});

const PLANS = new GameItemTable<{ template: Plan }>('campaign_plans', ['id'], { template: 'json' });

export const planStore: DocumentStore<Plan> = {
  one: (db, id) => PLANS.one(db, id).template,
  put(db, id, plan) {
    PLANS.put(db, id, { template: plan });
    // Pictures that it has had before are kept too, so that an undo can bring one back.
    const held = storyOf(db, { item: id, part: PICTURE_PART }).photographs.map(({ picture }) => picture);
    if (plan.picture && !held.includes(plan.picture)) keepMapPicture(db, id, plan.picture);
  },
};

const IMPORTED_ROSTERS = new SqlTable<Omit<ForeignRoster, 'units'>>('imported_rosters', ['id']);
const IMPORTED_UNITS = new SqlTable<ForeignRoster['units'][number]>('imported_units', ['roster_id'], {
  likelyModels: 'optional',
  profiles: 'json',
  keywords: 'json',
});

export const importedRosterStore: DocumentStore<ForeignRoster> = {
  one: (db, id) => ({ ...IMPORTED_ROSTERS.one(db, id), units: IMPORTED_UNITS.all(db, id) }),
  put(db, id, roster) {
    IMPORTED_ROSTERS.put(db, id, roster);
    IMPORTED_UNITS.replace(db, id, roster.units);
  },
};

/** For house rules and playtests. */
export function workshopStore<Content>(): DocumentStore<Content> {
  const table = new GameItemTable<{ content: Content }>('workshop_documents', ['id'], { content: 'json' });
  return {
    one: (db, id) => table.one(db, id).content,
    put: (db, id, content) => table.put(db, id, { content }),
  };
}

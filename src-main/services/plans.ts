import { checkedPlan, type Plan } from '@shared/campaign/plan/plan';
import { insertPlan, loadPlan, updatePlan } from '../store/plans';
import type { Handlers, Kind } from './context';
import { create, kindOf, list, open, save, type Shelf } from './shelf';

const PLANS: Shelf<Plan> = {
  kind: 'plan',
  checked: checkedPlan,
  insert: insertPlan,
  update: updatePlan,
  load: loadPlan,
};

export const planKind: Kind = {
  ...kindOf(PLANS),
  // Its only story is the hold on its picture, which the copy takes for itself.
  duplicate: (db, id, name) => insertPlan(db, name, loadPlan(db, id)),
};

export const planHandlers: Handlers<'plan'> = {
  'plan.create': ({ db }, { name, content }) => create(db, PLANS, name, content),
  'plan.open': ({ db }, { id }) => open(db, PLANS, id),
  'plan.save': ({ db }, { content, ...at }) => save(db, PLANS, at, content),
  'plan.list': ({ db }) => list(db, PLANS),
};

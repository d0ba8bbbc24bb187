import { checkedPlan, type Plan } from '@shared/campaign/plan/plan';
import { insertPlan, loadPlan, updatePlan } from '../store/plans';
import type { Handlers, ItemBehaviour } from './context';
import { create, kindOf, list, open, save, type DocumentKind } from './document-kind';

const PLANS: DocumentKind<Plan> = {
  kind: 'plan',
  checked: checkedPlan,
  insert: insertPlan,
  update: updatePlan,
  load: loadPlan,
};

export const planKind: ItemBehaviour = {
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

import type { RuleSet } from '../../kit/rule-sets/rule-set';
import { tableRuleSet } from '../../kit/rule-sets/table-rule-set';
import { ARMOURY } from './armoury';
import { CAMPAIGN_SUPPORT } from './campaign-support';
import { SCENARIOS } from './content/scenarios';
import { TESTS } from './named-tests';
import { narrate } from './narration';
import { EXPERIMENTS, PLAYTEST_SUPPORT } from './playtest';
import { PHASES, prompt } from './prompt';
import { ROLLS } from './rolls';
import { LABELS, RULEBOOK } from './rulebook';
import { actionSchema, editSchema } from './rules/actions';
import { start } from './rules/deployment';
import { evolve } from './rules/evolve';
import type { Ancients } from './rules/game';
import { OPTIONS } from './rules/options';
import { outcome } from './rules/outcome';
import { setupSchema } from './rules/setup';
import { decide, questionOf, step } from './rules/turn';
import { edit } from './rules/umpire';
import { TABLETOP } from './tabletop';
import { TACTICS } from './tactics';
import { candidates } from './tactics/candidates';
import { drilled } from './tactics/drilled';

export const ancients: RuleSet<Ancients> = tableRuleSet<Ancients>({
  id: 'ancients',
  name: 'Simple Ancients',
  version: 1,
  options: OPTIONS,
  schemas: { setup: setupSchema, action: actionSchema, edit: editSchema },
  scenarios: SCENARIOS,
  tests: TESTS,
  start,
  questionOf,
  decide,
  step,
  edit,
  evolve,
  outcome,
  campaignSupport: CAMPAIGN_SUPPORT,
  tabletop: TABLETOP,
  armoury: ARMOURY,
  candidates,
  drilled: (view, side, _dice, temperament) => drilled(view, side, temperament),
  tactics: TACTICS,
  rolls: ROLLS,
  phases: PHASES,
  playtestSupport: PLAYTEST_SUPPORT,
  experiments: EXPERIMENTS,
  prompt,
  narrate,
  rulebook: RULEBOOK,
  labels: LABELS,
});

// For the screen.
export { foesOf } from '../../kit/melee';
export { evadeTo, moveUnits } from './rules/movement';
export { standingsOf } from './rules/outcome';
export { fieldOfFire } from './planning/field-of-fire';
export * from './planning/forecasts';
export { planDeploy } from './planning/plan-deploy';
export { MOVEMENT_RULES } from './rules/march';
export { lookOf, pieceOf, piecesOf } from './pieces';
export type { Event } from './rules/events';
export { enemiesOf, unitOf, unitsOf, type State, type Unit } from './rules/state';
export { questionOf, type Question } from './rules/turn';

// For campaigns and editors.
export { ARMY_LISTS, armyListSchema } from './content/army-lists';
export { TROOP_TYPES } from './rules/troop-types';

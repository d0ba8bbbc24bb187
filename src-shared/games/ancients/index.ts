import type { RuleSet } from '../../kit/rule-set';
import { tableRuleSet } from '../../kit/table-rule-set';
import { actionSchema, editSchema } from './actions';
import { ARMOURY } from './armoury';
import { MUSTER } from './campaign-support';
import { SCENARIOS } from './content/scenarios';
import { start } from './deployment';
import { evolve } from './evolve';
import type { Ancients } from './game';
import { TESTS } from './named-tests';
import { narrate } from './narration';
import { OPTIONS } from './options';
import { outcome } from './outcome';
import { EXPERIMENTS, STUDY } from './playtest';
import { PHASES, prompt } from './prompt';
import { ROLLS } from './rolls';
import { LABELS, RULEBOOK } from './rulebook';
import { setupSchema } from './setup';
import { TABLETOP } from './tabletop';
import { TACTICS } from './tactics';
import { candidates } from './tactics/candidates';
import { drilled } from './tactics/drilled';
import { decide, questionOf, step } from './turn';
import { edit } from './umpire';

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
  muster: MUSTER,
  tabletop: TABLETOP,
  armoury: ARMOURY,
  candidates,
  drilled: (view, side, _dice, temperament) => drilled(view, side, temperament),
  tactics: TACTICS,
  rolls: ROLLS,
  phases: PHASES,
  study: STUDY,
  experiments: EXPERIMENTS,
  prompt,
  narrate,
  rulebook: RULEBOOK,
  labels: LABELS,
});

// For the screen.
export { foesOf } from '../../kit/melee';
export { evadeTo, moveUnits } from './movement';
export { standingsOf } from './outcome';
export { fieldOfFire } from './planning/field-of-fire';
export * from './planning/forecasts';
export { planDeploy } from './planning/plan-deploy';
export { MOVEMENT_RULES } from './march';
export { lookOf, pieceOf, piecesOf } from './pieces';
export type { Event } from './events';
export { enemiesOf, unitOf, unitsOf, type State, type Unit } from './state';
export { questionOf, type Question } from './turn';

// For campaigns and editors.
export { ARMY_LISTS, armyListSchema } from './content/army-lists';
export { TROOP_TYPES } from './content/troop-types';

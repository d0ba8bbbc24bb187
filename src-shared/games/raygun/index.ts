import { umpireBodies } from '../../kit/bodies/umpire';
import type { RuleSet } from '../../kit/rule-set';
import { tableRuleSet } from '../../kit/table-rule-set';
import { tableEditSchema } from '../../kit/umpire';
import { ARMOURY, MUSTER } from './armies';
import { decide, questionOf } from './choices';
import { evolve } from './evolve';
import { OPTIONS } from './options';
import { EXPERIMENTS, HABITS, outcome, STUDY, TESTS } from './playtest';
import { ROLLS } from './rolls';
import { LABELS, RULEBOOK } from './rulebook';
import { SCENARIOS } from './scenarios';
import { start } from './setup';
import { actionSchema, type Raygun } from './state';
import { TABLETOP, umpiringOf } from './tabletop';
import { candidates, drilled, TACTICS } from './tactics';
import { setupSchema, TROOPS } from './troops';
import { step } from './turn';
import { narrate, PHASES, prompt } from './words';

export const raygun: RuleSet<Raygun> = tableRuleSet<Raygun>({
  id: 'raygun',
  name: 'Sabre and Raygun',
  version: 1,
  options: OPTIONS,
  schemas: { setup: setupSchema, action: actionSchema, edit: tableEditSchema(TROOPS.schema) },
  scenarios: SCENARIOS,
  tests: TESTS,
  start,
  questionOf,
  decide,
  step,
  edit: (state, edit) => umpireBodies(umpiringOf(state, 'unit' in edit ? edit.unit : ''), state, edit),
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
  habits: HABITS,
  experiments: EXPERIMENTS,
  prompt,
  narrate,
  rulebook: RULEBOOK,
  labels: LABELS,
});

import { umpireBodies } from '../../kit/bodies/umpire';
import type { RuleSet } from '../../kit/rule-sets/rule-set';
import { tableRuleSet } from '../../kit/rule-sets/table-rule-set';
import { tableEditSchema } from '../../kit/umpire';
import { ARMOURY, CAMPAIGN_SUPPORT } from './armies';
import { EXPERIMENTS, outcome, PLAYTEST_SUPPORT, TESTS } from './playtest';
import { LABELS, RULEBOOK } from './rulebook';
import { decide, questionOf } from './rules/choices';
import { evolve } from './rules/evolve';
import { OPTIONS } from './rules/options';
import { ROLLS } from './rules/rolls';
import { start } from './rules/setup';
import { actionSchema, type Raygun } from './rules/state';
import { setupSchema, TROOPS } from './rules/troops';
import { step } from './rules/turn';
import { SCENARIOS } from './scenarios';
import { TABLETOP, umpiringOf } from './tabletop';
import { candidates } from './tactics';
import { OPPONENT } from './tactics/index';
import { UPGRADE } from './upgrade';
import { narrate, PHASES, prompt, summarize } from './words';

export const raygun: RuleSet<Raygun> = tableRuleSet<Raygun>({
  id: 'raygun',
  name: 'Sabre and Raygun',
  version: 2,
  upgrade: UPGRADE,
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
  campaignSupport: { ...CAMPAIGN_SUPPORT, period: 'future' },
  tabletop: TABLETOP,
  armoury: ARMOURY,
  candidates,
  ...OPPONENT,
  rolls: ROLLS,
  phases: PHASES,
  playtestSupport: PLAYTEST_SUPPORT,
  experiments: EXPERIMENTS,
  prompt,
  narrate,
  summarize,
  rulebook: RULEBOOK,
  labels: LABELS,
});

import { outcomeOf, standingsOf } from '../../kit/bodies/outcome';
import { umpireBodies } from '../../kit/bodies/umpire';
import type { RuleSet } from '../../kit/rule-sets/rule-set';
import { tableRuleSet } from '../../kit/rule-sets/table-rule-set';
import { tableEditSchema } from '../../kit/umpire';
import { ARMOURY, CAMPAIGN_SUPPORT } from './armies';
import { EXPERIMENTS, PLAYTEST_SUPPORT, TESTS } from './playtest';
import { LABELS, RULEBOOK } from './rulebook';
import { evolve } from './rules/evolve';
import { OPTIONS } from './rules/options';
import { ROLLS } from './rules/rolls';
import { SECRECY } from './rules/secrecy';
import { actionSchema, type Firefight } from './rules/state';
import { setupSchema, TROOPS } from './rules/troops';
import { decide, questionOf, start, step } from './rules/turn';
import { narrate, PHASES, prompt } from './rules/words';
import { SCENARIOS } from './scenarios';
import { TABLETOP, UMPIRE_SUPPORT } from './tabletop';
import { candidates } from './tactics/doctrine';
import { OPPONENT } from './tactics/index';
import { UPGRADE } from './upgrade';

export const firefight: RuleSet<Firefight> = tableRuleSet<Firefight>({
  id: 'firefight',
  name: 'Firefight',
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
  edit: (state, edit) => umpireBodies(UMPIRE_SUPPORT, state, edit),
  evolve,
  outcome: (state) => outcomeOf(state, standingsOf(state), {}),
  secrecy: SECRECY,
  campaignSupport: { ...CAMPAIGN_SUPPORT, period: 'modern' },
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
  rulebook: RULEBOOK,
  labels: LABELS,
});

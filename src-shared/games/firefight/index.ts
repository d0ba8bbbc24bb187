import { outcomeOf, standingsOf } from '../../kit/bodies/outcome';
import { umpireBodies } from '../../kit/bodies/umpire';
import type { RuleSet } from '../../kit/rule-set';
import { tableRuleSet } from '../../kit/table-rule-set';
import { tableEditSchema } from '../../kit/umpire';
import { ARMOURY, MUSTER } from './armies';
import { evolve } from './evolve';
import { OPTIONS } from './options';
import { EXPERIMENTS, HABITS, STUDY, TESTS } from './playtest';
import { ROLLS } from './rolls';
import { LABELS, RULEBOOK } from './rulebook';
import { SCENARIOS } from './scenarios';
import { SECRECY } from './secrecy';
import { actionSchema, type Firefight } from './state';
import { TABLETOP, UMPIRING } from './tabletop';
import { TACTICS } from './tactics';
import { candidates, drilled } from './tactics/doctrine';
import { setupSchema, TROOPS } from './troops';
import { decide, questionOf, start, step } from './turn';
import { UPGRADE } from './upgrade';
import { narrate, PHASES, prompt } from './words';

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
  edit: (state, edit) => umpireBodies(UMPIRING, state, edit),
  evolve,
  outcome: (state) => outcomeOf(state, standingsOf(state), {}),
  secrecy: SECRECY,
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

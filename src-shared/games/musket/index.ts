import { total } from '../../core/totals';
import { outcomeOf, standingsOf } from '../../kit/bodies/outcome';
import { umpireBodies } from '../../kit/bodies/umpire';
import type { RuleSet } from '../../kit/rule-sets/rule-set';
import { tableRuleSet } from '../../kit/rule-sets/table-rule-set';
import { tableEditSchema } from '../../kit/umpire';
import { ARMOURY, CAMPAIGN_SUPPORT } from './armies';
import { evolve } from './evolve';
import { OPTIONS } from './options';
import { EXPERIMENTS, HABITS, PLAYTEST_SUPPORT, TESTS } from './playtest';
import { ROLLS } from './rolls';
import { LABELS, RULEBOOK } from './rulebook';
import { SCENARIOS } from './scenarios';
import { actionSchema, type Musket } from './state';
import { TABLETOP, UMPIRE_SUPPORT } from './tabletop';
import { candidates, drilled, TACTICS } from './tactics';
import { setupSchema, TROOPS } from './troops';
import { decide, questionOf, start, step } from './turn';
import { narrate, PHASES, prompt } from './words';

export const musket: RuleSet<Musket> = tableRuleSet<Musket>({
  id: 'musket',
  name: 'Horse and Musket',
  version: 1,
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
  outcome: (state) =>
    outcomeOf(state, standingsOf(state), { standsLost: total(standingsOf(state), ({ lost }) => lost) }),
  campaignSupport: CAMPAIGN_SUPPORT,
  tabletop: TABLETOP,
  armoury: ARMOURY,
  candidates,
  drilled: (view, side, _dice, temperament) => drilled(view, side, temperament),
  tactics: TACTICS,
  rolls: ROLLS,
  phases: PHASES,
  playtestSupport: PLAYTEST_SUPPORT,
  habits: HABITS,
  experiments: EXPERIMENTS,
  prompt,
  narrate,
  rulebook: RULEBOOK,
  labels: LABELS,
});

import { total } from '../../core/totals';
import { outcomeOf } from '../../kit/bodies/outcome';
import { umpireBodies } from '../../kit/bodies/umpire';
import { isFighting } from '../../kit/forces';
import type { RuleSet } from '../../kit/rule-sets/rule-set';
import { tableRuleSet } from '../../kit/rule-sets/table-rule-set';
import { tableEditSchema } from '../../kit/umpire';
import { ARMOURY, CAMPAIGN_SUPPORT } from './armies';
import { EXPERIMENTS, PLAYTEST_SUPPORT, TESTS } from './playtest';
import { LABELS, RULEBOOK } from './rulebook';
import { SECRECY, start } from './rules/deployment';
import { evolve } from './rules/evolve';
import { OPTIONS } from './rules/options';
import { ROLLS } from './rules/rolls';
import { standingsOf } from './rules/standings';
import { actionSchema, isShaken, type Generals } from './rules/state';
import { setupSchema, TROOPS } from './rules/troops';
import { decide, questionOf, step } from './rules/turn';
import { SCENARIOS } from './scenarios';
import { TABLETOP, UMPIRE_SUPPORT } from './tabletop';
import { candidates } from './tactics';
import { OPPONENT } from './tactics/index';
import { UPGRADE } from './upgrade';
import { narrate, PHASES, prompt } from './words';

export const generals: RuleSet<Generals> = tableRuleSet<Generals>({
  id: 'generals',
  name: 'Generals',
  version: 2,
  upgrade: UPGRADE,
  options: OPTIONS,
  presets: [
    {
      id: 'points',
      name: 'Command points',
      description: 'Troops always move, and generals spend points on powers.',
      options: { command: 'points' },
    },
    {
      id: 'orders',
      name: 'Order rolls',
      description: 'The older way: each move order is rolled for.',
      options: { command: 'orders' },
    },
  ],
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
    outcomeOf(state, standingsOf(state), {
      unitsShaken: total(state.units, (unit) => Number(isFighting(unit) && isShaken(unit))),
    }),
  secrecy: SECRECY,
  campaignSupport: CAMPAIGN_SUPPORT,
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

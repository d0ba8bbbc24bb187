import { withHouseRules } from '../../core/house-rules';
import type { RuleSet } from '../../core/rule-set';
import { outcomeOf } from '../../field/bodies/reckoning';
import { umpireBodies } from '../../field/bodies/umpire';
import { findUnit } from '../../field/forces';
import { tableEditSchema } from '../../field/umpire';
import { ARMOURY, MUSTER } from './armies';
import { evolve } from './evolve';
import { OPTIONS } from './options';
import { ROLLS } from './rolls';
import { LABELS, RULEBOOK } from './rulebook';
import { SCENARIOS } from './scenarios';
import { SECRECY } from './secrecy';
import { actionSchema, type Firefight } from './state';
import { EXPERIMENTS, HABITS, STUDY, TESTS } from './study';
import { TABLETOP, UMPIRING } from './tabletop';
import { candidates, drilled, TACTICS } from './tactics';
import { setupSchema, TROOPS } from './troops';
import { decide, pending, standingsOf, start, step } from './turn';
import { narrate, PHASES, prompt } from './words';

export const firefight: RuleSet<Firefight> = withHouseRules<Firefight>({
  id: 'firefight',
  name: 'Firefight',
  noun: 'battle',
  version: 1,
  options: OPTIONS,
  schemas: { setup: setupSchema, action: actionSchema, edit: tableEditSchema(TROOPS.schema) },
  scenarios: SCENARIOS,
  tests: TESTS,
  start,
  sides: (state) => state.camps.map((camp) => camp.side),
  pending,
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
  phases: [...new Set(Object.values(PHASES).map(({ phase }) => phase))],
  study: STUDY,
  habits: HABITS,
  experiments: EXPERIMENTS,
  prompt,
  narrate,
  nameOf: (view, piece) => findUnit(view, piece)?.name,
  rulebook: RULEBOOK,
  labels: LABELS,
});

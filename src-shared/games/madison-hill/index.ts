import type { RuleSet } from '../../kit/rule-set';
import { tableRuleSet } from '../../kit/table-rule-set';
import { tableEditSchema } from '../../kit/umpire';
import { actionSchema } from './actions';
import { ARMOURY } from './armoury';
import { MUSTER } from './campaign-support';
import { decide, questionOf } from './choices';
import { SCENARIOS } from './content/scenarios';
import { start } from './deployment';
import { evolve } from './evolve';
import type { MadisonHill } from './game';
import { TESTS } from './named-tests';
import { narrate } from './narration';
import { OPTIONS } from './options';
import { outcome } from './outcome';
import { EXPERIMENTS, STUDY } from './playtest';
import { PHASES, prompt } from './prompt';
import { ROLLS } from './rolls';
import { LABELS, RULEBOOK } from './rulebook';
import { SECRECY } from './secrecy';
import { setupSchema, unitEntrySchema } from './setup';
import { TABLETOP } from './tabletop';
import { TACTICS } from './tactics';
import { candidates } from './tactics/candidates';
import { drilled } from './tactics/drilled';
import { step } from './turn';
import { edit } from './umpire';
import { UPGRADE } from './upgrade';

export const madisonHill: RuleSet<MadisonHill> = tableRuleSet<MadisonHill>({
  id: 'madison-hill',
  name: 'Madison Hill',
  version: 2,
  upgrade: UPGRADE,
  options: OPTIONS,
  schemas: { setup: setupSchema, action: actionSchema, edit: tableEditSchema(unitEntrySchema) },
  scenarios: SCENARIOS,
  tests: TESTS,
  start,
  questionOf,
  decide,
  step,
  edit,
  evolve,
  outcome,
  secrecy: SECRECY,
  muster: MUSTER,
  armoury: ARMOURY,
  tabletop: TABLETOP,
  candidates,
  drilled,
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
export type { Action, Order } from './actions';
export { rivalsOf } from './attacks';
export { questionOf, type Question } from './choices';
export type { Event } from './events';
export * from './forecasts';
export { formationsFor } from './formations';
export { findPower, type Power } from './magic/powers';
export {
  canInvoke,
  costOf,
  fallsOnAll,
  powersKnownTo,
  targetBarred,
  targetsOf,
  whyNoMagic,
} from './magic/targets';
export { counterersOf } from './magic/wizardry';
export { missileColumn } from './missile-table';
export { firepowerOf } from './missiles';
export { deafness, giveOrders, orderBarred } from './orders';
export { pieceOf, piecesOf } from './pieces';
export { awaitsOrders, orderAgainst, orderTowards } from './planning';
export type { State, Unit, Volley } from './state';
export { likeliestTarget } from './tactics/magic';
export { bodyOf, enemiesByRange, has, heroWith, isEngine, isHero, paceOf } from './units';
export { nameOf, orderInWords, powerName } from './words';

import type { RuleSet } from '../../kit/rule-sets/rule-set';
import { tableRuleSet } from '../../kit/rule-sets/table-rule-set';
import { tableEditSchema } from '../../kit/umpire';
import { ARMOURY } from './armoury';
import { CAMPAIGN_SUPPORT } from './campaign-support';
import { SCENARIOS } from './content/scenarios';
import { TESTS } from './named-tests';
import { narrate, summarize } from './narration';
import { EXPERIMENTS, PLAYTEST_SUPPORT } from './playtest';
import { PHASES, prompt } from './prompt';
import { ROLLS } from './rolls';
import { LABELS, RULEBOOK } from './rulebook';
import { actionSchema } from './rules/actions';
import { start } from './rules/deployment';
import { evolve } from './rules/evolve';
import type { MadisonHill } from './rules/game';
import { OPTIONS } from './rules/options';
import { outcome } from './rules/outcome';
import { setupSchema, unitEntrySchema } from './rules/setup';
import { edit } from './rules/umpire';
import { SECRECY } from './secrecy';
import { TABLETOP } from './tabletop';
import { candidates } from './tactics/candidates';
import { OPPONENT } from './tactics/index';
import { decide, questionOf } from './turn/choices';
import { step } from './turn/turn';
import { UPGRADE } from './upgrade';

export const madisonHill: RuleSet<MadisonHill> = tableRuleSet<MadisonHill>({
  id: 'madison-hill',
  name: 'Madison Hill',
  version: 3,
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
  campaignSupport: CAMPAIGN_SUPPORT,
  armoury: ARMOURY,
  tabletop: TABLETOP,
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

// For the screen.
export type { Action, Order } from './rules/actions';
export { rivalsOf } from './rules/attacks';
export { questionOf, type Question } from './turn/choices';
export type { Event } from './rules/events';
export * from './turn/forecasts';
export { formationsFor } from './rules/formations';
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
export { missileColumn } from './rules/missile-table';
export { firepowerOf } from './rules/missiles';
export { deafness, giveOrders, orderBarred } from './rules/orders';
export { pieceOf, piecesOf } from './pieces';
export { awaitsOrders, orderAgainst, orderTowards } from './planning';
export type { State, Unit, Volley } from './rules/state';
export { likeliestTarget } from './tactics/magic';
export { bodyOf, enemiesByRange, has, heroWith, isEngine, isHero, paceOf } from './rules/units';
export { nameOf, orderInWords, powerName } from './turn/words';

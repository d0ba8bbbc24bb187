import { withHouseRules } from '../../core/rules/house-rules';
import { gridSetupSchema } from '../../kit/racing';
import type { RuleSet } from '../../kit/rule-sets/rule-set';
import { chariotOf } from '../../racing/pack';
import { decide, pendingOf, step } from './decide';
import { drilled } from './drilled';
import { evolve } from './evolve';
import { raceTests } from './named-tests';
import { narrate } from './narration';
import { raceOptions } from './options';
import { ordersOffered } from './orders';
import { outcomeOf } from './outcome';
import { racePicture } from './picture';
import { EXPERIMENTS, HABITS, PLAYTEST_SUPPORT } from './playtest';
import { PHASE_NAMES, promptOf } from './prompt';
import { actionSchema, editSchema, type Hippodrome } from './race';
import { RACING } from './racing';
import { ROLLS } from './rolls';
import { labels, rulebook } from './rulebook';
import { raceScenarios } from './scenarios';
import { startRace } from './start';
import { TACTICS } from './tactics';
import { arrange } from './umpire';

export const hippodrome: RuleSet<Hippodrome> = withHouseRules<RuleSet<Hippodrome>>({
  id: 'hippodrome',
  name: 'Hippodrome',
  noun: 'race',
  version: 1,
  options: raceOptions,
  schemas: { setup: gridSetupSchema, action: actionSchema, edit: editSchema },
  scenarios: raceScenarios,
  tests: raceTests,
  start: startRace,
  sides: (race) => race.chariots,
  pending: pendingOf,
  decide,
  step,
  edit: arrange,
  evolve,
  outcome: outcomeOf,
  picture: racePicture,
  racing: RACING,
  candidates: (race, side) => ordersOffered(race, chariotOf(race, side)),
  drilled,
  tactics: TACTICS,
  rolls: ROLLS,
  phases: [...new Set(Object.values(PHASE_NAMES))],
  playtestSupport: PLAYTEST_SUPPORT,
  habits: HABITS,
  experiments: EXPERIMENTS,
  prompt: promptOf,
  narrate,
  rulebook,
  labels,
});

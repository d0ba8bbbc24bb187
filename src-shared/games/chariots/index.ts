import { withHouseRules } from '../../core/rules/house-rules';
import { raceSetupSchema } from '../../kit/racing';
import type { RuleSet } from '../../kit/rule-sets/rule-set';
import { choicesOf, decide, step } from './decide';
import { drilled } from './drilled';
import { evolve } from './evolve';
import { outcomeOf } from './finish';
import { raceTests } from './named-tests';
import { narrate } from './narration';
import { presets, raceOptions } from './options';
import { racePicture } from './picture';
import { EXPERIMENTS, HABITS, PLAYTEST_SUPPORT } from './playtest';
import { PHASE_NAMES, promptOf } from './prompt';
import { actionSchema, editSchema, type Chariots } from './race';
import { RACING } from './racing';
import { ROLLS } from './rolls';
import { labels, rulebook } from './rulebook';
import { raceScenarios } from './scenarios';
import { pendingOf } from './sequence';
import { startRace } from './start';
import { TACTICS } from './tactics';
import { arrange } from './umpire';

export const chariots: RuleSet<Chariots> = withHouseRules<RuleSet<Chariots>>({
  id: 'chariots',
  name: 'Chariots',
  noun: 'race',
  version: 1,
  options: raceOptions,
  presets,
  schemas: { setup: raceSetupSchema, action: actionSchema, edit: editSchema },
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
  candidates: choicesOf,
  drilled,
  tactics: TACTICS,
  rolls: ROLLS,
  phases: Object.values(PHASE_NAMES),
  playtestSupport: PLAYTEST_SUPPORT,
  habits: HABITS,
  experiments: EXPERIMENTS,
  prompt: promptOf,
  narrate,
  rulebook,
  labels,
});

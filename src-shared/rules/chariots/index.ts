import type { RuleSet } from '../../core/rule-set';
import { narrate } from './commentary';
import { choicesOf, decide, step } from './decide';
import { drilled } from './drilled';
import { evolve } from './evolve';
import { raceScenarios } from './factions';
import { outcomeOf } from './finish';
import { raceTests } from './named-tests';
import { presets, raceOptions } from './options';
import { promptOf } from './prompt';
import { actionSchema, editSchema, setupSchema, type Chariots } from './race';
import { labels, rulebook } from './rulebook';
import { pendingOf } from './sequence';
import { startRace } from './start';
import { TACTICS } from './tactics';
import { arrange } from './umpire';

export const chariots: RuleSet<Chariots> = {
  id: 'chariots',
  name: 'Chariots',
  noun: 'race',
  version: 1,
  options: raceOptions,
  presets,
  schemas: { setup: setupSchema, action: actionSchema, edit: editSchema },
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
  candidates: choicesOf,
  drilled,
  tactics: TACTICS,
  prompt: promptOf,
  narrate,
  rulebook,
  labels,
};

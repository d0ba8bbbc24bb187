import { withHouseRules } from '../../core/rules/house-rules';
import type { Outcome } from '../../core/rules/rules';
import { outcomeWith } from '../../kit/arena/fighters';
import type { RuleSet } from '../../kit/rule-sets/rule-set';
import { pictureOf } from '../../scene/arena/tableau';
import { ARENA } from './arena';
import { choicesOf, decide } from './decide';
import { drilled, HABITS } from './doctrine';
import { actionSchema, editSchema, setupSchema, type Duel, type OpenHand } from './duel';
import { evolve } from './evolve';
import { startDuel } from './fencers';
import { duelTests } from './named-tests';
import { narrate } from './narration';
import { duelOptions, presets } from './options';
import { EXPERIMENTS, PLAYTEST_SUPPORT } from './playtest';
import { PHASES, promptOf } from './prompt';
import { pendingOf, step } from './round';
import { labels, ROLLS, rulebook } from './rulebook';
import { duelScenarios } from './scenarios';
import { SECRECY } from './secrecy';
import { duelTableau } from './tableau';
import { TACTICS } from './tactics';
import { arrange } from './umpire';

function outcomeOf(duel: Duel): Outcome {
  const tolls = ARENA.tolls(duel);
  const stats = {
    ...duel.stats,
    deaths: tolls.filter(({ harm }) => harm === 'dead').length,
    flights: Number(duel.ending === 'fled'),
    curses: tolls.filter(({ cursed }) => cursed).length,
  };
  return outcomeWith(tolls, { winner: duel.winner, turns: PLAYTEST_SUPPORT.turn(duel), stats });
}

export const openHand: RuleSet<OpenHand> = withHouseRules<RuleSet<OpenHand>>({
  id: 'open-hand',
  name: 'The Open Hand',
  noun: 'duel',
  version: 1,
  options: duelOptions,
  presets,
  schemas: { setup: setupSchema, action: actionSchema, edit: editSchema },
  scenarios: duelScenarios,
  tests: duelTests,
  start: startDuel,
  sides: (duel) => duel.fencers,
  pending: pendingOf,
  decide,
  step,
  edit: arrange,
  evolve,
  outcome: outcomeOf,
  secrecy: SECRECY,
  arena: ARENA,
  picture: (view) => pictureOf(duelTableau(view)),
  candidates: choicesOf,
  drilled,
  tactics: TACTICS,
  rolls: ROLLS,
  phases: [PHASES.declare, PHASES.closing, PHASES.distance, PHASES.hands],
  playtestSupport: PLAYTEST_SUPPORT,
  habits: HABITS,
  experiments: EXPERIMENTS,
  prompt: promptOf,
  narrate,
  rulebook,
  labels,
});

import { withHouseRules } from '../../core/rules/house-rules';
import { outcomeWith } from '../../kit/arena/fighters';
import type { RuleSet } from '../../kit/rule-sets/rule-set';
import { pictureOf } from '../../scene/arena/tableau';
import { ARENA } from './arena';
import { actionSchema, editSchema, setupSchema, type BoutEvent, type Gladiators } from './bout';
import { drilled, HABITS } from './doctrine';
import { evolve } from './evolve';
import { boutTests } from './named-tests';
import { narrate, PHASES, promptOf } from './narration';
import { boutOptions } from './options';
import { EXPERIMENTS, PLAYTEST_SUPPORT } from './playtest';
import { startBout } from './positions';
import { choicesOf, decide, pendingOf, step } from './round';
import { labels, ROLLS, rulebook } from './rulebook';
import { boutScenarios } from './scenarios';
import { boutTableau } from './tableau';
import { TACTICS } from './tactics';
import { withEffects } from './trials';
import { arrange } from './umpire';

export const gladiators: RuleSet<Gladiators> = withHouseRules<RuleSet<Gladiators>>({
  id: 'gladiators',
  name: 'Gladiators',
  noun: 'bout',
  version: 2,
  // Events of version 1 did not carry their effects, which were the same as today's.
  upgrade: { sameDiceSince: 1, event: (event: BoutEvent, _version, before) => withEffects(before, event) },
  options: boutOptions,
  schemas: { setup: setupSchema, action: actionSchema, edit: editSchema },
  scenarios: boutScenarios,
  tests: boutTests,
  start: startBout,
  sides: (bout) => bout.sides,
  pending: pendingOf,
  decide,
  step,
  edit: arrange,
  evolve,
  outcome: (bout) =>
    outcomeWith(ARENA.tolls(bout), {
      winner: bout.winner,
      turns: PLAYTEST_SUPPORT.turn(bout),
      stats: bout.stats,
    }),
  arena: ARENA,
  picture: (view) => pictureOf(boutTableau(view)),
  candidates: choicesOf,
  drilled,
  tactics: TACTICS,
  rolls: ROLLS,
  phases: [PHASES.activation, PHASES.actions],
  playtestSupport: PLAYTEST_SUPPORT,
  habits: HABITS,
  experiments: EXPERIMENTS,
  prompt: promptOf,
  narrate,
  nameOf: (bout, piece) => bout.fighters.find(({ id }) => id === piece)?.name,
  rulebook,
  labels,
});

// The balance of the two arena games: tactics against each other, types against the field, and the ladder.
import { marginOf } from '@shared/core/dice/odds';
import { branch, positionOf } from '@shared/core/dice/seeded';
import { startingState } from '@shared/core/match/loop';
import type { OptionValues } from '@shared/core/options';
import { present } from '@shared/core/refusal';
import { playOut, type Player } from '@shared/core/rules/play';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { TYPE_IDS, typical } from '@shared/games/gladiators/types';
import { alone, type BoutSetup, type Profile } from '@shared/kit/arena/fighters';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import { playerAt } from '@shared/players/levels';

const [gladiators, openHand] = [BUILT_IN_GAMES.ruleSet('gladiators'), BUILT_IN_GAMES.ruleSet('open-hand')];
/** ARENA_ROWS=types,ladder runs only those. */
const wanted = (row: string): boolean => process.env.ARENA_ROWS?.split(',').includes(row) ?? true;

interface Entrant {
  profile: Profile;
  player: string;
}

function playerOf(rules: RuleSet, name: string): Player {
  const habit = rules.habits?.[name];
  return habit ? (_, view, side, dice) => habit.choose(view, side, dice) : playerAt(name);
}

/** The games that the first wins, with the ends changed every game. A draw is no win. */
function wins(
  rules: RuleSet,
  pair: readonly [Entrant, Entrant],
  games: number,
  options: OptionValues = {},
): number {
  const corners = pair.map(({ profile }, at) =>
    alone({ id: `side-${at}`, name: `Side ${at}`, colour: '#000000', emblem: 'sun' }, profile),
  );
  const starts = [corners, corners.toReversed()].map((order) =>
    startingState(rules, { setup: { corners: order }, options }),
  );
  const players = pair.map(({ player }) => playerOf(rules, player));
  const origin = positionOf(JSON.stringify(pair));
  let won = 0;
  for (let game = 0; game < games; game++) {
    const end = playOut(rules, starts[game % 2], branch(origin, game), (side) =>
      present(players[side === 'side-0' ? 0 : 1], 'player'),
    );
    if (rules.outcome(end).winner === 'side-0') won++;
  }
  return won;
}

function report(what: string, won: number, games: number): void {
  console.log(
    `${what.padEnd(58)} ${((100 * won) / games).toFixed(1)}% ±${(100 * marginOf(won, games)).toFixed(1)} of ${games}`,
  );
}

const plain = typical('swordsman');
if (wanted('tactics')) {
  const pair = [
    { profile: plain, player: 'always-maneuvers' },
    { profile: plain, player: 'always-attacks' },
  ] as const;
  const settings = [
    {},
    { stumble: 'nothing' },
    { stumble: 'free-attack' },
    { maneuver: 'automatic' },
    { maneuver: 'opposed' },
  ];
  for (const options of settings as OptionValues[])
    report(
      `Always maneuvers beats always attacks ${JSON.stringify(options)}`,
      wins(gladiators, pair, 20_000, options),
      20_000,
    );
}

if (wanted('types')) {
  for (const type of TYPE_IDS) {
    const field = TYPE_IDS.filter((other) => other !== type);
    const each = field.map((other) =>
      wins(
        gladiators,
        [
          { profile: typical(type), player: 'drilled' },
          { profile: typical(other), player: 'drilled' },
        ],
        600,
      ),
    );
    report(
      `The ${type} against the field`,
      each.reduce((sum, won) => sum + won),
      600 * field.length,
    );
  }
}

if (wanted('scenarios')) {
  for (const id of [
    'net-v-pursuer',
    'men-v-monsters',
    'spear-v-sword',
    'rapier-and-dagger',
    'grettir-v-glam',
  ]) {
    const scenario = BUILT_IN_GAMES.scenario(id);
    const rules = BUILT_IN_GAMES.ruleSet(scenario.rules);
    const start = startingState(rules, scenario);
    const outcomes = Array.from({ length: 1000 }, (_, game) =>
      rules.outcome(playOut(rules, start, branch(positionOf(id), game), () => playerAt('drilled'))),
    );
    const mean = (of: (outcome: (typeof outcomes)[number]) => number): string =>
      (outcomes.reduce((sum, it) => sum + of(it), 0) / outcomes.length).toFixed(2);
    report(
      `${id}: the first side wins`,
      outcomes.filter(({ winner }) => winner === rules.sides(start)[0]?.id).length,
      outcomes.length,
    );
    console.log(
      `  rounds ${mean(({ turns }) => turns)}, draws ${mean(({ winner }) => Number(winner === null))}, curses ${mean(({ stats }) => stats.curses ?? 0)}`,
    );
  }
}

if (wanted('ladder')) {
  const fencer =
    (BUILT_IN_GAMES.scenario('rapier-and-dagger').setup as BoutSetup).corners[0]?.fighters[0]?.profile ?? {};
  const games = [
    [gladiators, plain, {}],
    [openHand, fencer, {}],
    [openHand, fencer, { resolution: 'cards' }],
  ] as const;
  for (const [rules, profile, options] of games) {
    const rungs = [
      ['recruit', 'random', 1000],
      ['drilled', 'random', 1000],
      ['veteran', 'random', 150],
      ['master', 'random', 150],
      ['master', 'drilled', 200],
    ] as const;
    for (const [player, against, count] of rungs) {
      const won = wins(
        rules,
        [
          { profile, player },
          { profile, player: against },
        ],
        count,
        options,
      );
      report(`${rules.name} ${JSON.stringify(options)}: ${player} beats ${against}`, won, count);
    }
  }
}

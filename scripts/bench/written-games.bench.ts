// How quickly written games are read and played, and how well. WRITTEN_PARTS=speed,opponent,levels runs some of the parts.
import { readFileSync } from 'node:fs';
import { median } from 'simple-statistics';
import { seededDice } from '@shared/core/dice/dice';
import { startingState } from '@shared/core/match/loop';
import { evolveAll } from '@shared/core/rules/play';
import { total } from '@shared/core/totals';
import { compileText } from '@shared/engine/compile';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import { simulate, type Tally } from '@shared/players/simulate';
import { randomGameText } from '../../tests/support/random-games';

const EXAMPLES = ['hedgerows', 'river-line', 'spearpoint'];
/** No opponent was tuned on this series. */
const UNSEEN = Array.from({ length: 60 }, (_, number) => randomGameText('unseen', number));

const textOf = (id: string): string => readFileSync(`tests/support/games/${id}.yaml`, 'utf8');
const percent = (count: number, of: number): number => Math.round((100 * count) / of);

function played(rules: RuleSet, south: string, north: string, games: number, from = 0): Tally {
  const mirror = rules.scenarios.find(({ id }) => id.endsWith('-mirror')) ?? { setup: null };
  return simulate(rules, {
    start: startingState(rules, mirror),
    players: { south, north },
    seed: 'bench',
    from,
    games,
  });
}

/** From both seats. A draw counts as a half unless `outright`. */
function share(rules: RuleSet, ours: string, theirs: string, games: number, outright = false): number {
  const [first, second] = [
    played(rules, ours, theirs, games / 2),
    played(rules, theirs, ours, games / 2, games),
  ];
  return percent(
    (first.wins.south ?? 0) + (second.wins.north ?? 0) + (outright ? 0 : (first.draws + second.draws) / 2),
    games,
  );
}

function battlesASecond(rules: RuleSet): number {
  played(rules, 'drilled', 'drilled', 300);
  const rates = [1, 2, 3, 4, 5].map((run) => {
    const began = performance.now();
    played(rules, 'drilled', 'drilled', 300, 300 * run);
    return 300_000 / (performance.now() - began);
  });
  return Math.round(median(rates));
}

/** From the file's text to the computer's first order. */
function millisecondsToPlay(text: string): number {
  const began = performance.now();
  const rules: RuleSet = compileText(text, 'bench');
  const dice = seededDice('bench');
  let state = startingState(rules, rules.scenarios[0] ?? { setup: null });
  for (let choices = 0; choices < 3;) {
    const pending = rules.pending(state);
    const side = pending.kind === 'choice' ? pending.sides[0] : undefined;
    const decision = side
      ? rules.decide(state, rules.drilled(state, side, dice), dice)
      : { events: rules.step(state, dice) };
    state = evolveAll(rules, state, 'events' in decision ? decision.events : []);
    choices += Number(side !== undefined);
  }
  return Math.round(performance.now() - began);
}

const PARTS = {
  speed(): void {
    for (const id of EXAMPLES) console.log(`${id}: ready in ${millisecondsToPlay(textOf(id))} ms`);
    console.log(
      `ancients, as a baseline: ${battlesASecond(BUILT_IN_GAMES.ruleSet('ancients'))} drilled battles a second`,
    );
    for (const id of EXAMPLES)
      console.log(`${id}: ${battlesASecond(compileText(textOf(id), id))} drilled battles a second`);
  },
  opponent(): void {
    const rows = [...EXAMPLES.map(textOf), ...UNSEEN].map((text) => {
      const rules = compileText(text, 'bench');
      const { wins, draws } = played(rules, 'drilled', 'drilled', 300);
      return {
        id: rules.game.id,
        beats: share(rules, 'drilled', 'random', 200, true),
        south: percent((wins.south ?? 0) + draws / 2, 300),
        draws: percent(draws, 300),
      };
    });
    const isMiss = ({ beats, south, draws }: (typeof rows)[number]): boolean =>
      beats < 90 || south < 40 || south > 60 || draws > 10;
    for (const row of rows.filter((it, at) => at < EXAMPLES.length || isMiss(it)))
      console.log(
        `${row.id}: drilled beats random ${row.beats}%; in the mirror south has ${row.south}%, with ${row.draws}% drawn${isMiss(row) ? '  MISSED' : ''}`,
      );
    const made = rows.slice(EXAMPLES.length);
    const range = (values: number[]): string =>
      `${Math.min(...values)} to ${Math.max(...values)}%, median ${median(values)}%`;
    console.log(
      `${made.length} generated games: beats random ${range(made.map(({ beats }) => beats))}; south ${range(made.map(({ south }) => south))}; drawn ${range(made.map(({ draws }) => draws))}`,
    );
  },
  levels(): void {
    const games = UNSEEN.slice(0, 15).map((text) => compileText(text, 'bench'));
    for (const [ours, theirs, each] of [
      ['recruit', 'random', 40],
      ['drilled', 'recruit', 40],
      ['veteran', 'drilled', 20],
    ] as const)
      console.log(
        `${ours} against ${theirs}: ${Math.round(total(games, (rules) => share(rules, ours, theirs, each)) / games.length)}% of ${each * games.length}`,
      );
  },
};

const wanted = process.env.WRITTEN_PARTS?.split(',') ?? Object.keys(PARTS);
for (const [name, part] of Object.entries(PARTS)) if (wanted.includes(name)) part();

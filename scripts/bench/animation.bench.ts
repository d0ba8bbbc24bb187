// How long a player watches the table between two choices, at normal speed: the sum of the staged durations.
import { readdirSync, readFileSync } from 'node:fs';
import { ANIMATOR as FIREFIGHT } from '@renderer/games/firefight/staging';
import { ANIMATOR as GENERALS } from '@renderer/games/generals/staging';
import { ANIMATOR as MADISON_HILL } from '@renderer/games/madison-hill/staging';
import { ANIMATOR as RAYGUN } from '@renderer/games/raygun/staging';
import { animatorOf } from '@renderer/games/written/staging';
import { scheduleOf } from '@renderer/table/battle/schedule';
import { stagingOf, type EventAnimator, type Step } from '@renderer/table/battle/staging';
import { seededDice } from '@shared/core/dice/dice';
import { startingState } from '@shared/core/match/loop';
import { viewOf } from '@shared/core/rules/play';
import type { Scenario } from '@shared/core/scenario';
import { total } from '@shared/core/totals';
import { compileText } from '@shared/engine/compile';
import type { TableGame } from '@shared/kit/tabletop';
import { quantile } from './page/launch';

const BATTLES = 3;
const TARGET_MS = 5500;
const SHELF = 'src-shared/shelf';

/** The runs of steps between the choices of the first side, in a battle between drilled players. */
function waitsIn({ rules }: EventAnimator<TableGame>, scenario: Scenario, seed: string): Step<TableGame>[][] {
  const [dice, hunches] = [seededDice(seed), seededDice(`${seed} players`)];
  let state = startingState(rules, scenario);
  const player = state.camps[0].side.id;
  const waits: Step<TableGame>[][] = [[]];
  for (let pending = rules.pending(state); pending.kind !== 'over'; pending = rules.pending(state)) {
    const side = pending.kind === 'choice' ? pending.sides[0] : undefined;
    const decision = side
      ? rules.decide(state, rules.drilled(viewOf(rules, state, side), side, hunches), dice)
      : { events: rules.step(state, dice) };
    if ('refusal' in decision) throw new Error(decision.refusal.message);
    if (side === player) waits.push([]);
    else waits.at(-1)?.push({ before: state, events: decision.events });
    state = decision.events.reduce(rules.evolve, state);
  }
  return waits;
}

/** The median and the 95th percentile, over all turns, of the longest wait that begins in each. */
function longestWaits(
  battles: readonly Step<TableGame>[][][],
  scenesOf: (wait: Step<TableGame>[]) => { ms: number }[],
): [median: number, slow: number] {
  const longest = battles.flatMap((waits) =>
    [...Map.groupBy(waits, ([first]) => first?.before.turn ?? 0)]
      .filter(([turn]) => turn > 0)
      .map(([, ofTurn]) => Math.max(...ofTurn.map((wait) => total(scenesOf(wait), ({ ms }) => ms)))),
  );
  return [quantile(longest, 0.5), quantile(longest, 0.95)];
}

const written = readdirSync(SHELF)
  .filter((file) => file.endsWith('.yaml'))
  .map((file) =>
    animatorOf(compileText(readFileSync(`${SHELF}/${file}`, 'utf8'), file.replace('.yaml', ''))),
  );
const inSeconds = (times: number[]): string => times.map((ms) => (ms / 1000).toFixed(1).padStart(6)).join('');

console.log(`${'Seconds, median and 95%'.padEnd(36)}  one by one   as played`);
let met = true;
for (const animator of [
  MADISON_HILL,
  GENERALS,
  RAYGUN,
  FIREFIGHT,
  ...written,
] as EventAnimator<TableGame>[]) {
  for (const scenario of animator.rules.scenarios) {
    const battles = Array.from({ length: BATTLES }, (_, seed) =>
      waitsIn(animator, scenario, `bench ${seed}`),
    );
    const apart = longestWaits(battles, (wait) => wait.flatMap((step) => stagingOf(animator, step)));
    const played = longestWaits(battles, (wait) => scheduleOf(animator, wait).flat());
    console.log(`${scenario.id.padEnd(36)}${inSeconds([...apart, ...played])}`);
    met &&= played[0] <= TARGET_MS;
  }
}
console.log(`Target, an enemy turn in about 5 seconds: ${met ? 'met' : 'missed'}`);
if (!met) process.exitCode = 1;

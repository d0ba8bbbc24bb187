// Games a second through the built command line, memory over a million races, and the time that exact odds take.
// SANDTABLE_BASELINE names the `out` folder of another build, which then takes turns with this one.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { median } from 'simple-statistics';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { expressionOdds, testOdds } from '@shared/workshop/odds/lab';

const CLI = join(process.env.SANDTABLE_OUT || 'out', 'main', 'cli.js');
const BASELINE = process.env.SANDTABLE_BASELINE;
const ROUNDS = 3;
/** Each runs for some seconds, so that warming up counts for little. */
const SCENARIOS = [
  { id: 'circus', games: 50_000 },
  { id: 'madison-hill', games: 200 },
  { id: 'clear-the-farm', games: 200 },
  { id: 'hold-the-oasis', games: 600 },
  { id: 'ancients-mirror', games: 200 },
  { id: 'hedgerows-clash', games: 1500, isNew: true },
];

interface Run {
  id: string;
  games: number;
  workers?: number;
  cli?: string;
  /** Hears the process's resident megabytes twice a second, where the system will say. */
  onMemory?: (megabytes: number) => void;
}

/** In a second. */
interface Rate {
  games: number;
  turns: number;
}

async function simulate({ id, games, workers = 1, cli = CLI, onMemory }: Run): Promise<Rate> {
  const flags = ['--games', games, '--workers', workers, '--seed', 1, '--json'].map(String);
  const child = spawn(process.execPath, [cli, 'simulate', id, ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const watch = setInterval(() => {
    const status =
      onMemory && process.platform === 'linux' ? readFileSync(`/proc/${child.pid}/status`, 'utf8') : '';
    const [, kilobytes] = /VmRSS:\s*(\d+)/.exec(status) ?? [];
    if (kilobytes) onMemory?.(Number(kilobytes) / 1024);
  }, 500);
  child.once('exit', () => clearInterval(watch));
  const { seconds, meanTurns } = JSON.parse((await child.stdout.toArray()).join('')) as {
    seconds: number;
    meanTurns: number;
  };
  return { games: games / seconds, turns: (games * meanTurns) / seconds };
}

function milliseconds(work: () => unknown): string {
  const times = Array.from({ length: 5 }, () => {
    const began = performance.now();
    work();
    return performance.now() - began;
  });
  return `${median(times).toFixed(1)} ms, and ${times[0]?.toFixed(1)} the first time (aim: under 200)`;
}

for (const expression of ['100d6', '20d6kh10'])
  console.log(`${expression}: ${milliseconds(() => expressionOdds(expression))}`);
const parameters = { dice: 60, combat: 4, strength: 3, toughness: 3, armor: 4 };
console.log(
  `60 Madison Hill attack dice: ${milliseconds(() => testOdds(BUILT_IN_GAMES, { test: 'madison-hill.melee', parameters }))}`,
);

function inWords(rates: readonly Rate[]): string {
  const [games, turns] = [median(rates.map((it) => it.games)), median(rates.map((it) => it.turns))];
  return `${games.toFixed(0)} games and ${turns.toFixed(0)} turns a second`;
}

for (const { id, games, isNew } of SCENARIOS) {
  const [own, other]: [Rate[], Rate[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    own.push(await simulate({ id, games }));
    if (BASELINE && !isNew) other.push(await simulate({ id, games, cli: join(BASELINE, 'main', 'cli.js') }));
  }
  console.log(`${id}: ${inWords(own)}${other.length > 0 ? `; the baseline ${inWords(other)}` : ''}`);
}

for (const { id, games } of SCENARIOS.slice(0, 2)) {
  const [workers, processes]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const one = (await simulate({ id, games })).games;
    workers.push((await simulate({ id, games: 2 * games, workers: 2 })).games / one);
    const pair = await Promise.all([simulate({ id, games }), simulate({ id, games })]);
    processes.push((2 * Math.min(...pair.map((it) => it.games))) / one);
  }
  console.log(
    `${id}: two workers are ${median(workers).toFixed(2)} times as fast as one, and two processes ${median(processes).toFixed(2)}`,
  );
}

const memory: number[] = [];
await simulate({
  id: 'circus',
  games: 1_000_000,
  workers: 2,
  onMemory: (megabytes) => memory.push(megabytes),
});
const fifth = Math.ceil(memory.length / 5);
const fifths = [0, 1, 2, 3, 4]
  .map((at) => memory.slice(at * fifth, (at + 1) * fifth))
  .filter((part) => part.length > 0);
console.log(
  `A million races, in fifths: ${fifths.map((part) => median(part).toFixed(0)).join(', ')} MB resident`,
);

// Games a second through the built command line, memory over a million races, and the time that exact odds take.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { median } from 'simple-statistics';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { expressionOdds, testOdds } from '@shared/workshop/odds/lab';

const CLI = join(process.env.SANDTABLE_OUT || 'out', 'main', 'cli.js');
const ROUNDS = 3;
/** Each runs for some seconds, so that warming up counts for little. */
const SCENARIOS = [
  { id: 'circus', games: 100_000, aim: 10_000 },
  { id: 'ancients-mirror', games: 1000, aim: 50 },
  { id: 'madison-hill', games: 200, aim: 10 },
];

/** `onMemory` hears the process's resident megabytes twice a second, where the system will say. */
async function simulate(
  id: string,
  games: number,
  workers: number,
  onMemory?: (megabytes: number) => void,
): Promise<number> {
  const flags = ['--games', games, '--workers', workers, '--seed', 1, '--json'].map(String);
  const child = spawn(process.execPath, [CLI, 'simulate', id, ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const watch = setInterval(() => {
    const status =
      onMemory && process.platform === 'linux' ? readFileSync(`/proc/${child.pid}/status`, 'utf8') : '';
    const [, kilobytes] = /VmRSS:\s*(\d+)/.exec(status) ?? [];
    if (kilobytes) onMemory?.(Number(kilobytes) / 1024);
  }, 500);
  child.once('exit', () => clearInterval(watch));
  const { seconds } = JSON.parse((await child.stdout.toArray()).join('')) as { seconds: number };
  return games / seconds;
}

/** The baseline: how much faster two threads of plain arithmetic and allocation go than one, on this machine just now. */
async function bareSpeedUp(): Promise<number> {
  const loop = 'let kept = []; for (let i = 0; i < 1e8; i++) kept = [i, kept.length];';
  const timed = async (threads: number): Promise<number> => {
    const began = performance.now();
    await Promise.all(
      Array.from(
        { length: threads },
        () => new Promise((done) => new Worker(loop, { eval: true }).once('exit', done)),
      ),
    );
    return threads / (performance.now() - began);
  };
  return (await timed(2)) / (await timed(1));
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

for (const { id, games, aim } of SCENARIOS) {
  const [one, two, bare]: [number[], number[], number[]] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    one.push(await simulate(id, games, 1));
    two.push(await simulate(id, 2 * games, 2));
    bare.push(await bareSpeedUp());
  }
  console.log(
    `${id}: ${median(one).toFixed(0)} games a second on one core (aim: ${aim}), and ${(median(two) / median(one)).toFixed(2)} times that on two ` +
      `(aim: 1.7; a bare loop: ${median(bare).toFixed(2)})`,
  );
}

const memory: number[] = [];
await simulate('circus', 1_000_000, 2, (megabytes) => memory.push(megabytes));
const fifth = Math.ceil(memory.length / 5);
const fifths = [0, 1, 2, 3, 4]
  .map((at) => memory.slice(at * fifth, (at + 1) * fifth))
  .filter((part) => part.length > 0);
console.log(
  `A million races, in fifths: ${fifths.map((part) => median(part).toFixed(0)).join(', ')} MB resident`,
);

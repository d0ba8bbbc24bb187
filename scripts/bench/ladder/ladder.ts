// The ladder of computer players. Each game is written down as it ends, so a run that is stopped goes on where it was.
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { play, type Job, type Played } from './games';
import { pooledReports, rungReport, soakReport } from './report';
import { nameOf, RUNGS, SOAK_GAMES } from './rungs';

const LEDGER = '.cache/ladder/games.jsonl';

/** A line that was cut off by a kill is left out, and its game is played again. */
function readLedger(): (Played & { build: string })[] {
  const lines = existsSync(LEDGER) ? readFileSync(LEDGER, 'utf8').split('\n') : [];
  return lines.filter((line) => line.endsWith('}')).map((line) => JSON.parse(line));
}

async function playAll(jobs: Job[], workers: number, onPlayed: (played: Played) => void): Promise<void> {
  const work = async (): Promise<void> => {
    const worker = new Worker(import.meta.filename);
    for (let job = jobs.shift(); job; job = jobs.shift()) {
      worker.postMessage(job);
      onPlayed(await new Promise<Played>((done) => worker.once('message', done)));
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: workers }, work));
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: {
      fresh: { type: 'boolean' },
      workers: { type: 'string', default: `${availableParallelism()}` },
    },
    allowPositionals: true,
  });
  const rows = [
    ...RUNGS.map((rung) => ({
      row: nameOf(rung),
      games: rung.games,
      report: (played: Played[]) => rungReport(rung, played),
    })),
    ...BUILT_IN_GAMES.ruleSets.map(({ id }) => ({
      row: `soak/${id}`,
      games: SOAK_GAMES,
      report: (played: Played[]) => soakReport(`soak/${id}`, played),
    })),
  ].filter(({ row }) => positionals.length === 0 || positionals.some((part) => row.includes(part)));
  const asked = (game: Job): boolean => rows.some(({ row }) => row === game.row);

  const build = createHash('sha256')
    .update(readFileSync(import.meta.filename))
    .digest('hex')
    .slice(0, 12);
  const ledger = readLedger().filter((game) => !values.fresh || !asked(game));
  mkdirSync(dirname(LEDGER), { recursive: true });
  rmSync(LEDGER, { force: true });
  const write = (game: Played & { build: string }): void =>
    appendFileSync(LEDGER, `${JSON.stringify(game)}\n`);
  ledger.forEach(write);
  if (ledger.some((game) => asked(game) && game.build !== build))
    console.error('Some games on record were played by other code. With --fresh they are played again.');

  const done = new Set(ledger.map(({ row, game }) => `${row} ${game}`));
  const jobs = rows.flatMap(({ row, games }) => Array.from({ length: games }, (_, game) => ({ row, game })));
  const toPlay = jobs.filter(({ row, game }) => !done.has(`${row} ${game}`));
  let left = toPlay.length;
  await playAll(toPlay, Math.max(1, Number(values.workers) || 1), (played) => {
    ledger.push({ ...played, build });
    write({ ...played, build });
    if (--left % 50 === 0) console.error(`${left} games to go, at ${played.row}`);
  });

  const reports = [
    ...rows.map(({ row, report }) => report(ledger.filter((game) => game.row === row))),
    ...pooledReports(ledger.filter(asked)),
  ];
  for (const { line } of reports) console.log(line);
  if (reports.some(({ met }) => !met)) process.exitCode = 1;
}

if (isMainThread) await main();
else parentPort?.on('message', (job: Job) => parentPort?.postMessage(play(job)));

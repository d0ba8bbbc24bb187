import { Refused } from '../../core/refusal';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { dealGames } from '../../players/batches';
import { nextProbe } from './balance';
import { startOf, type Design, type Result, type Run, type Version } from './design';
import { dialInWords, dialNamed } from './dials';
import { addFindings, emptyFindings, type Findings } from './findings';

export interface Round {
  rules: string;
  version: Version;
  seed: string;
  from: number;
  games: number;
}

export interface PlaytestHost {
  workers: number;
  /** The time in milliseconds. */
  now(): number;
  play(round: Round): Promise<Findings>;
  /** The result so far. It is the same object each time, and is still being added to. */
  onProgress?(result: Result): void;
  isCancelled?(): boolean;
}

/** What one run of a design plays. */
export function versionIn(
  catalog: Catalog,
  design: Design,
  { value }: Pick<Run, 'value'>,
  index: number,
): Version {
  if (value === undefined) return index === 0 ? design.a : design.b;
  return dialNamed(catalog.ruleSet(design.rules), design.a, design.sweep.dial).turned(value);
}

function firstValues({ mode, sweep: { values } }: Design): Run['value'][] {
  if (mode === 'single' || mode === 'compare')
    return mode === 'single' ? [undefined] : [undefined, undefined];
  if (values.length < 2) throw new Refused('bad-sweep', 'A sweep needs at least two values.');
  if (mode === 'sweep') return values;
  if (values.every((value) => typeof value === 'number')) return [values[0], values.at(-1)];
  throw new Refused('bad-sweep', 'An even fight can be looked for only along a number.');
}

/** Every run has dice of its own, and the same seed gives the same result on any number of workers. */
export async function runDesign(
  catalog: Catalog,
  design: Design,
  seed: string,
  bench: PlaytestHost,
): Promise<Result> {
  const rules = catalog.ruleSet(design.rules);
  const dial =
    design.mode === 'sweep' || design.mode === 'balance'
      ? dialNamed(rules, design.a, design.sweep.dial)
      : null;
  const result: Result = { design, runs: [], seconds: 0, complete: false };
  const began = bench.now();

  function opened(value: Run['value']): { run: Run; version: Version } {
    const index = result.runs.length;
    try {
      const version = versionIn(catalog, design, { value }, index);
      const findings = emptyFindings(rules.sides(startOf(rules, version)).map(({ id }) => id));
      const run = {
        ...(value !== undefined && { value }),
        seed: index === 0 ? seed : `${seed}/${index}`,
        findings,
      };
      result.runs.push(run);
      return { run, version };
    } catch (error) {
      if (!(error instanceof Refused) || !dial) throw error;
      throw new Refused(
        error.refusal.code,
        `With ${dialInWords(dial)} at ${String(value)}: ${error.message}`,
      );
    }
  }

  for (let values = firstValues(design); values.length > 0 && !bench.isCancelled?.();) {
    const tables = values.map(opened);
    await dealGames({
      runs: tables.length,
      games: design.games,
      workers: bench.workers,
      now: bench.now,
      isCancelled: bench.isCancelled,
      async play(index, from, games) {
        const { run, version } = tables[index] as (typeof tables)[number];
        addFindings(
          run.findings,
          await bench.play({ rules: rules.id, version, seed: run.seed, from, games }),
        );
        result.seconds = (bench.now() - began) / 1000;
        bench.onProgress?.(result);
      },
    });
    const whole = dial?.option.kind === 'number' && dial.option.whole;
    const probe = design.mode === 'balance' ? nextProbe(result.runs, design.side, whole) : null;
    values = probe === null ? [] : [probe];
  }
  result.complete = !bench.isCancelled?.();
  return result;
}

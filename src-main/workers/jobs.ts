import { playComputers } from '@shared/core/match/loop';
import { momentOf, openMatch, type MatchRecord } from '@shared/core/match/record';
import { playerAt } from '@shared/opponents/levels';
import { simulate, type Batch, type Tally } from '@shared/opponents/simulate';
import { winChances, type ChanceQuestion, type Chances } from '@shared/opponents/win-chances';
import { ruleSetOf } from '@shared/rules/registry';
import { titleChances } from '@shared/season/title-chances';

/** The work that would stall the main thread. Each job is a pure function, from JSON to JSON. */
const JOBS = {
  playComputers({ record, toTheEnd }: { record: MatchRecord; toTheEnd: boolean }): MatchRecord {
    const match = openMatch(ruleSetOf(record.rules), record);
    const { turn } = momentOf(match);
    return playComputers(match, playerAt, (now) => !toTheEnd && momentOf(now).turn !== turn).record;
  },
  simulate: ({ rules, ...batch }: Batch & { rules: string }): Tally => simulate(ruleSetOf(rules), batch),
  winChances: ({ rules, ...question }: ChanceQuestion & { rules: string }): Chances =>
    winChances(ruleSetOf(rules), question),
  titleChances,
};

type Jobs = typeof JOBS;
export type JobName = keyof Jobs;
export type Work = <Name extends JobName>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
) => Promise<ReturnType<Jobs[Name]>>;

export function isSampling(job: JobName): boolean {
  return job.endsWith('Chances');
}

/** Does a job on the calling thread. */
export const workHere: Work = async (name, input) => (JOBS[name] as (input: unknown) => never)(input);

import { playComputers } from '@shared/core/match/loop';
import { momentOf, openMatch, type MatchRecord } from '@shared/core/match/record';
import type { Player } from '@shared/core/play';
import type { Temperament } from '@shared/core/temperament';
import { ruleSetOf } from '@shared/games/registry';
import { hintFor, type Hint } from '@shared/players/hint';
import { simulate, type Batch, type Tally } from '@shared/players/simulate';
import { winChances, type ChanceQuestion, type Chances } from '@shared/players/win-chances';
import { titleChances } from '@shared/season/title-chances';
import { expressionOdds, testOdds } from '@shared/workshop/odds/lab';
import { matrixOf } from '@shared/workshop/odds/matrix';
import { startOf } from '@shared/workshop/playtest/design';
import { playtest, type Findings } from '@shared/workshop/playtest/findings';
import { replayOf } from '@shared/workshop/playtest/replay';
import type { Round } from '@shared/workshop/playtest/running';
import { isDismissed, timedPlayer, type Summons } from './thinking';

/** The work that would stall the main thread. Each job takes JSON and gives JSON, and touches nothing else. */
const JOBS = {
  playComputers({
    record,
    toTheEnd,
    summons,
  }: {
    record: MatchRecord;
    toTheEnd: boolean;
    summons?: Summons;
  }): MatchRecord {
    const match = openMatch(ruleSetOf(record.rules), record);
    const { turn } = momentOf(match);
    const playerAt = (level: string, temperament?: Temperament): Player =>
      timedPlayer(level, temperament, summons);
    return playComputers(
      match,
      playerAt,
      (now) => isDismissed(summons) || (!toTheEnd && momentOf(now).turn !== turn),
    ).record;
  },
  hint: (record: MatchRecord): Hint =>
    hintFor(openMatch(ruleSetOf(record.rules), record), timedPlayer('master')),
  simulate: ({ rules, ...batch }: Batch & { rules: string }): Tally => simulate(ruleSetOf(rules), batch),
  winChances: ({ rules, ...question }: ChanceQuestion & { rules: string }): Chances =>
    winChances(ruleSetOf(rules), question),
  titleChances,
  playtest({ rules: id, version, ...batch }: Round): Findings {
    const rules = ruleSetOf(id);
    return playtest(rules, { ...batch, start: startOf(rules, version), players: version.players });
  },
  replay: replayOf,
  expressionOdds,
  testOdds,
  matrixOdds: matrixOf,
};

type Jobs = typeof JOBS;
export type JobName = keyof Jobs;
export type Work = <Name extends JobName>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
) => Promise<ReturnType<Jobs[Name]>>;

/** Does a job on the calling thread. */
export const workHere: Work = async (name, input) => (JOBS[name] as (input: unknown) => never)(input);

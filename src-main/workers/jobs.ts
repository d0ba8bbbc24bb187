import { playComputers, resumeMatch } from '@shared/core/match/loop';
import { turnAndPhase, type MatchRecord } from '@shared/core/match/record';
import type { Player } from '@shared/core/rules/play';
import type { Temperament } from '@shared/core/temperament';
import { oddsAgainstAll, ruleOdds } from '@shared/designer/forms/odds';
import { playRound } from '@shared/designer/playtest/battles';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import type { Catalog, GameTexts } from '@shared/kit/rule-sets/catalog';
import { compiledFromTexts } from '@shared/own-games/compiled';
import { hintFor, type Hint } from '@shared/players/hint';
import { simulate, type Batch, type Tally } from '@shared/players/simulate';
import { winChances, type ChanceQuestion, type Chances } from '@shared/players/win-chances';
import { campaignTrials, type TrialBatch } from '@shared/ready-campaigns/trials';
import { raceChances, titleChances } from '@shared/season/running/title-chances';
import type { Season } from '@shared/season/season';
import { expressionOdds, testOdds, type TestQuestion } from '@shared/workshop/odds/lab';
import { matrixOf, type MatrixQuestion } from '@shared/workshop/odds/matrix';
import { startOf } from '@shared/workshop/playtest/design';
import { playtest, type Findings } from '@shared/workshop/playtest/findings';
import { replayOf } from '@shared/workshop/playtest/replay';
import type { Round } from '@shared/workshop/playtest/running';
import { isCancelled, timedPlayer, type InterruptFlag } from './timed-player';

/** The work that would stall the main thread. Each job takes JSON and gives JSON, and touches nothing else. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the jobs' types are read off this
const jobsFor = (catalog: Catalog) => ({
  /** Gives the record with only the steps that it has added. */
  playComputers({
    record,
    toTheEnd,
    interrupt,
  }: {
    record: MatchRecord;
    toTheEnd: boolean;
    interrupt?: InterruptFlag;
  }): MatchRecord {
    const match = resumeMatch(catalog.ruleSet(record.rules), record);
    const { turn } = turnAndPhase(match);
    const playerAt = (level: string, temperament?: Temperament): Player =>
      timedPlayer(level, temperament, interrupt);
    const played = playComputers(
      match,
      playerAt,
      (now) => isCancelled(interrupt) || (!toTheEnd && turnAndPhase(now).turn !== turn),
    ).record;
    return { ...played, steps: played.steps.slice(record.steps.length) };
  },
  hint: (record: MatchRecord): Hint =>
    hintFor(resumeMatch(catalog.ruleSet(record.rules), record), timedPlayer('master')),
  simulate: ({ rules, ...batch }: Batch & { rules: string }): Tally =>
    simulate(catalog.ruleSet(rules), batch),
  winChances: ({ rules, ...question }: ChanceQuestion & { rules: string }): Chances =>
    winChances(catalog.ruleSet(rules), question),
  titleChances: (input: Season) => titleChances(catalog, input),
  raceChances: ({ season, race }: { season: Season; race: number }) => raceChances(catalog, season, race),
  playtest({ rules: id, version, ...batch }: Round): Findings {
    const rules = catalog.ruleSet(id);
    return playtest(rules, { ...batch, start: startOf(rules, version), players: version.players });
  },
  replay: (input: Parameters<typeof replayOf>[1]) => replayOf(catalog, input),
  /** `rules` names the game for the pool, which hands a player's own to its workers. */
  campaignTrials: (batch: TrialBatch & { rules: string }) => campaignTrials(catalog, batch),

  expressionOdds,
  testOdds: (input: TestQuestion) => testOdds(catalog, input),
  matrixOdds: (input: MatrixQuestion) => matrixOf(catalog, input),
  ruleOdds,
  oddsAgainstAll,
  playRound,
});

type Jobs = ReturnType<typeof jobsFor>;
export type JobName = keyof Jobs;
export type RunJob = <Name extends JobName>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  games?: GameTexts,
) => Promise<ReturnType<Jobs[Name]>>;

/** Does jobs on the calling thread. */
export function jobRunnerFor(builtIn: Catalog): RunJob {
  return async (name, input, games = {}) => {
    const jobs = jobsFor(builtIn.withWritten(compiledFromTexts(games)));
    return (jobs[name] as (input: unknown) => never)(input);
  };
}

export const runJobHere = jobRunnerFor(BUILT_IN_GAMES);

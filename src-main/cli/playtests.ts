import { Option, type Command } from 'commander';
import { marginOf } from '@shared/core/dice/odds';
import { requireSides } from '@shared/core/match/loop';
import { present, Refused } from '@shared/core/refusal';
import type { Scenario } from '@shared/core/scenario';
import { total } from '@shared/core/totals';
import { counted, nameKey, percent } from '@shared/core/words';
import { isSameGame } from '@shared/kit/rule-sets/version-id';
import type { Tally } from '@shared/players/simulate';
import { changeInWords, realOnes } from '@shared/workshop/playtest/comparison';
import { experimentOn, startOf, versionOf, type Version } from '@shared/workshop/playtest/design';
import { amountInWords } from '@shared/workshop/playtest/measures';
import { readResult } from '@shared/workshop/playtest/reading';
import { runDesign } from '@shared/workshop/playtest/running';
import { freshSeed } from '../services/context';
import { scenarioNamed } from '../services/scenario-lookup';
import { runSimulation } from '../services/simulation';
import {
  countParser,
  parsePair,
  setAction,
  withRuleFlags,
  type Call,
  type Pairs,
  type RuleFlags,
} from './command';
import { compareVersions } from './designs';
import { progress, table, type Output } from './output';
import { onWorkers, withWorkersFlag, type WorkerFlags } from './workers';

type Flags = RuleFlags & WorkerFlags;
type CompareFlags = Flags & {
  a?: Pairs;
  b?: Pairs;
  aHouse?: string;
  bHouse?: string;
  bScenario?: string;
  bVersion?: string;
  side?: string;
};

function playtestCommand(program: Command, name: string, description: string): Command {
  const command = withRuleFlags(program.command(`${name} <scenario>`).description(description));
  return withWorkersFlag(command.requiredOption('--games <n>', 'how many', countParser('--games')));
}

/** Later layers of options go over earlier ones. */
function versionFor(
  { flags, catalog, ruleOptions }: Call<Flags>,
  scenario: Scenario,
  ...layers: RuleFlags[]
): Version {
  const given = [flags, ...layers].map((layer) => ruleOptions(scenario.rules, layer));
  const players = Object.entries(flags.player ?? {}).map(([side, player]) => [side.toLowerCase(), player]);
  const options = Object.assign({}, scenario.options, ...given) as Scenario['options'];
  return {
    ...versionOf(catalog, { ...scenario, options }),
    players: Object.fromEntries(players) as Pairs,
  };
}

type Totals = Omit<Tally, 'turns'> & { seconds: number; meanTurns: number; seed: string };

function totalsOf({ games, wins, draws, turns, stats }: Tally, seconds: number, seed: string): Totals {
  const sorted = Object.fromEntries(Object.entries(stats).sort(([a], [b]) => (a < b ? -1 : 1)));
  return { games, seconds, wins, draws, meanTurns: turns / games, stats: sorted, seed };
}

async function simulate(call: Call<Flags>): Promise<Output> {
  const { catalog } = call;
  const scenario = scenarioNamed(catalog, call.subject, () => call.existingLibrary()?.db);
  const { games, seed = freshSeed() } = call.flags;
  const [rules, version] = [catalog.ruleSet(scenario.rules), versionFor(call, scenario)];
  const tally = await onWorkers(call, (work, workers) =>
    runSimulation(work, { rules, version, games, seed, workers }, (played) =>
      progress(played, games, 'games'),
    ),
  );
  const json = totalsOf(tally, tally.seconds, seed);
  const shares = [...Object.entries(tally.wins), ['(drawn)', tally.draws] as const].map(([side, won]) => [
    side,
    won,
    percent(won / games, 1),
    `±${(100 * marginOf(won, games)).toFixed(1)}`,
  ]);
  const totals = Object.entries({ turns: tally.turns, ...json.stats }).map(([name, sum]) => [
    name,
    sum,
    (sum / games).toFixed(3),
  ]);
  const text = [
    `${counted(games, 'game')} in ${tally.seconds.toFixed(2)} s, from seed ${seed}`,
    table(['Side', 'Wins', 'Share', '95%'], shares),
    table(['Count', 'Total', 'A game'], totals),
  ];
  return { json, text: text.join('\n\n') };
}

async function compare(call: Call<CompareFlags>): Promise<Output> {
  const { flags, catalog, subject: name } = call;
  if (flags.bVersion !== undefined) return compareVersions(call, flags.bVersion);
  const [first, second] = [name, flags.bScenario ?? name].map((id) =>
    scenarioNamed(catalog, id, () => call.existingLibrary()?.db),
  ) as [Scenario, Scenario];
  if (first.rules !== second.rules)
    throw new Refused(
      'wrong-rules',
      `${first.name} and ${second.name} are for different ${isSameGame(first.rules, second.rules) ? 'versions of their game' : 'rule sets'}.`,
    );
  const rules = catalog.ruleSet(first.rules);
  const a = versionFor(call, first, { house: flags.aHouse, set: flags.a });
  const b = versionFor(call, second, { house: flags.bHouse, set: flags.b });
  const sides = rules.sides(startOf(rules, a)).map(({ id }) => id);
  const watched = nameKey(flags.side ?? sides[0] ?? '');
  requireSides(sides, [watched]);
  const design = {
    ...experimentOn(catalog, first, {}).design,
    a,
    b,
    games: flags.games,
    side: sides.indexOf(watched),
  };

  const result = await onWorkers(call, async (work, workers) => {
    // Empty rounds start the workers, so that the time is the games' alone.
    const empty = { rules: rules.id, version: a, seed: '', from: 0, games: 0 };
    await Promise.all(Array.from({ length: workers }, () => work('playtest', empty)));
    return runDesign(catalog, design, flags.seed ?? freshSeed(), {
      workers,
      now: Date.now,
      play: (round) => work('playtest', round),
      onProgress: (sofar) =>
        progress(
          total(sofar.runs, ({ findings }) => findings.games),
          2 * flags.games,
          'games',
        ),
    });
  });
  const { comparison, verdict } = readResult(catalog, result);
  const { chief, others } = present(comparison, 'comparison');
  const [totalsA, totalsB] = result.runs.map(({ findings, seed }) =>
    totalsOf(findings, result.seconds / 2, seed),
  );
  const differences = [chief, ...others].map((it) => ({
    measure: it.id.replace(/^wins\.(\d+)$/, (_, index: string) => `wins.${sides[Number(index)]}`),
    name: it.name,
    a: it.a,
    b: it.b,
    difference: it.difference,
    margin: it.margin,
    significant: it.real,
  }));
  const shown = [
    chief,
    ...others.filter(({ group }) => group === 'Results'),
    ...realOnes({ chief, others }).filter(({ group }) => group !== 'Results'),
  ];
  const rows = shown.map((it) => [
    it.name,
    amountInWords(it.a, it.share),
    amountInWords(it.b, it.share),
    changeInWords(it),
    it.real ? 'real' : '',
  ]);
  return {
    json: { a: totalsA, b: totalsB, differences, verdict },
    text: [
      verdict,
      table(['Measure', 'A', 'B', 'Change', ''], rows),
      `${counted(flags.games, 'game')} each, from seed ${result.runs[0]?.seed}`,
    ].join('\n\n'),
  };
}

export function addPlaytestCommands(program: Command): void {
  const simulating = playtestCommand(
    program,
    'simulate',
    'play many games and add them up; nothing is stored',
  );
  setAction(simulating, simulate);
  const comparing = playtestCommand(program, 'compare', 'play two versions, and say what changed')
    .option('--a <name=value>', 'set a rule option in A alone; may be repeated', parsePair)
    .option('--b <name=value>', 'and in B', parsePair)
    .option('--a-house <name>', 'use saved house rules in A alone')
    .option('--b-house <name>', 'and in B')
    .option('--b-scenario <scenario>', 'play another scenario in B')
    .addOption(
      new Option(
        '--b-version <game>',
        'play this version of your own game in B, and name another in place of the scenario; each is an id, ID@HASH or a file',
      ).conflicts(['a', 'b', 'aHouse', 'bHouse', 'bScenario', 'side', 'set', 'house', 'player']),
    )
    .option('--side <side>', 'the side whose wins are watched; the first unless given');
  setAction(comparing, compare);
}

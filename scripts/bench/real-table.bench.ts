// A known game on a real table: whether its words can be followed, the taps in a turn, and what rounding costs the computer.
import { seededDice } from '@shared/core/dice/dice';
import { act, isOver, playComputers } from '@shared/core/match/loop';
import { viewOf } from '@shared/core/rules/play';
import type { RealTable } from '@shared/core/rules/real-table';
import type { Scenario } from '@shared/core/scenario';
import { total } from '@shared/core/totals';
import type { TableRules } from '@shared/kit/rule-sets/table-rule-set';
import type { BattleSetup } from '@shared/kit/scenario';
import { playerAt } from '@shared/players/levels';
import { atRealTable, playFromWords, rulesOf, tapsByTurn, type Battle } from '../../tests/support/real-table';

const BUILT_IN = ['ancients', 'musket', 'generals', 'raygun', 'madison-hill', 'firefight'];
const SHELF = ['spearpoint', 'start-line', 'barrow-field', 'river-line'];
const [BATTLES, TURNS, PAIRS] = [12, 10, 300];

const armiesOf = ({ setup }: Scenario): BattleSetup<unknown>['armies'] =>
  (setup as BattleSetup<unknown>).armies;
const scenariosOf = (rules: TableRules): Scenario[] => rules.scenarios.filter(({ lesson }) => !lesson);
const mean = (values: number[]): number => total(values, (it) => it) / values.length;

function battles(
  rules: TableRules,
  scenarios: Scenario[],
  table: (battle: number) => Partial<RealTable>,
): Battle[] {
  return Array.from({ length: BATTLES }, (_, at) =>
    atRealTable(rules, scenarios[at % scenarios.length] as Scenario, table(at), {
      seed: `bench ${at}`,
      seat: Math.floor(at / 6),
    }),
  );
}

/** The computer's score, from 0 to 1, against a drilled player who has a real table or has not. */
function scoreOf(rules: TableRules, pair: number, table: Partial<RealTable> | null): number {
  const scenarios = scenariosOf(rules);
  const scenario = scenarios[Math.floor(pair / 2) % scenarios.length] as Scenario;
  const side = armiesOf(scenario)[pair % 2]?.side.id ?? '';
  const [notebook, dice] = [{}, seededDice(`player ${pair}`)];
  let match = atRealTable(rules, scenario, table, { seed: `bench#${pair}`, seat: pair % 2 });
  while (!isOver(match)) {
    const action = playerAt('drilled')(rules, viewOf(rules, match.state, side), side, dice, notebook);
    match = playComputers(act(match, action), playerAt);
  }
  const { winner } = rules.outcome(match.state);
  return winner === null ? 0.5 : Number(winner !== side);
}

for (const id of [...BUILT_IN, ...SHELF]) {
  const rules = rulesOf(id);
  const scenarios = scenariosOf(rules);
  const played = battles(rules, scenarios, (at) => ({
    lengths: at % 2 ? 'centimetres' : 'inches',
    edge: 'south',
  })).map((match) => playFromWords(match, TURNS));
  const orders = played.flatMap((it) => it.orders);
  const missed = orders.filter(({ inches, degrees }) => inches > 0.25 || degrees > 0);
  const worst = Math.max(...orders.map(({ inches }) => inches));
  console.log(
    `${id}: ${orders.length} orders, ${missed.length} out (${missed.filter((it) => !it.isRough).length} unannounced), the worst by ${worst.toFixed(2)}", ${played.flatMap((it) => it.strays).length} strays`,
  );

  const offEight = (it: Scenario): number => total(armiesOf(it), ({ units }) => Math.abs(units.length - 8));
  const nearest = scenarios.toSorted((a, b) => offEight(a) - offEight(b))[0] as Scenario;
  const spreads = [false, true].map((ownFights) => {
    const taps = battles(rules, [nearest], () => ({ ownFights }))
      .flatMap((match) => tapsByTurn(match, TURNS))
      .sort((a, b) => a - b);
    return `median ${taps[Math.floor(taps.length / 2)]}, most ${taps.at(-1)}, ${taps.filter((it) => it > 25).length} of ${taps.length} over 25`;
  });
  console.log(
    `  taps in ${nearest.id}, ${armiesOf(nearest)
      .map(({ units }) => units.length)
      .join(' v ')}: ${spreads.join('; with his own fights: ')}`,
  );
}

for (const id of BUILT_IN) {
  const rules = rulesOf(id);
  const pairs = Array.from(
    { length: PAIRS },
    (_, pair) => [scoreOf(rules, pair, null), scoreOf(rules, pair, {})] as const,
  );
  const gains = pairs.map(([screen, table]) => table - screen);
  const margin = 1.96 * Math.sqrt(mean(gains.map((gain) => (gain - mean(gains)) ** 2)) / PAIRS);
  const [screen, table, gain, doubt] = [
    mean(pairs.map(([it]) => it)),
    mean(pairs.map(([, it]) => it)),
    mean(gains),
    margin,
  ].map((share) => (100 * share).toFixed(1));
  console.log(
    `${id}: the computer scores ${screen}% on screen and ${table}% at the table, ${gain} ± ${doubt}`,
  );
}

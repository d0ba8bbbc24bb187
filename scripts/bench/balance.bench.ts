// Who wins each table game's scenarios, and how fast they play. BALANCE_ROWS=cannae,musket runs the rows with those words.
import { marginOf } from '@shared/core/dice/odds';
import { branch, positionOf } from '@shared/core/dice/seeded';
import { startingState } from '@shared/core/match/loop';
import { present } from '@shared/core/refusal';
import { playOut } from '@shared/core/rules/play';
import { playerIn } from '@shared/players/levels';
import { ROWS, type Row } from './balance/rows';
import { SCENARIOS } from './ladder/battles';

function nameOf({ scenario, players, options }: Row): string {
  return [scenario, players?.join('-v-'), options && JSON.stringify(options)].filter(Boolean).join(' ');
}

function play(row: Row): string {
  const { players = ['drilled', 'drilled'], changeEnds, options, aim } = row;
  const games = Number(process.env.BALANCE_GAMES ?? row.games);
  const { rules, scenario } = present(SCENARIOS.get(row.scenario), row.scenario);
  const start = startingState(rules, { ...scenario, options: { ...scenario.options, ...options } });
  const sides = rules.sides(start).map(({ id }) => id);
  const [ours, theirs] = [playerIn(rules, players[0]), playerIn(rules, players[1])];
  const used = process.cpuUsage();
  let [won, drawn, turns, long, short] = [0, 0, 0, 0, 0];
  for (let game = 0; game < games; game++) {
    const own = sides[changeEnds ? game % 2 : 0];
    const end = playOut(rules, start, branch(positionOf('1'), game), (side) =>
      side === own ? ours : theirs,
    );
    const outcome = rules.outcome(end);
    won += Number(outcome.winner === own);
    drawn += Number(outcome.winner === null);
    turns += outcome.turns;
    long += Number(outcome.turns >= 6);
    short += Number(outcome.turns <= 2);
  }
  const { user, system } = process.cpuUsage(used);
  const score = won + drawn / 2;
  const missed = aim && (score < aim[0] * games || score > aim[1] * games);
  return (
    `${((100 * score) / games).toFixed(1)}% ±${(100 * marginOf(score, games)).toFixed(1)} of ${games}, ${drawn} drawn, ` +
    `${(turns / games).toFixed(1)} turns, ${long} of six or more, ${short} of two or fewer, ` +
    `${((1e6 * games) / (user + system)).toFixed(0)} a second of processor time` +
    (missed ? `  MISSED ${aim.map((share) => Math.round(100 * share)).join(' to ')}%` : '')
  );
}

const wanted = process.env.BALANCE_ROWS?.split(',') ?? [''];
for (const row of ROWS.filter((it) => wanted.some((word) => nameOf(it).includes(word))))
  console.log(`${nameOf(row).padEnd(44)} ${play(row)}`);

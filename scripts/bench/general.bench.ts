// The enemy general over many battles of eight units a side: the taps in a turn, and how often he does each thing.
import { total } from '@shared/core/totals';
import { MISSION_IDS } from '@shared/general/missions';
import { pagesOf } from '@shared/general/shown/pages';
import type { BattleView } from '@shared/general/shown/view';
import { LISTS, playersTurn, tableOf } from '../../tests/support/general';

const [SEEDS, TURNS, MOST_TAPS] = [10, 10, 15];

const SIGNS = {
  'changed his plan': /changes his plan/,
  'committed a reserve': /commits his reserve/,
  'brought on a flank march': /flank march/,
  'reacted to lost ground': /(is losing|has lost) the /,
  'was disobeyed': / is (rash|timid|slow|headstrong)/,
  quit: /has had enough/,
};

const battles = Object.values(LISTS).flatMap((lists, period) =>
  MISSION_IDS.flatMap((mission) =>
    Array.from({ length: SEEDS }, (_, at) => {
      const seed = `bench ${period} ${mission} ${at}`;
      const table = tableOf({ lists, mission, seed });
      const turns: { view: BattleView; taps: number }[] = [];
      while (turns.length < TURNS && !table.view.hasQuit) {
        const view = table.act({ type: 'next' });
        const actions = playersTurn(view, seed);
        for (const action of actions) table.act(action);
        // One press for each page of orders, one to end the turn, and one tap or drag for each action.
        turns.push({ view, taps: pagesOf(view).length + 1 + actions.length });
      }
      return turns;
    }),
  ),
);

const turns = battles.flat();
const taps = turns.map((turn) => turn.taps).sort((a, b) => a - b);
const over = taps.filter((count) => count > MOST_TAPS).length;
const repeats = total(battles, (battle) =>
  total(battle.slice(1), (turn) => {
    const before = battle[turn.view.turn - 2]?.view.orders ?? [];
    return turn.view.orders.filter((now) =>
      before.some(({ unit, words }) => unit === now.unit && words === now.words),
    ).length;
  }),
);
console.log(`${battles.length} battles, ${turns.length} turns`);
console.log(
  `Taps: median ${taps[taps.length >> 1]}, 99th percentile ${taps[Math.floor(0.99 * taps.length)]}, most ${taps.at(-1)}`,
);
console.log(`Turns of more than ${MOST_TAPS} taps: ${over}`);
console.log(
  `The most without answering: ${Math.max(...turns.map(({ view, taps: all }) => all - view.questions.length))}`,
);
console.log(
  `Questions a turn: ${(total(turns, ({ view }) => view.questions.length) / turns.length).toFixed(2)}`,
);
console.log(
  `Orders worded as in the turn before: ${repeats} of ${total(turns, ({ view }) => view.orders.length)}`,
);
for (const [what, sign] of Object.entries(SIGNS))
  console.log(
    `Battles in which he ${what}: ${battles.filter((all) => all.some(({ view }) => sign.test(view.news.join()))).length}`,
  );

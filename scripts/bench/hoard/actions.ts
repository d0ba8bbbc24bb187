import type { Page } from '@playwright/test';
import { seededDice } from '@shared/core/dice/dice';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import { quantile } from '../page/launch';
import { verdict } from './driving';
import { GAMES, openPartWay, playAction, type Timing } from './playing';

const [ACTIONS, AT_A_TIME, PAUSE_MS, TARGET_MS] = [30, 15, 100, 50];
/** How much of a match has been played when the person takes over. */
const STAGES = { early: 0, late: 0.75 };
/** Late turns have other work in them than early ones, and a frame comes only every 17 ms. */
const LATE_SLACK_MS = 5;

type Timings = Record<keyof typeof STAGES, Timing[]>;

/** The baseline: the smallest write that the window can ask for, and an empty frame after it. */
function timeBareWrite(page: Page, count: number): Promise<Timing> {
  return page.evaluate(async (mark) => {
    const began = performance.now();
    await window.sandtable.request('settings.change', { taught: [mark] });
    const stored = performance.now() - began;
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return { stored, drawn: performance.now() - began };
  }, `${count}`);
}

/** Early and late take turns, so that neither has the warmer code or the quieter machine. */
async function timingsOf(page: Page, rules: RuleSet): Promise<Timings> {
  const dice = seededDice('bench');
  const timings: Timings = { early: [], late: [] };
  for (let seed = 0; Math.min(timings.early.length, timings.late.length) < ACTIONS; seed++)
    for (const stage of ['early', 'late'] as const) {
      const wanted = Math.min(ACTIONS, timings[stage].length + AT_A_TIME);
      if (timings[stage].length < wanted) await openPartWay(page, rules, `${seed}`, STAGES[stage]);
      while (timings[stage].length < wanted) {
        const timing = await playAction(page, rules, dice, PAUSE_MS);
        if (!timing) break;
        timings[stage].push(timing);
      }
    }
  return timings;
}

const figure = (timings: readonly Timing[], stage: keyof Timing, share: number): number =>
  quantile(
    timings.map((timing) => timing[stage]),
    share,
  );

function row(title: string, cells: readonly (number | string)[]): void {
  const shown = cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(0) : cell).padStart(8));
  console.log(`  ${title.padEnd(16)}${shown.join('')}`);
}

const spread = (timings: readonly Timing[]): number[] =>
  (['stored', 'drawn'] as const).flatMap((stage) =>
    [0.5, 0.95].map((share) => figure(timings, stage, share)),
  );

export async function timeActions(page: Page): Promise<void> {
  console.log(
    `Actions in ms, ${ACTIONS} early in a match and ${ACTIONS} late. The last two are medians, drawn.`,
  );
  row('', ['stored', '95%', 'drawn', '95%', 'early', 'late']);
  const show = (title: string, { early, late }: Timings): void =>
    row(title, [...spread([...early, ...late]), figure(early, 'drawn', 0.5), figure(late, 'drawn', 0.5)]);
  const games: Timings[] = [];
  const bare: Timing[] = [];
  for (const rules of GAMES) {
    for (let count = 0; count < AT_A_TIME; count++) bare.push(await timeBareWrite(page, bare.length));
    const timings = await timingsOf(page, rules);
    show(rules.id, timings);
    games.push(timings);
  }
  const all = { early: games.flatMap(({ early }) => early), late: games.flatMap(({ late }) => late) };
  show('all', all);
  row('a bare write', spread(bare));
  verdict(
    `95% drawn in under ${TARGET_MS} ms in every game`,
    games.every(({ early, late }) => figure([...early, ...late], 'drawn', 0.95) < TARGET_MS),
  );
  verdict(
    'late as quick as early',
    figure(all.late, 'drawn', 0.5) < figure(all.early, 'drawn', 0.5) + LATE_SLACK_MS,
  );
}

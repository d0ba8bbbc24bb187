// A turn of a great war, early and late, and how wars of five nations come out.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NOTHING_HELD, patchSender, withPatch } from '@shared/api/patches';
import { playOn } from '@shared/campaign/running/settling';
import { newCampaign } from '@shared/campaign/course/founding';
import type { Campaign } from '@shared/campaign/record/campaign';
import { summaryOfTrials, type TrialSummary } from '@shared/campaign/running/trial';
import { present } from '@shared/core/refusal';
import { percent } from '@shared/core/words';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { templateOf, type TemplateRequest } from '@shared/ready-campaigns';
import { campaignTrials } from '@shared/ready-campaigns/trials';
import { servicesOf } from '@main/services';
import { insertCampaign } from '@main/store/campaigns';
import { openDatabase, write } from '@main/store/database';
import { runJobHere } from '@main/workers/jobs';
import { report } from './report';

const WARS = Number(process.env.SANDTABLE_WARS ?? 100);
const SEEDS = ['great 1', 'great 2', 'great 3', 'great 4', 'great 5'];
/** Turns are timed a year at a time, since a winter costs less than a summer. */
const YEAR = 6;

const median = (times: number[]): number =>
  Math.round(times.toSorted((a, b) => a - b)[times.length >> 1] ?? 0);

function greatWar(seed: string): Campaign {
  const map = templateOf(BUILT_IN_GAMES, 'realms', { rules: 'tabletop', nations: 8, places: 100, seed });
  const endless = { ...map, victory: { worth: null, capital: false, leader: false, turns: 200 } };
  return newCampaign(BUILT_IN_GAMES, endless, { seed, commanders: {} });
}

const asPatch = patchSender();
let held = NOTHING_HELD;

/** An answer after the crossing to the window. */
function sent<Answer>(answer: Answer): Answer {
  held = withPatch(held, present(asPatch(answer, held.serial) ?? undefined, 'patch'));
  return held.value as Answer;
}

const times = { early: { rules: [], window: [] }, late: { rules: [], window: [] } } as Record<
  'early' | 'late',
  Record<'rules' | 'window', number[]>
>;
const folder = mkdtempSync(join(tmpdir(), 'sandtable-bench-'));
const db = openDatabase(join(folder, 'library.sandtable'));
try {
  const ask = servicesOf(BUILT_IN_GAMES, { db, work: runJobHere });
  for (const seed of SEEDS) {
    const early = greatWar(seed);
    let late = early;
    while (late.course.turn < 100 && !late.course.ending) late = playOn(BUILT_IN_GAMES, late, null);
    for (const [when, start] of [
      ['early', early],
      ['late', late],
    ] as const) {
      const id = write(db, () => insertCampaign(db, { ...start, name: `${seed} ${when}` }));
      let { item } = sent(await ask('campaign.open', { id }));
      for (let [now, turn] = [start, 0]; turn < YEAR && !now.course.ending; turn++) {
        const began = performance.now();
        now = playOn(BUILT_IN_GAMES, now, null);
        const played = performance.now();
        ({ item } = sent(await ask('campaign.playOn', { ...item, stopAt: null })));
        times[when].rules.push(played - began);
        times[when].window.push(performance.now() - played);
      }
    }
  }
} finally {
  db.close();
  rmSync(folder, { recursive: true });
}
for (const [part, title] of [
  ['rules', 'the rules alone'],
  ['window', 'stored and sent'],
] as const) {
  const [early, late] = [median(times.early[part]), median(times.late[part])];
  report(
    `8 nations, 100 places: ${title}`,
    `turn 1 ${early} ms, turn 100 ${late} ms`,
    early < 1000 && late <= 1.1 * early,
  );
}

function trials(template: string, request: TemplateRequest, idle?: string): TrialSummary {
  const batch = {
    template,
    request,
    options: {},
    seed: process.env.SANDTABLE_SEED ?? 'bench',
    from: 0,
    games: WARS,
  };
  return summaryOfTrials(campaignTrials(BUILT_IN_GAMES, { ...batch, idle }));
}

if (WARS > 0) {
  const { wins, comebacks, finished, largeBattles, meanBattles } = trials('realms', { rules: 'tabletop' });
  const seats = Object.values(wins);
  report(`${WARS} wars of five: comebacks`, String(comebacks), comebacks >= WARS / 3);
  report(`${WARS} wars of five: wins by seat`, seats.join(', '), Math.max(...seats) <= 0.35 * WARS);
  report(
    `${WARS} wars of five: four units a side`,
    `${percent(largeBattles)} of ${meanBattles.toFixed(1)} battles each`,
    largeBattles > 0.5,
  );
  report(`${WARS} wars of five: ended`, String(finished), finished === WARS);
  const against: [string, TemplateRequest, string][] = [
    ['realms', { rules: 'tabletop' }, 'nation-1'],
    ...[4, 6, 16].map((places): [string, TemplateRequest, string] => [
      'realms',
      { rules: 'tabletop', nations: 2, places },
      'nation-1',
    ]),
    ['map', { rules: 'ancients' }, 'west'],
    ['dead-march', {}, 'dragonbane'],
  ];
  for (const [template, request, idle] of against) {
    const summary = trials(template, request, idle);
    const beaten = WARS - summary.draws - (summary.wins[idle] ?? 0);
    report(
      `Beats an idle side: ${template} ${request.places ?? ''}`,
      `${beaten} of ${WARS}`,
      beaten >= 0.95 * WARS,
    );
  }
}

// A battle fought by the computer, a long campaign opened, and whole campaigns of each built-in kind.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { servicesOf } from '@main/services';
import { insertCampaign } from '@main/store/campaigns';
import { openDatabase, write } from '@main/store/database';
import { runJobHere } from '@main/workers/jobs';
import { applyAftermath } from '@shared/campaign/aftermath/aftermath';
import { chronicleOf } from '@shared/campaign/chronicle/chronicle';
import { leagueOf } from '@shared/campaign/club/league';
import { newCampaign } from '@shared/campaign/course/founding';
import { battleToFight } from '@shared/campaign/next-battle/next-battle';
import { recordReport } from '@shared/campaign/next-battle/report';
import { problemsInBooks } from '@shared/campaign/record/audit';
import type { Campaign } from '@shared/campaign/record/campaign';
import { onToBattle, playedThrough } from '@shared/campaign/running/autoplay';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { READY_MADE, templateOf, type TemplateRequest } from '@shared/ready-campaigns';
import { report } from './report';

const [LONG, RUNS] = [500, 21];
const WARS = Number(process.env.SANDTABLE_WARS ?? 200);

/** From the quickest. */
async function timesOf(work: (run: number) => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const began = performance.now();
    await work(run);
    times.push(Math.round(performance.now() - began));
  }
  return times.sort((a, b) => a - b);
}

/** Six armies, in which every unit loses a stand in every battle. */
function longClub(): Campaign {
  const armies = BUILT_IN_GAMES.armoury('ancients').lists.slice(0, 6);
  let club = newCampaign(BUILT_IN_GAMES, templateOf(BUILT_IN_GAMES, 'open', { rules: 'ancients', armies }));
  while (club.battles.length < LONG) {
    club = onToBattle(BUILT_IN_GAMES, club);
    const { camps } = battleToFight(BUILT_IN_GAMES, club);
    const units = camps.flatMap((camp) => camp.units).map((unit) => ({ unit, lost: 1, broke: 0 }));
    club = applyAftermath(
      BUILT_IN_GAMES,
      recordReport(BUILT_IN_GAMES, club, { winner: camps[0]?.sides[0] ?? null, turns: 6, units, heroes: [] }),
    );
  }
  return club;
}

const folder = mkdtempSync(join(tmpdir(), 'sandtable-bench-'));
const db = openDatabase(join(folder, 'library.sandtable'));
try {
  const ask = servicesOf(BUILT_IN_GAMES, { db, work: runJobHere });
  for (const { id: template } of READY_MADE) {
    // One battle after another, since armies grow as a war goes on.
    let { item } = await ask('campaign.create', { template });
    const times = await timesOf(async (run) => {
      if (item.finished) ({ item } = await ask('campaign.create', { template }));
      ({ item } = await ask('campaign.resolveBattle', { ...item, run: true, seed: String(run) }));
    });
    const slowest = times.at(-1) ?? 0;
    report(
      `A battle of ${template}, fought and stored`,
      `median ${times[RUNS >> 1]} ms, slowest ${slowest} ms`,
      slowest < 2000,
    );
  }

  const id = write(db, () => insertCampaign(db, longClub()));
  const times = await timesOf(async () => {
    // The copy stands for the crossing to the window.
    const { campaign } = structuredClone(await ask('campaign.open', { id }));
    return leagueOf(campaign);
  });
  const median = times[RUNS >> 1] ?? 0;
  report(`A campaign of ${LONG} battles, opened`, `median ${median} ms`, median < 300);
} finally {
  db.close();
  rmSync(folder, { recursive: true });
}

const KINDS: [string, TemplateRequest][] = [
  ...READY_MADE.map(({ id }): [string, TemplateRequest] => [id, {}]),
  ...BUILT_IN_GAMES.campaignGames.map(({ id }): [string, TemplateRequest] => ['map', { rules: id }]),
  ['open', { length: 5 }],
];
for (const [id, commission] of WARS > 0 ? KINDS : []) {
  const wins = new Map<string, number>();
  let [battles, unsound] = [0, 0];
  for (let war = 0; war < WARS; war++) {
    const seed = `${process.env.SANDTABLE_SEED ?? 'war'} ${war}`;
    const end = playedThrough(
      BUILT_IN_GAMES,
      newCampaign(BUILT_IN_GAMES, templateOf(BUILT_IN_GAMES, id, { ...commission, seed }), { seed }),
    );
    for (const { id: side } of end.sides)
      wins.set(side, (wins.get(side) ?? 0) + Number(end.course.ending?.winner === side));
    battles += end.battles.length;
    unsound += Number(
      problemsInBooks(end).length > 0 || chronicleOf(BUILT_IN_GAMES, end).at(-1)?.kind !== 'epilogue',
    );
  }
  const tally = [...wins].map(([side, won]) => `${side} ${won}`).join(', ');
  report(
    `${WARS} of ${id} ${commission.rules ?? ''}`,
    `${tally}; ${(battles / WARS).toFixed(1)} battles each; ${unsound} unsound`,
    unsound === 0 && [...wins.values()].every((won) => won >= WARS / (2 * wins.size)),
  );
}

// Works on a library until it is killed, and writes a receipt for each thing that the services say is done.
import { appendFileSync, readFileSync, writeSync } from 'node:fs';
import { writeSandfile } from '@main/files/sandfile';
import { servicesOf } from '@main/services';
import { sandfileOf } from '@main/services/exchange';
import { openDatabase } from '@main/store/database';
import { runJobHere } from '@main/workers/jobs';
import { present } from '@shared/core/refusal';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { REAL_TABLE } from '@shared/campaign/real-table';
import { templateOf } from '@shared/ready-campaigns';
import { NO_EDITS } from '@shared/report/edits';
import { setupOf } from '../../../tests/support/general';
import { digestOf, factsIn, type Activity, type Receipt, type Shown } from './receipts';

const [activity, library = '', receipts = ''] = process.argv.slice(2);
const db = openDatabase(library, { upgrade: activity !== 'upgrades' });
const ask = servicesOf(BUILT_IN_GAMES, { db, work: runJobHere });

let onNextNote: (() => void) | null = null;

function note(receipt: Receipt): void {
  onNextNote?.();
  onNextNote = null;
  appendFileSync(receipts, `${JSON.stringify(receipt)}\n`);
}

function shown<Answer extends Shown>(answer: Answer): Answer {
  const facts = factsIn(answer);
  note({ id: answer.item.id, revision: answer.item.revision, facts: facts.length, digest: digestOf(facts) });
  return answer;
}

/** One race turn by turn, as on screen, and one at a stroke. */
async function race(): Promise<number> {
  const teams = ['Red', 'White', 'Blue', 'Green'].map((name) => ({ name, player: 'drilled' as const }));
  const { item, season } = shown(await ask('season.create', { teams, races: 2, stable: true }));
  const { matchId } = await ask('season.beginRace', { ...item, race: present(season.races[0], 'race').id });
  let match = shown(await ask('match.open', { id: matchId }));
  while (!match.item.finished) match = shown(await ask('match.proceed', match.item));
  shown(await ask('season.runRace', shown(await ask('season.open', item)).item));
  return item.id;
}

async function aftermaths(): Promise<void> {
  let open = shown(await ask('campaign.create', { template: 'open' }));
  const camps = open.campaign.sides.map(({ id }): [string] => [id]);
  for (let battle = 1; battle <= 5; battle++) {
    open = shown(await ask('campaign.arrange', { ...open.item, fixture: { camps } }));
    const fielded = present(open.front, 'battle').battle.camps.flatMap(({ units }) => units.slice(0, 2));
    const report = {
      winner: camps[battle % 2]?.[0] ?? null,
      units: fielded.map((unit) => ({ unit, lost: 1 })),
    };
    open = shown(await ask('campaign.reportBattle', { ...open.item, report }));
    open = shown(await ask('campaign.applyAftermath', { ...open.item, battle }));
  }
}

async function war(): Promise<void> {
  const template = templateOf(BUILT_IN_GAMES, 'realms', { rules: REAL_TABLE, nations: 3, places: 12 });
  let open = shown(await ask('campaign.create', { template }));
  while (!open.item.finished) open = shown(await ask('campaign.resolveBattle', { ...open.item, run: true }));
}

/** Each round writes a game, imports it as a new version, and plays that. */
function ownGames(): () => Promise<void> {
  let text = readFileSync('tests/support/games/hedgerows.yaml', 'utf8');
  return async () => {
    let item = await ask('design.create', { name: 'Design', text });
    for (let edit = 0; edit < 3; edit++) {
      const { content } = shown(await ask('design.open', item));
      item = await ask('design.save', { ...item, content: `${content}# ${edit}\n` });
    }
    text = text.replace(/^about: .*/m, `about: ${crypto.randomUUID()}`);
    await ask('game.import', { fileName: 'game.yaml', bytes: Buffer.from(text) });
    shown(await ask('match.open', (await ask('match.play', { scenario: 'hedgerows-mirror' })).item));
  };
}

/** A battle against the enemy general, and then its report, which is rewritten several times. */
async function general(): Promise<void> {
  let open = shown(await ask('general.create', { setup: setupOf() }));
  for (let turn = 0; turn < 3 && !open.view.hasQuit; turn++)
    open = shown(await ask('general.act', { ...open.item, action: { type: 'next' } }));
  const { item } = shown(await ask('general.act', { ...open.item, action: { type: 'end', winner: null } }));
  for (let draft = 1; draft <= 5; draft++) {
    await ask('report.save', { id: item.id, edits: { ...NO_EDITS, title: `${draft}` } });
    note({ report: item.id, draft });
  }
}

/** Each gets ready, and gives one round of its work. */
const ROUNDS: Record<Activity, () => Promise<() => unknown>> = {
  races: async () => race,
  aftermaths: async () => aftermaths,
  async imports() {
    const sandfile = { fileName: 'a.sandfile', bytes: writeSandfile(sandfileOf(db, await race())) };
    const rows = Array.from(
      { length: 200 },
      (_, row) => `Race ${Math.floor(row / 10)},Team ${row % 10},${(row % 10) + 1}`,
    );
    const sheet = { fileName: 'a.csv', bytes: Buffer.from(['Race,Team,Place', ...rows].join('\n')) };
    return async () => {
      const { item } = shown(await ask('season.open', (await ask('exchange.import', sandfile)).item));
      shown(await ask('season.import', { ...sheet, name: `Results ${item.id}` }));
    };
  },
  wars: async () => war,
  'own games': async () => ownGames(),
  generals: async () => general,

  async upgrades() {
    db.close();
    return () => openDatabase(library).close();
  },
};

const round = await ROUNDS[activity as Activity]();
const sayReady = (): void => void writeSync(process.stdout.fd, 'ready\n');
// The first answer is slow, since it loads the rules, and a kill before it would test nothing.
if (activity === 'upgrades') sayReady();
else onNextNote = sayReady;
// Nobody would kill it if its parent had died.
for (const parent = process.ppid; process.ppid === parent;) await round();

import { existsSync, renameSync, rmSync } from 'node:fs';
import { servicesOf } from '@main/services';
import { openDatabase, write } from '@main/store/database';
import { itemsOfKind } from '@main/store/items';
import { insertMatch, loadMatch } from '@main/store/matches';
import { runJobHere } from '@main/workers/jobs';
import { present } from '@shared/core/refusal';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { templateOf } from '@shared/ready-campaigns';
import { draftOf } from '@shared/sandbox/draft';
import { experimentOn } from '@shared/workshop/playtest/design';

const [SEASONS, CAMPAIGNS, MATCHES] = [100, 50, 5000];
const TEMPLATES = ['sea-peoples', 'dead-march', 'map', 'open'];
/** How many different ones are played. The rest are copies, which cost as much to store and to read. */
const PLAYED = { campaigns: 8, ofEachScenario: 2 };

/** Ten times what a keen user keeps. It is made only if the file is not there. */
export async function ensureHoard(file: string): Promise<void> {
  if (existsSync(file)) return;
  const draft = `${file}.draft`;
  rmSync(draft, { force: true });
  const db = openDatabase(draft);
  db.pragma('synchronous = OFF');
  const ask = servicesOf(BUILT_IN_GAMES, { db, work: runJobHere });

  for (let count = 0; count < SEASONS; count++) {
    const games = count % 10 === 5 ? ({ rules: 'gladiators', format: 'league' } as const) : undefined;
    let { item } = await ask('season.create', { stable: count % 2 === 0, games, seed: `${count}` });
    while (!item.finished) ({ item } = await ask('season.runRace', { ...item, seed: `${count}` }));
  }
  const wars: number[] = [];
  for (let count = 0; count < PLAYED.campaigns; count++) {
    let { item } = await ask('campaign.create', {
      template: TEMPLATES[count % TEMPLATES.length],
      seed: `${count}`,
    });
    for (let battle = 0; battle < 6 && !item.finished; battle++)
      ({ item } = await ask('campaign.resolveBattle', { ...item, run: true, seed: `${count}` }));
    wars.push(item.id);
  }
  for (let count = wars.length; count < CAMPAIGNS; count++)
    await ask('library.duplicate', { id: present(wars[count % wars.length], 'campaign') });

  for (const scenario of BUILT_IN_GAMES.scenarios) {
    const { armoury } = present(
      BUILT_IN_GAMES.ruleSets.find(({ id }) => id === scenario.rules),
      'rule set',
    );
    const { name, rules } = scenario;
    await ask('house.create', { name, content: { rules, options: {} } });
    await ask('experiment.create', { name, content: experimentOn(BUILT_IN_GAMES, scenario) });
    if (!armoury) continue;
    await ask('scenario.create', { name, content: draftOf(BUILT_IN_GAMES, scenario) });
    await ask('army.create', { rules, list: armoury.lists[0]?.side.id });
  }
  await ask('plan.create', { name: 'Plan', content: templateOf(BUILT_IN_GAMES, 'dead-march') });
  await ask('roster.import', {
    fileName: 'Roster.csv',
    bytes: Buffer.from('Unit,Models,Points\nPikemen,20,120\n'),
  });

  const played = [];
  for (let seed = 0; seed < PLAYED.ofEachScenario; seed++)
    for (const { id } of BUILT_IN_GAMES.scenarios)
      played.push((await ask('match.play', { scenario: id, seed: `${seed}` })).item);
  const originals = played.map(({ id, name }) => ({ name, match: loadMatch(db, id) }));
  write(db, () => {
    for (let count = itemsOfKind(db, 'match').length; count < MATCHES; count++) {
      const { name, match } = present(originals[count % originals.length], 'match');
      insertMatch(db, name, match);
    }
  });
  await ask('settings.change', { pace: 'instant', teaching: false });
  db.close();
  renameSync(draft, file);
}

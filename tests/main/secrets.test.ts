import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { saveAs } from '@main/services/files';
import { printedPage } from '@main/services/printing';
import { loadCampaign } from '@main/store/campaigns';
import { chronicleOf } from '@shared/campaign/chronicle/chronicle';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { scenarioBriefing } from '@shared/report/print/briefing';
import { DEAD, forceNamed, MEN } from '../support/campaigns';
import { commandLine, library, scratchFolder } from '../support/library';

const AMBUSH = BUILT_IN_GAMES.scenario('ambush-on-the-road');
const [PATROL, FOES] = AMBUSH.setup.armies;
const hiddenSides = ({ start }) => [
  ...new Set(start.units.filter(({ status }) => status === 'hidden').map(({ side }) => side)),
];

describe('a Firefight', () => {
  test('has a briefing that maps only its reader’s men', () => {
    const mapped = (reader) => {
      const drawn = JSON.stringify(scenarioBriefing(BUILT_IN_GAMES, AMBUSH, reader).draw());
      return [PATROL, FOES].map(
        ({ units }) => units.filter(({ name }) => drawn.includes(`"${name}"`)).length,
      );
    };
    expect(mapped(null)).toEqual([0, 0]);
    expect(mapped(PATROL.side.id)).toEqual([PATROL.units.length, 0]);
    expect(mapped(FOES.side.id)).toEqual([0, FOES.units.length]);
  });

  test('keeps the enemy hidden from someone who gives his side to the computer, in a copy too', async () => {
    const { ask, db } = library();
    const begun = await ask('match.create', { scenario: AMBUSH.id });
    const seat = (match, player) =>
      ask('match.seat', { ...match.item, seats: { [PATROL.side.id]: { player } } });
    const handed = await seat(await seat(begun, 'drilled'), 'veteran');
    const file = join(scratchFolder(), 'ambush.sandfile');
    await saveAs({ db }, { of: handed.item, product: 'whole', paper: 'A4', options: {} }, file);
    const copy = await ask('exchange.import', { fileName: 'ambush.sandfile', bytes: readFileSync(file) });
    const { source } = await ask('report.open', handed.item);
    for (const seen of [handed, source.match, await ask('match.open', copy.item)])
      expect(hiddenSides(seen)).toEqual([FOES.side.id]);
    expect(hiddenSides(await ask('match.proceed', { ...handed.item, toTheEnd: true }))).toEqual([]);
  });

  test('between two people has a report with neither’s men, and one between computers has all', async () => {
    const { ask } = library();
    const reportOf = async (player) => {
      const seats = { [PATROL.side.id]: { player }, [FOES.side.id]: { player } };
      const { item } = await ask('match.create', { scenario: AMBUSH.id, seats });
      return (await ask('report.open', item)).source.match;
    };
    expect(hiddenSides(await reportOf('human'))).toEqual([PATROL.side.id, FOES.side.id]);
    expect(hiddenSides(await reportOf('drilled'))).toEqual([]);
  });
});

describe('a map', () => {
  /** Each side has a unit with a secret name far from the front, and the main hosts have met. */
  async function war(commanders) {
    const lib = library();
    let open = await lib.ask('campaign.create', {
      template: 'dead-march',
      name: 'War',
      seed: 'war',
      commanders,
    });
    const send = async (name, input) =>
      (open = await lib.ask(`campaign.${name}`, { ...open.item, ...input }));
    const stored = () => loadCampaign(lib.db, open.item.id);
    const rulings = stored().template.powers.map(({ side, levies }) => ({
      type: 'enlist',
      side: side.id,
      units: [{ ...levies[0], id: `spare-${side.id}`, name: `Secret of ${side.id}` }],
    }));
    await send('umpire', { rulings });
    const meet = async () => {
      for (const { id, side } of ['Baron', 'Liche’s'].map((name) => forceNamed(stored(), name)))
        await send('command', {
          side,
          commands: [{ type: 'order', force: id, order: { kind: 'march', to: 'madison-hill' } }],
        });
      await send('endTurn', { side: MEN });
      return send('endTurn', { side: DEAD });
    };
    const print = (product, side) =>
      printedPage(lib.db, { of: open.item, product, paper: 'A4', options: {}, side });
    return { ...lib, open, send, meet, print };
  }
  const secretsIn = (it) => [MEN, DEAD].filter((side) => JSON.stringify(it).includes(`Secret of ${side}`));
  const TWO = { [MEN]: 'human', [DEAD]: 'human' };

  test('shows each of two people his own secrets at his orders, and neither’s at a battle', async () => {
    const { open, send, meet } = await war(TWO);
    expect(secretsIn(open)).toEqual([MEN]);
    const met = await meet();
    expect([met.viewer, secretsIn(met), met.campaign.treasury]).toEqual([null, [], []]);
    expect(new Set(met.campaign.forces.map(({ place }) => place))).toEqual(new Set(['madison-hill']));
    expect(
      chronicleOf(BUILT_IN_GAMES, met.campaign)
        .flatMap(({ paragraphs }) => paragraphs)
        .join(),
    ).not.toContain('marched');
    expect(secretsIn(await send('reportBattle', { report: { winner: MEN } }))).toEqual([]);
  });

  test('prints, reports and lists nobody’s secrets for two people, unless a side asks for its own', async () => {
    const { ask, open, meet, print, file } = await war(TWO);
    const run = commandLine(file);
    expect(secretsIn(await ask('report.open', open.item))).toEqual([]);
    expect(secretsIn(await print('cards'))).toEqual([]);
    await meet();
    for (const page of ['roster-sheet', 'briefing']) expect(secretsIn(await print(page))).toEqual([]);
    expect(secretsIn(await print('roster-sheet', DEAD))).toEqual([DEAD]);
    for (const command of ['show', 'chronicle']) {
      expect(secretsIn(await run('campaign', command, 'War', '--json'))).toEqual([]);
      expect(secretsIn(await run('campaign', command, 'War', '--umpire'))).toEqual([MEN, DEAD]);
    }
  });

  test('keeps its fog from one person who gives his side to the computer, or asks for the enemy’s cards', async () => {
    const { send, print } = await war({ [MEN]: 'human' });
    await expect(print('cards', DEAD)).rejects.toThrow('that a person plays');
    const handed = await send('umpire', {
      rulings: [{ type: 'side', id: MEN, set: { commander: 'drilled' } }],
    });
    expect([handed.viewer, secretsIn(handed)]).toEqual([MEN, [MEN]]);
  });
});

import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { zoneNamed, zonesOf } from '@shared/general/ground';
import { undone } from '@shared/general/mind/actions';
import { adviceFor, yesOrNo } from '@shared/general/mind/advice';
import { MISSION_IDS } from '@shared/general/missions';
import { guessPeriod } from '@shared/general/periods';
import { faultsOf, unitsOf } from '@shared/general/record/state';
import { listOfText } from '@shared/general/setup';
import { lineInWords, linesOf, pagesOf } from '@shared/general/shown/pages';
import { standsOf } from '@shared/general/shown/picture';
import { revelationOf } from '@shared/general/shown/revelation';
import { overlap } from '@shared/scene/shapes';
import { LISTS, playersTurn, setupOf, tableOf } from '../../support/general';

const QUIET = { rate: 'never', approach: [], fight: [], always: [] };
const OPEN = { columns: 3, rows: 3, terrain: Array(9).fill('open') };
const SEEDS = Array.from({ length: 40 }, (_, at) => `seed ${at}`);
const NEXT = { type: 'next' };

/** The first of the seeds that gives such a general. */
function tableWhere(holds, given = {}) {
  return SEEDS.map((seed) => tableOf({ surprises: QUIET, ...given, seed })).find(({ state }) =>
    holds(state.deployment),
  );
}

function lose(table, army, share) {
  for (const { id, strength } of unitsOf(table.state, army))
    table.act({ type: 'mark', unit: id, lost: Math.ceil(share * strength) });
}

/** One of his units in B2 with yours, on open ground unless it is given. */
function duel(his, yours, more = {}) {
  const table = tableOf({
    lists: [his, yours],
    ground: OPEN,
    surprises: QUIET,
    character: 'cunning',
    ...more,
  });
  for (const { id } of table.view.units) table.act({ type: 'mark', unit: id, zone: 'B2' });
  return table;
}

describe('setting up', () => {
  test.each(Object.entries(LISTS))('the period of %s lists is guessed', (period, lists) => {
    expect(guessPeriod(lists.flatMap(listOfText).map(({ name }) => name))).toBe(period);
  });

  test('units of one name are told apart, and one with no strength is not lost to one tap', () => {
    expect(setupOf({ lists: ['Lancers\n9 Lancers\nLancers 2\nGeneral Foy', 'Guns'] }).enemy).toEqual([
      { name: 'Lancers', kind: 'horse', strength: 4 },
      { name: 'Lancers 3', kind: 'horse', strength: 9 },
      { name: 'Lancers 2', kind: 'horse', strength: 4 },
      { name: 'General Foy', kind: 'leader', strength: 1 },
    ]);
  });

  test('a zone is named by its square, or from where the player sits', () => {
    const named = ['b2', 'Near left', 'far-right', 'center', 'left', 'middle right'].map((it) =>
      zoneNamed(OPEN, it),
    );
    expect(named).toEqual(['B2', 'A1', 'C3', 'B2', 'A2', 'C2']);
    for (const name of ['D1', 'A4', '', 'yonder'])
      expect(() => zoneNamed(OPEN, name)).toThrow('from A1, at your near left, to C3');
  });

  test('his plan suits the mission and the forces, and varies with the seed', () => {
    const plans = (given) => new Set(SEEDS.map((seed) => tableOf({ ...given, seed }).state.plan.kind));
    expect(plans({ mission: 'defend' })).toEqual(new Set(['hold']));
    expect(plans({ mission: 'breakthrough' })).toEqual(new Set(['race']));
    expect(plans({ mission: 'attack' })).toEqual(new Set(['centre', 'envelop', 'refuse']));
    const [archers, spears] = ['Horse Archers\n'.repeat(6), 'Spearmen\n'.repeat(6)];
    expect(plans({ lists: [archers, spears], ground: OPEN, character: 'wary' })).toEqual(
      new Set(['skirmish']),
    );
    expect(plans({ lists: [spears, archers] })).not.toContain('skirmish');
  });
});

test('in any battle he orders every unit in plain words, asks little, and gives nothing away', async () => {
  const names = Object.values(LISTS).flatMap((lists) => lists.join('\n').split('\n'));
  const list = fc
    .uniqueArray(fc.constantFrom(...names), { minLength: 1, maxLength: 12, size: 'max' })
    .map((it) => it.join('\n'));
  const side = fc.integer({ min: 2, max: 5 });
  const terms = fc.record({
    lists: fc.tuple(list, list),
    mission: fc.constantFrom(...MISSION_IDS),
    size: fc.tuple(side, side),
    crossing: fc.constantFrom(1, 2, 3),
    seed: fc.string(),
  });
  const property = fc.property(terms, (given) => {
    const table = tableOf({ ...given });
    for (let turn = 1; turn <= 10; turn++) {
      const view = table.act(NEXT);
      const standing = [...view.units.filter(({ army, zone }) => army === 'enemy' && zone), ...view.blinds];
      expect(view.orders.map(({ unit }) => unit)).toEqual(
        expect.arrayContaining(standing.map(({ id }) => id)),
      );
      const words = linesOf(view).map(lineInWords).join('\n');
      expect(words).not.toMatch(/undefined|null|NaN|[{}"]|\binch|\bd6\b| {2}|\.\.|: \./);
      for (const zone of words.match(/\b[A-Z]\d\b/g) ?? []) expect(zonesOf(view.ground)).toContain(zone);

      expect(view.questions.length).toBeLessThanOrEqual(3);
      view.questions.forEach((_, question) => {
        const { yes, no } = table.state.orders.find(({ fork }) => fork?.question === question).fork;
        expect([yes.order, yes.target]).not.toEqual([no.order, no.target]);
      });

      const { units, ...rest } = view;
      for (const hidden of units.filter(({ status }) => status === 'unseen')) {
        expect(hidden.zone).toBeNull();
        expect(JSON.stringify(rest)).not.toContain(`"${hidden.id}"`);
        expect(words).not.toMatch(new RegExp(`(his|^) ?${hidden.name}\\b(?! \\d)`, 'm'));
      }
      const rooms = standsOf(view).map(({ room }) => room);
      expect(
        rooms.every((room, at) => rooms.slice(at + 1).every((other) => overlap(room, other) < 1e-6)),
      ).toBe(true);
      for (const action of playersTurn(view, given.seed)) table.act(action);
    }
    expect(faultsOf(table.battle)).toEqual([]);
    expect(revelationOf(table.battle).lines.join()).not.toMatch(/undefined|: \./);
  });
  await fc.assert(property, { seed: 23, numRuns: 50 });
});

test('the same seed gives the same general, and an undo does not change his mind', () => {
  const [one, other] = [tableOf(), tableOf()];
  for (let turn = 0; turn < 4; turn++) for (const table of [one, other]) table.act(NEXT);
  Object.assign(other.battle, undone(other.battle));
  other.act(NEXT);
  expect(other.battle.entries).toEqual(one.battle.entries);
  expect([one.battle.retaken, other.battle.retaken]).toEqual([0, 1]);
  expect(tableOf({ seed: 'two', ground: one.view.ground }).battle.entries[0]).not.toEqual(
    one.battle.entries[0],
  );
});

describe('what he hides', () => {
  test('a blind and a dummy look alike until a unit of yours comes to them', () => {
    const table = tableOf({ character: 'cunning' });
    const blinds = table.state.pieces.filter(({ status }) => status === 'blind');
    expect(table.view.blinds).toEqual(
      blinds.map(({ id, zone }, at) => ({ id, zone, name: `Blind ${at + 1}` })),
    );
    const [real, dummy] = [blinds.find(({ hides }) => hides), blinds.find(({ hides }) => !hides)];
    expect(table.act({ type: 'spot', blind: dummy.id }).notes).toEqual([
      expect.stringContaining('was a dummy'),
    ]);
    const { units, notes } = table.act({ type: 'mark', unit: 'mine-1', zone: real.zone });
    const met = units.find(({ id }) => id === real.hides);
    expect(met).toMatchObject({ status: 'seen', zone: real.zone });
    expect(notes.join()).toContain(`Put his ${met.name} in its place`);
  });

  test('a flank march comes on in its turn, on its own edge', () => {
    const table = tableWhere(({ arrivals }) => arrivals[0]?.by === 'left');
    const [{ unit, turn }] = table.state.deployment.arrivals;
    const marcher = (view) => view.units.find(({ id }) => id === unit);
    for (let before = 1; before < turn; before++) expect(marcher(table.act(NEXT)).status).toBe('unseen');
    const { news, orders } = table.act(NEXT);
    expect(news.join()).toContain('on the left edge');
    expect(orders.find((order) => order.unit === unit).from).toMatch(/^A[12]$/);
  });
});

describe('he reacts', () => {
  test('to losses, with his reserve and then with another plan', () => {
    const table = tableWhere(({ arrivals }) => arrivals.some(({ by }) => by === 'reserve'), {
      character: 'cunning',
      lists: LISTS.ancient,
    });
    const first = table.state.plan.kind;
    expect(table.act(NEXT).news).toEqual([]);
    lose(table, 'enemy', 0.2);
    expect(table.act(NEXT).news.join()).toContain('He commits his reserve');
    expect(table.act(NEXT).news.join()).toContain('changes his plan');
    expect(table.state.plan.kind).not.toBe(first);
    expect(revelationOf(table.battle)).toMatchObject({
      plan: first,
      lines: expect.arrayContaining([expect.stringContaining('In turn 3 he changed')]),
    });
  });

  test('to lost ground, by going to take it back', () => {
    const table = tableOf({
      lists: ['Spearmen\nHoplites', 'Legion'],
      mission: 'defend',
      ground: OPEN,
      surprises: QUIET,
    });
    table.act(NEXT);
    for (const unit of ['enemy-1', 'enemy-2']) table.act({ type: 'mark', unit, zone: 'A3' });
    table.act({ type: 'mark', unit: 'mine-1', zone: 'B3' });
    const { news, orders } = table.act(NEXT);
    expect(news).toEqual(['He has lost the open ground at B3, and means to have it back.']);
    expect(orders.map(({ aim }) => aim)).toEqual(['B3', 'B3']);
  });

  test.each([
    ['wary', 0.45, 0, true],
    ['bold', 0.45, 0, false],
    ['wary', 0.45, 0.7, false],
    ['bold', 0.85, 0.9, true],
  ])('%s, having lost %d to your %d, by quitting: %s', (character, his, yours, quits) => {
    const table = tableOf({ character, lists: ['20 Foot\n'.repeat(4), '20 Foot\n'.repeat(4)] });
    lose(table, 'enemy', his);
    lose(table, 'mine', yours);
    const { hasQuit, orders } = table.act(NEXT);
    expect([hasQuit, orders.every(({ order }) => order === 'withdraw')]).toEqual([quits, quits]);
  });
});

describe('orders', () => {
  test('lancers charge the guns if they are alone, and the answer settles it', () => {
    const table = duel('Lancers', 'Guns\nFusiliers');
    const { orders, questions } = table.act(NEXT);
    expect(orders[0].words).toBe(
      'charge your Guns if no other unit of yours is within a move of them. Otherwise work round behind them',
    );
    expect(questions).toEqual([
      { words: 'Is another of your units within one move of your Guns?', answer: null },
    ]);
    expect(table.act({ type: 'answer', question: 0, yes: false }).orders[0]).toMatchObject({
      order: 'charge',
      target: 'mine-1',
    });
    expect(() => table.act({ type: 'answer', question: 1, yes: true })).toThrow('has not asked');
  });

  test('horse keep out of a wood, rifles do not rush a tank, and an anti-tank gun picks it out', () => {
    const wood = { ...OPEN, terrain: OPEN.terrain.with(4, 'wood') };
    expect(duel('Knights', 'Spearmen', { ground: wood }).act(NEXT).orders[0].order).toBe('hold');
    expect(duel('Rifle Platoon', 'Sherman').act(NEXT).orders[0].words).toContain('cover');
    const targets = duel('PaK 40\nMG42', 'A Section\nSherman')
      .act(NEXT)
      .orders.map(({ target }) => target);
    expect(targets).toEqual(['mine-2', 'mine-1']);
  });

  test('foot who may have no muskets are not told to fire, and horse do not wait outside a wood for ever', () => {
    const orders = duel('Left Horn\nGuards', 'Fusiliers').act(NEXT).orders;
    expect(orders.map(({ order }) => order)).toEqual(['charge', 'shoot']);
    const table = duel('Knights', 'Spearmen\nArchers', {
      ground: { ...OPEN, terrain: OPEN.terrain.with(4, 'wood') },
    });
    table.act({ type: 'mark', unit: 'mine-2', zone: 'A1' });
    expect([table.act(NEXT), table.act(NEXT)].map((view) => view.orders[0].aim)).toEqual([null, 'A1']);
  });

  test('asked what a unit does now, he keeps to its order until things change', () => {
    const table = duel('Hoplites', 'Archers\nSpearmen');
    const [{ words }] = table.act(NEXT).orders;
    expect(adviceFor(table.state, 'enemy-1', 'now')).toBe(`Hoplites: ${words}.`);
    expect(words).toContain('your Archers');
    table.act({ type: 'mark', unit: 'mine-1', gone: 'fled' });
    expect(adviceFor(table.state, 'enemy-1', 'now')).toContain('your Spearmen');
    expect(adviceFor(duel('Slingers', 'Knights').state, 'enemy-1', 'charged')).toContain('evade');
  });

  test('officers sometimes disobey, and a steady one never does', () => {
    const wilful = SEEDS.slice(0, 12).flatMap((seed) => {
      const table = tableOf({ seed });
      for (let turn = 0; turn < 8; turn++) table.act(NEXT);
      const { turns, deployment } = table.state;
      return turns.flatMap(({ orders }) =>
        orders.flatMap(({ disobeyedBy }) => deployment.officers.filter(({ name }) => name === disobeyedBy)),
      );
    });
    expect(wilful.length).toBeGreaterThan(3);
    expect(wilful.length).toBeLessThan(40);
    expect(wilful.map(({ character }) => character)).not.toContain('steady');
  });

  test('a surprise comes from the player’s own table, once, and can halt a unit', () => {
    const table = duel('Hoplites', 'Archers', {
      surprises: { ...QUIET, rate: 'often', always: ['{halted} see an eagle over {yours}.'] },
    });
    const surprised = Array.from({ length: 8 }, () => table.act(NEXT)).filter(
      ({ surprises }) => surprises.length > 0,
    );
    expect(surprised).toMatchObject([
      { surprises: ['His Hoplites see an eagle over your Archers.'], orders: [{ order: 'hold' }] },
    ]);
    expect(() => setupOf({ surprises: { ...QUIET, fight: ['{dragon} lands.'] } })).toThrow(
      '"{dragon} lands." can have only {his}',
    );
  });

  test('an answer never moves an order to another page', () => {
    for (const seed of SEEDS.slice(0, 10)) {
      const table = tableOf({ seed, lists: LISTS.ancient });
      const paging = (view) => pagesOf(view).map((page) => page.flatMap(({ units = [] }) => units));
      for (let turn = 0; turn < 8; turn++) {
        const view = table.act(NEXT);
        for (const action of playersTurn(view, seed)) {
          const after = table.act(action);
          if (action.type === 'answer') expect(paging(after)).toEqual(paging(view));
        }
      }
    }
  });
});

test('a yes is as likely as it was said to be', () => {
  const { state } = tableOf();
  const answers = Array.from(
    { length: 1000 },
    (_, at) => yesOrNo({ ...state, seed: String(at) }, '', 70).answer,
  );
  expect(answers.filter((answer) => answer.startsWith('Yes')).length / 1000).toBeCloseTo(0.7, 1);
});

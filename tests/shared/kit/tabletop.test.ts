import { describe, expect, test } from 'vitest';
import { startingState } from '@shared/core/match/loop';
import { checked } from '@shared/core/schemas';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { paragraphIn } from '@shared/kit/rulebook';
import { unitOf } from '@shared/kit/forces';
import { headcountOf } from '@shared/scene/table/piece';

/** What the battle screen relies on, in every rule set that is fought on a table. */
describe.each(BUILT_IN_GAMES.ruleSets.filter(({ tabletop }) => tabletop))(
  'the tabletop of $name',
  (rules) => {
    const { tabletop } = rules;
    const start = startingState(rules, rules.scenarios[0]);
    const [piece] = tabletop.pieces(start).toSorted((a, b) => headcountOf(b) - headcountOf(a));
    const unit = piece.id;
    /** A single man cannot be weakened. */
    const strength = Math.min(2, tabletop.strength(start, unit).most);

    function edited(state, edit) {
      const decision = rules.edit(state, checked(rules.schemas.edit, edit, 'The edit'));
      expect(decision.refusal).toBeUndefined();
      expect(
        decision.events
          .map((event, index) =>
            rules.narrate(event, decision.events.slice(0, index).reduce(rules.evolve, state)),
          )
          .some(Boolean),
      ).toBe(true);
      return decision.events.reduce(rules.evolve, state);
    }
    const pieceIn = (state, id = unit) => tabletop.pieces(state).find((it) => it.id === id);

    test('has every unit on the table in exactly one piece', () => {
      const shown = tabletop.pieces(start).flatMap(({ id, attached }) => [id, ...attached]);
      const present = start.units.filter(({ status }) => status === 'fighting' || status === 'attached');
      expect(shown.toSorted()).toEqual(present.map(({ id }) => id).toSorted());
    });

    test('moves several units as one ruling, one into the ground that another leaves, or else none', () => {
      const army = tabletop.pieces(start).filter(({ livery }) => livery.colour === piece.livery.colour);
      const [a, b] = [piece, army.find(({ id }) => id !== unit)];
      const place = ({ id }, { x, y }) => ({
        type: 'placeUnit',
        unit: id,
        to: { x, y, facing: piece.facing },
      });
      const [first, second, third] = [0, 1, 2].map((step) => ({
        x: start.table.width / 2 + 8 * step,
        y: start.table.depth / 2,
      }));
      const bare = {
        ...start,
        table: { ...start.table, terrain: [] },
        units: start.units.filter(({ side }) => side === unitOf(start, unit).side),
      };
      const lined = edited(bare, { type: 'editGroup', edits: [place(a, first), place(b, second)] });
      const shifted = edited(lined, { type: 'editGroup', edits: [place(a, second), place(b, third)] });
      expect([pieceIn(shifted, a.id), pieceIn(shifted, b.id)]).toMatchObject([second, third]);
      expect(
        rules.edit(lined, { type: 'editGroup', edits: [place(a, third), place(b, third)] }),
      ).toHaveProperty('refusal');
    });

    test('explains every word on a card by a paragraph of its rulebook', () => {
      const cited = start.units.flatMap(({ id }) => {
        const { kind, stats, states, traits } = tabletop.card(start, id);
        return [kind, ...stats, ...states, ...traits].map(({ rule }) => rule);
      });
      const all = [
        ...cited,
        ...Object.values(tabletop.paragraphs),
        ...tabletop.conditions(start, unit).map(({ rule }) => rule),
      ];
      expect(all.filter((rule) => !paragraphIn(rules.rulebook, rule))).toEqual([]);
    });

    test('lets the umpire weaken a unit, take it off, and put it back elsewhere', () => {
      const weakened = edited(start, { type: 'setStrength', unit, strength });
      expect(tabletop.strength(weakened, unit).left).toBe(strength);
      if (strength > 1) expect(pieceIn(weakened)).not.toEqual(piece);
      const removed = edited(weakened, { type: 'removeUnit', unit });
      expect(pieceIn(removed)).toBeUndefined();
      const to = { x: start.table.width / 2, y: start.table.depth / 2 - 4, facing: 90 };
      expect(pieceIn(edited(removed, { type: 'placeUnit', unit, to }))).toMatchObject(to);
    });

    test('lets him give and take away each condition that it lists', () => {
      const conditions = tabletop.conditions(start, unit);
      expect(conditions.length).toBeGreaterThan(0);
      for (const { id: condition } of conditions) {
        const holds = (state) => tabletop.conditions(state, unit).find(({ id }) => id === condition).on;
        const marked = edited(start, { type: 'setCondition', unit, condition, on: true });
        expect([holds(start), holds(marked)]).toEqual([false, true]);
        expect(holds(edited(marked, { type: 'setCondition', unit, condition, on: false }))).toBe(false);
      }
      expect(
        rules.edit(start, { type: 'setCondition', unit, condition: 'tipsy', on: true }).refusal.message,
      ).toContain('tipsy');
    });

    test('changes nothing but the name when a unit’s own entry comes back renamed', () => {
      const weakened = edited(start, { type: 'setStrength', unit, strength });
      const entry = { ...rules.armoury.spellOut(tabletop.entry(weakened, unit)), name: 'The Renamed' };
      const renamed = edited(weakened, { type: 'changeUnit', unit, entry });
      expect(pieceIn(renamed)).toEqual({ ...pieceIn(weakened), name: 'The Renamed' });
      expect(tabletop.strength(renamed, unit)).toEqual(tabletop.strength(weakened, unit));
    });

    test('lets him add a unit of any type to either army', () => {
      const { id: side } = start.camps[1].side;
      for (const troop of rules.armoury.troops) {
        const added = edited(start, { type: 'addUnit', side, entry: { ...troop, id: 'newcomer' } });
        expect(unitOf(added, 'newcomer')).toMatchObject({ side, status: 'fighting' });
      }
    });
  },
);

import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/core/dice/dice';
import { positionOf } from '@shared/core/dice/seeded';
import { isOver, playComputers, startingState } from '@shared/core/match/loop';
import { openMatch } from '@shared/core/match/record';
import { viewMatch } from '@shared/core/match/view';
import { resolveOptions } from '@shared/core/options';
import { battlePlanSchema } from '@shared/core/rules/battle-plan';
import { evolveAll, playOut, viewOf } from '@shared/core/rules/play';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { pairingOf } from '@shared/games/firefight/tactics/shot-chances';
import { ESTIMATES as GENERALS } from '@shared/games/generals/tactics/estimates';
import { ESTIMATES as HILL } from '@shared/games/madison-hill/tactics/evaluation';
import { ESTIMATES as RAYGUN } from '@shared/games/raygun/tactics/estimates';
import { levelsThatDiffer } from '@shared/kit/arena/fighters';
import { playerAt } from '@shared/players/levels';
import { patch } from '@shared/space/outlines';
import { heightAt } from '@shared/space/terrain';
import { begin } from '../../support/matches';

function battle(id, change = (setup) => setup, options = undefined) {
  const scenario = BUILT_IN_GAMES.scenario(id);
  const rules = BUILT_IN_GAMES.ruleSet(scenario.rules);
  const start = startingState(rules, { setup: change(scenario.setup), options: options ?? scenario.options });
  return { rules, scenario, start };
}

function planFor({ rules, start }, side, seed, temperament = undefined, isSimple = false) {
  const view = viewOf(rules, start, side);
  return rules.tactics.commander.review(view, side, undefined, { temperament, isSimple }, seededDice(seed));
}

const SEEDS = Array.from({ length: 30 }, (_, seed) => `${seed}`);
const kindsOf = (...given) =>
  new Set(SEEDS.map((seed) => planFor(given[0], given[1], seed, ...given.slice(2)).kind));
const withHill = (setup) => ({
  ...setup,
  table: { ...setup.table, terrain: [{ kind: 'hill', name: 'The knoll', outline: patch(24, 25, 18, 8) }] },
});

/** The south army keeps to a plan of one kind against a north that does as it is told. */
function played(field, kind, north) {
  const first = SEEDS.map((seed) => planFor(field, 'south', seed)).find((plan) => plan.kind === kind);
  const [plans, states] = [[], []];
  const south = (rules, view, side, dice, notebook) => {
    notebook.plan ??= first;
    const action = playerAt('drilled')(rules, view, side, dice, notebook);
    if (notebook.plan.turn !== plans.at(-1)?.turn)
      [plans[plans.length], states[states.length]] = [notebook.plan, view];
    return action;
  };
  playOut(field.rules, field.start, positionOf('evening'), (side) => (side === 'south' ? south : north));
  return { plans, states };
}

const advancing = (rules, view, side, dice) => rules.habits.headlong.choose(view, side, dice);
const standing = (rules, view, side, dice) => {
  const action = rules.drilled(view, side, dice);
  return action.type === 'move' ? { type: 'endPhase', side } : action;
};

describe('picking a plan', () => {
  test('one scenario goes differently from one evening to the next', () => {
    expect(kindsOf(battle('sea-peoples-v-trojans'), 'trojans').size).toBeGreaterThanOrEqual(3);
  });

  test('a hill is held only where there is one', () => {
    expect(kindsOf(battle('ancients-mirror'), 'south', 'wary')).not.toContain('hold');
    expect(kindsOf(battle('ancients-mirror', withHill), 'south', 'wary')).toContain('hold');
  });

  test('the terms come first, for a recruit too', () => {
    const gates = battle('the-persian-gates');
    for (const isSimple of [true, false]) {
      expect([...kindsOf(gates, 'macedonians', undefined, isSimple)]).toEqual(['race']);
      expect([...kindsOf(gates, 'persians', undefined, isSimple)]).toEqual(['hold']);
      expect(kindsOf(battle('hold-the-oasis'), 'brutes', 'wary', isSimple)).not.toContain('hold');
    }
  });

  test('a wary commander deploys with a reserve, and a bold one does not', () => {
    const field = battle('ancients-mirror');
    const heldBack = (temperament) => {
      const { rules, start } = field;
      const plan = planFor(field, 'south', '1', temperament);
      const order = rules.tactics.commander.drawUp(start, 'south', plan);
      const { units } = order ? evolveAll(rules, start, rules.decide(start, order).events) : start;
      const reserve = plan.tasks.filter(({ role }) => role === 'reserve').map(({ unit }) => unit);
      return units.filter(({ id, y }) => reserve.includes(id) && y > 31).length;
    };
    expect([heldBack('wary'), heldBack('bold')]).toEqual([1, 0]);
  });
});

describe('carrying it out', () => {
  test('he holds the hill, and counter-attacks when the enemy has come', () => {
    const { plans, states } = played(battle('ancients-mirror', withHill), 'hold', advancing);
    expect(plans[1].sketch.text).toMatch(/^Hold the knoll, and counter-attack, since /);
    const onTheHill = states[2].units.filter(
      (unit) => unit.side === 'south' && heightAt(states[2].table, unit) > 0,
    );
    expect(onTheHill.length).toBeGreaterThanOrEqual(3);
    expect(plans.map(({ news }) => news)).toContain('Now the counter-attack.');
  });

  test('he gives up waiting for an enemy who does not come', () => {
    const { plans } = played(battle('ancients-mirror', withHill), 'hold', standing);
    const changed = plans.find(({ failed }) => failed.length > 0);
    expect(changed).toMatchObject({
      turn: 5,
      failed: ['hold'],
      news: expect.stringMatching(/^They will not come/),
    });
  });

  test('a refused wing is still well behind the other as the armies close', () => {
    const { plans, states } = played(battle('ancients-mirror'), 'refuse', standing);
    const depthOf = (wanted) =>
      plans[3].tasks
        .filter(({ role }) => role === wanted)
        .map(({ unit }) => states[3].units.find(({ id }) => id === unit).y);
    expect(Math.min(...depthOf('refused')) - Math.min(...depthOf('strike'))).toBeGreaterThan(4);
  });
});

describe.each(['cunaxa', 'pilgrims-road', 'tank-in-the-ruins', 'ambush-on-the-road', 'ridge-and-farm'])(
  '%s',
  (id) => {
    test(
      'plans are stored, kept secret until the end, and then drawn on the table',
      { timeout: 60_000 },
      () => {
        const { rules, scenario, start } = battle(id);
        const half = playComputers(
          begin(rules, { otherwise: 'drilled' }, scenario),
          playerAt,
          ({ state }) => state.turn > 1,
        );
        expect(isOver(half)).toBe(false);
        expect(JSON.stringify(viewMatch(half))).not.toMatch(/"(plan|sketch|outset)"/);

        // A match that is put away and opened again goes on as it would have.
        const whole = playComputers(openMatch(rules, JSON.parse(JSON.stringify(half.record))), playerAt);
        expect(whole.state).toEqual(
          playOut(rules, start, positionOf(whole.record.seed), () => playerAt('drilled')),
        );
        for (const { remarks } of whole.line)
          if (remarks?.plan) expect(battlePlanSchema.parse(remarks.plan)).toEqual(remarks.plan);

        const sketches = viewMatch(whole).line.filter(({ remarks }) => remarks?.sketch);
        expect(new Set(sketches.map(({ remarks }) => remarks.side)).size).toBe(2);
        const points = sketches.flatMap(({ remarks }) => remarks.sketch.marks.flatMap((mark) => mark.points));
        const { width, depth } = start.table;
        expect(points.filter(({ x, y }) => !(x >= 0 && x <= width && y >= 0 && y <= depth))).toEqual([]);
      },
    );
  },
);

describe('the estimates are the real attacks, house rules included', () => {
  const ruled = (id, test, effect, amount) => {
    const addedRules = [{ id: 'own', name: 'Own', test, troops: 'any', state: 'any', effect, amount }];
    const { start } = battle(id, undefined, test ? { addedRules } : {});
    return { start, named: (name, at) => start.units.filter((unit) => unit.name.includes(name))[at] };
  };

  test('Generals: seven dice that hit on 4, against a save of 4', () => {
    const blows = (...rule) => {
      const { start, named } = ruled('generals-mirror', ...rule);
      return GENERALS.blows(start, named('First Legion', 0), named('First Legion', 1), 'front', false);
    };
    expect(blows()).toBeCloseTo(7 / 4, 6);
    expect(blows('generals.melee', 'dice', 2)).toBeCloseTo(9 / 4, 6);
    expect(blows('generals.save', 'add', -1)).toBeCloseTo(7 / 3, 6);
  });

  test.each([
    ['madison-hill-mirror', 'Swordsmen', 'madison-hill.hit', HILL],
    ['raygun-mirror', 'Sabres', 'raygun.melee', RAYGUN],
  ])('%s: each added die counts for as much as the last', (id, name, roll, estimates) => {
    const [plain, one, two] = [[], [roll, 'dice', 1], [roll, 'dice', 2]].map((rule) => {
      const { start, named } = ruled(id, ...rule);
      return estimates.blows(start, named(name, 0), named(name, 1), 'front', false);
    });
    expect(one).toBeGreaterThan(plain);
    expect(two - one).toBeCloseTo(one - plain, 6);
  });

  test('Firefight: a better die for cover spares men', () => {
    const down = (...rule) => {
      const { start } = ruled('firefight-mirror', ...rule);
      return pairingOf(start.options, start.units[1], start.units.at(-1)).shot('aimed', 1, 1).down;
    };
    expect(down('firefight.cover', 'dice', 2)).toBeLessThan(0.6 * down());
  });
});

test('the arena offers only the levels that differ', () => {
  const offered = (id, options) => {
    const rules = BUILT_IN_GAMES.ruleSet(id);
    return levelsThatDiffer(rules, resolveOptions(rules.options, options));
  };
  expect(offered('gladiators')).toEqual(['recruit', 'drilled']);
  expect(offered('open-hand', { resolution: 'cards' })).toEqual(['recruit', 'drilled', 'master']);
  expect(offered('ancients')).toBeUndefined();
});

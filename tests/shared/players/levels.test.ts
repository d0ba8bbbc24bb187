import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/core/dice/dice';
import { positionOf } from '@shared/core/dice/seeded';
import { act, playComputers, startingState } from '@shared/core/match/loop';
import { reseat } from '@shared/core/match/seats';
import { viewMatch } from '@shared/core/match/view';
import { playOut } from '@shared/core/rules/play';
import { TEMPERAMENTS } from '@shared/core/temperament';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { chariots } from '@shared/games/chariots';
import { madisonHill } from '@shared/games/madison-hill';
import { handicapRules } from '@shared/players/handicaps';
import { hintFor } from '@shared/players/hint';
import { dependablePlayer, LEVELS, playerAt } from '@shared/players/levels';
import { soakGame } from '../../../scripts/bench/ladder/soak';
import { ambush } from '../../support/ambush';
import { allEvents, begin, thrifty } from '../../support/matches';
import { rollsIn } from '../../support/table';

const STANDARD = ['circus', 'ancients-mirror', 'madison-hill-mirror'].map((id) =>
  BUILT_IN_GAMES.scenario(id),
);

/** The share of wins of one player against the rest, taking each side in turn. */
function scoreOf(scenario, level, against, games) {
  const rules = BUILT_IN_GAMES.ruleSet(scenario.rules);
  const start = startingState(rules, scenario);
  const sides = rules.sides(start).map(({ id }) => id);
  const wins = Array.from({ length: games }, (_, game) => {
    const own = sides[game % sides.length];
    const end = playOut(rules, start, positionOf(`${game}`), (side) =>
      playerAt(side === own ? level : against),
    );
    return rules.outcome(end).winner === own;
  });
  return (wins.filter(Boolean).length / games) * sides.length;
}

/** A drilled game up to the first choice of this turn in which the test holds. */
function upTo(scenario, holds, plan = {}) {
  const rules = BUILT_IN_GAMES.ruleSet(scenario.rules);
  const match = begin(thrifty(rules), { otherwise: 'drilled', ...plan }, scenario);
  return playComputers(match, playerAt, ({ state }) => holds(state));
}

const midGame = (scenario) =>
  upTo(
    scenario,
    (state) =>
      (state.turn ?? state.leg) >= 2 &&
      (/movement|orders|steer/.test(state.phase) || (state.playing && state.tasks.length === 0)),
  );

test('a recruit drives better than chance, and worse than a drilled driver', () => {
  const circus = STANDARD.find(({ rules }) => rules === chariots.id);
  expect(scoreOf(circus, 'recruit', 'random', 2000)).toBeGreaterThan(1.05);
  expect(scoreOf(circus, 'drilled', 'recruit', 2000)).toBeGreaterThan(1.1);
});

describe.each(STANDARD)('$id', { timeout: 120_000 }, (scenario) => {
  const rules = BUILT_IN_GAMES.ruleSet(scenario.rules);

  // `npm run bench:ladder` says by how much. An even share of the wins scores 1. The race's lower rungs are tested above, where they can have more races.
  test.each(
    [
      ['recruit', 'random'],
      ['drilled', 'recruit'],
      ['veteran', 'drilled'],
    ].slice(rules === chariots ? 2 : 0),
  )('%s beats %s', (level, below) => {
    expect(scoreOf(scenario, level, below, rules === chariots ? 400 : 60)).toBeGreaterThan(1.1);
  });

  test.each(LEVELS)('%s chooses the same whatever the match’s dice will be', (level) => {
    const match = midGame(scenario);
    const seated = reseat(
      match,
      Object.fromEntries(Object.keys(match.record.seats).map((side) => [side, { player: level }])),
    );
    const choice = (dice) =>
      playComputers({ ...seated, dice }, playerAt, () => true).line[match.line.length].action;
    expect(choice(positionOf('one future'))).toEqual(choice(positionOf('another')));
  });

  test.each(['drilled', 'veteran'])('each temperament plays a different game as %s', (level) => {
    const start = startingState(rules, scenario);
    const stories = [undefined, ...TEMPERAMENTS].map((temperament) =>
      JSON.stringify(
        (level === 'veteran' && rules.tabletop ? [1] : [1, 2]).map((seed) =>
          playOut(rules, start, positionOf(`${seed}`), () => playerAt(level, temperament)),
        ),
      ),
    );
    expect(new Set(stories).size).toBe(stories.length);
  });

  test('every choice has a reason in words, and the notable ones reach the log', () => {
    const texts = [];
    const recording = (level) => (ruleSet, view, side, dice, notebook) => {
      const action = playerAt(level)(ruleSet, view, side, dice, notebook);
      texts.push(rules.tactics.explain(view, action, notebook.plan).text);
      return action;
    };
    const matches = ['a', 'b'].map((seed) =>
      playComputers(begin(rules, { seed, otherwise: 'veteran' }, scenario), recording),
    );
    expect(texts.filter((text) => !/^[A-Z].*\.$/.test(text) || /undefined|NaN/.test(text))).toEqual([]);
    expect(matches.flatMap((match) => viewMatch(match).line).some(({ remarks }) => remarks?.reason)).toBe(
      true,
    );
  });

  test('a hint is an order that the rules accept', () => {
    const match = midGame(scenario);
    const mine = reseat(
      match,
      Object.fromEntries(Object.keys(match.record.seats).map((side) => [side, { player: 'human' }])),
    );
    const hint = hintFor(mine, playerAt('veteran'));
    expect(act(mine, hint.action).line.length).toBeGreaterThan(mine.line.length);
  });

  test('a handicap shows on its own side’s rolls, and on no others', () => {
    const [side] = Object.keys(begin(rules, {}, scenario).record.seats);
    const match = playComputers(
      begin(rules, { otherwise: 'drilled', houseRules: handicapRules(rules, { [side]: 'large' }) }, scenario),
      playerAt,
    );
    const rolls = allEvents(match).flatMap(rollsIn);
    const favoured = rolls.filter(({ modifiers }) => modifiers.some(({ reason }) => reason === 'Handicap'));
    expect([...new Set(favoured.map((roll) => roll.side))]).toEqual([side]);
  });
});

describe('secrets', () => {
  const secret = { ...BUILT_IN_GAMES.scenario('madison-hill-mirror'), options: { secretOrders: true } };

  test.each(LEVELS)(
    '%s gives the same orders whatever the enemy has plotted',
    { timeout: 60_000 },
    (level) => {
      const plotting = reseat(
        upTo(secret, (state) => state.turn === 2 && state.phase === 'orders'),
        { south: { player: 'human' }, north: { player: 'human' } },
      );
      const plots = madisonHill
        .candidates(plotting.state, 'south')
        .filter(({ type }) => type === 'giveOrders');
      const reply = (plot) =>
        playComputers(
          reseat(act(plotting, plot), { north: { player: level } }),
          playerAt,
          () => true,
        ).line.at(plotting.line.length + 1).action;
      expect(reply(plots[0])).toEqual(reply(plots.at(-1)));
    },
  );

  test('the reason for a hidden order stays hidden', () => {
    const match = reseat(
      upTo(secret, (state) => state.turn === 4),
      { south: { player: 'human' } },
    );
    const reasons = (steps) =>
      steps.filter(
        (step) =>
          step.remarks?.reason &&
          (step.action?.side ?? step.remarks.side) === 'north' &&
          step.events.every(({ type }) => type === 'ordersPlotted'),
      );
    expect(reasons(match.line).length).toBeGreaterThan(0);
    expect(reasons(viewMatch(match).line)).toEqual([]);
  });

  test('a rule set with no tactics of its own is searched all the same, from the view alone', () => {
    const bid = (level, theirs) => {
      const match = act(begin(ambush), { type: 'bid', side: 'east', bid: theirs });
      return playComputers(reseat(match, { west: { player: level } }), playerAt, () => true).line[1].action;
    };
    for (const level of LEVELS) expect(bid(level, 0)).toEqual(bid(level, 2));
  });
});

describe('when thinking goes wrong', () => {
  const ancients = BUILT_IN_GAMES.ruleSet('ancients');
  const { state } = midGame(BUILT_IN_GAMES.scenario('ancients-mirror'));
  const [side] = ancients.pending(state).sides;
  const plain = ancients.tactics.commander.review(
    state,
    side,
    undefined,
    { isSimple: true },
    seededDice('own'),
  );
  const choose = (rules, player) => {
    const notebook = { plan: plain };
    return { action: player(rules, state, side, seededDice('own'), notebook), faults: notebook.faults ?? [] };
  };
  const drilled = choose(ancients, playerAt('drilled')).action;

  test('the level below answers for one that fails, and the fault is told', () => {
    const broken = {
      ...ancients,
      tactics: {
        ...ancients.tactics,
        evaluate: () => {
          throw new Error('No map.');
        },
      },
    };
    expect(
      choose(
        broken,
        dependablePlayer('master', undefined, () => ({})),
      ),
    ).toEqual({
      action: drilled,
      faults: ['Master failed, so veteran answered. No map.', 'Veteran failed, so drilled answered. No map.'],
    });
  });

  test('and for one that overruns, or whose order is refused', () => {
    let attempts = 0;
    const slowAtFirst = () =>
      attempts++ === 0
        ? {
            checkTime: () => {
              throw new Error('Too slow.');
            },
          }
        : {};
    expect(choose(ancients, dependablePlayer('master', undefined, slowAtFirst))).toEqual({
      action: choose(ancients, playerAt('veteran')).action,
      faults: ['Master failed, so veteran answered. Too slow.'],
    });
    let asked = 0;
    const muddled = {
      ...ancients,
      drilled: (...given) => (asked++ === 0 ? { type: 'shoot', side } : ancients.drilled(...given)),
    };
    expect(
      choose(
        muddled,
        dependablePlayer('drilled', undefined, () => ({})),
      ).faults,
    ).toEqual([expect.stringMatching(/^Drilled failed, so recruit answered. Its shoot was refused/)]);
  });

  test('thinking that is cut short gives the best plan so far, at no fault', () => {
    expect(
      choose(
        ancients,
        dependablePlayer('master', undefined, () => ({ isCutShort: () => true })),
      ),
    ).toEqual({ action: drilled, faults: [] });
  });
});

test.each(BUILT_IN_GAMES.ruleSets)(
  'a short soak of $name has no hang, refusal or crash',
  { timeout: 120_000 },
  (rules) => {
    for (let game = 0; game < 3; game++) expect(soakGame(rules, game).turns).toBeGreaterThan(0);
  },
);

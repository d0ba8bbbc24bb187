import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/core/dice/dice';
import { positionOf } from '@shared/core/dice/seeded';
import { firstDifference } from '@shared/core/match/audit';
import { act, isOver, playComputers } from '@shared/core/match/loop';
import { playRow, typeDice } from '@shared/core/match/real-dice';
import { eventsOf } from '@shared/core/match/record';
import { reseat } from '@shared/core/match/seats';
import { undo, untype } from '@shared/core/match/undo';
import { viewMatch } from '@shared/core/match/view';
import { Refused } from '@shared/core/refusal';
import { evolveAll, playOut, viewOf } from '@shared/core/rules/play';
import { compileText } from '@shared/engine/compile';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { paragraphIn } from '@shared/kit/rulebook';
import { LEVELS, playerAt } from '@shared/players/levels';
import { ambush } from '../support/ambush';
import { allEvents, begin, deepFrozen, savedAndLoaded, thrifty, throughJson } from '../support/matches';
import { randomGameText } from '../support/random-games';
import { richGameText } from '../support/rich-games';
import { example, EXAMPLES } from '../support/written';

/** Each scenario is played from new seeds until this many choices have been checked. */
const CHOICES = 100;
/** Costly checks are made at about this many choices of a long game, and at every choice of a short one. */
const SPOT_CHECKS = 12;

/** A random game, as the match stood at each choice and at the end. States are frozen, so a rule that changes one throws. */
function randomGame(rules, scenario, seed) {
  const lots = seededDice(`choices ${seed}`);
  const stops = [];
  let match = begin(rules, { seed }, scenario);
  while (!isOver(match)) {
    deepFrozen(match.state);
    const side = lots.pick(rules.pending(match.state).sides);
    const candidates = rules.candidates(viewOf(rules, match.state, side), side);
    const action = lots.pick(candidates);
    stops.push({ match, side, candidates, action });
    match = act(match, action);
  }
  return { stops, end: match };
}

const spots = (stops) => stops.filter((_, index) => index % Math.ceil(stops.length / SPOT_CHECKS) === 0);

const THINKERS = ['veteran', 'master'];
const lasting = (turnLimit, scenario) => ({ ...scenario, setup: { ...scenario.setup, turnLimit } });

/** Fifteen cover each turn order on each kind of ground. */
const GENERATED = Array.from({ length: 15 }, (_, number) =>
  compileText(randomGameText('made', number), `made-${number}`),
);
/** Between them these have each of the parts that only some games have. */
const RICH = Array.from({ length: 12 }, (_, number) =>
  compileText(richGameText('rich', number), `rich-${number}`),
);
const WRITTEN = EXAMPLES.map(example);
/** A master takes seconds over each game, so he plays one example, one rich game, and one of the three that march. */
const UNSEARCHED = [
  WRITTEN.slice(1),
  GENERATED,
  RICH.toSpliced(1, 1),
  BUILT_IN_GAMES.ruleSet('musket'),
  BUILT_IN_GAMES.ruleSet('generals'),
].flat();

const cases = [...BUILT_IN_GAMES.ruleSets, ambush, ...WRITTEN, ...GENERATED, ...RICH].flatMap((rules) =>
  rules.scenarios.map((scenario) => ({ rules, scenario })),
);

describe.each(cases)('$scenario.id', { timeout: 60_000 }, ({ rules, scenario }) => {
  let played;
  function games() {
    for (played ??= []; played.flatMap((game) => game.stops).length < CHOICES;) {
      played.push(randomGame(rules, scenario, `${scenario.id} ${played.length}`));
    }
    return played;
  }

  test('every random game ends, with an outcome that lists each side once', () => {
    for (const { end } of games()) {
      const sides = rules.sides(end.state).map(({ id }) => id);
      const outcome = rules.outcome(end.state);
      expect(outcome.places.map(({ side }) => side).sort()).toEqual(sides.sort());
      expect([null, ...sides]).toContain(outcome.winner);
      for (const { lost, fielded } of outcome.casualties) expect(lost).toBeLessThanOrEqual(fielded);
    }
  });

  test('every candidate is accepted', () => {
    for (const { match, candidates } of games().flatMap((game) => game.stops)) {
      expect(candidates.length).toBeGreaterThan(0);
      const refused = candidates.filter(
        (action) =>
          'refusal' in rules.decide(match.state, rules.schemas.action.parse(action), seededDice('any')),
      );
      expect(refused).toEqual([]);
    }
  });

  test('a refused action says why, rolls nothing and changes nothing', () => {
    const noDice = new Proxy({}, { get: () => expect.unreachable('a refusal touched the dice') });
    let refusals = 0;
    for (const { stops } of games()) {
      for (const { match } of spots(stops)) {
        const before = JSON.stringify(match.record);
        for (const { action } of spots(stops)) {
          const decision = rules.decide(match.state, action, seededDice('any'));
          if (!('refusal' in decision)) continue;
          refusals++;
          expect(decision.refusal).toMatchObject({
            code: expect.any(String),
            message: expect.stringMatching(/\w.*\.$/),
          });
          expect(rules.decide(match.state, action, noDice)).toEqual(decision);
          expect(() => act(match, action)).toThrow(Refused);
        }
        expect(JSON.stringify(match.record)).toBe(before);
      }
    }
    expect(refusals).toBeGreaterThan(0);
  });

  test('replaying the stored events gives the same state', () => {
    for (const { end } of games()) {
      const replayed = evolveAll(rules, throughJson(end.record.start), throughJson(allEvents(end)));
      expect(replayed).toStrictEqual(throughJson(end.state));
    }
  });

  test('a match saved and loaded at a choice goes on the same', () => {
    for (const { stops } of games()) {
      for (const { match, action } of spots(stops)) {
        const [loaded, kept] = [act(savedAndLoaded(match), action), act(match, action)];
        expect(throughJson(loaded.line.slice(match.line.length))).toEqual(
          throughJson(kept.line.slice(match.line.length)),
        );
        expect(loaded.dice).toEqual(kept.dice);
      }
    }
  });

  test('undo restores the state and the dice', () => {
    for (const { match, action } of spots(games()[0].stops)) {
      const undone = undo(act(match, action));
      expect(undone.state).toEqual(match.state);
      expect(undone.dice).toEqual(match.dice);
    }
  });

  test('every event and choice can be put into words, with a label for each roll and a paragraph for each rule', () => {
    const problems = new Set();
    const read = ({ text, rule, rolls = [] }) => {
      if (!text || /undefined|NaN|\[object/.test(text)) problems.add(text);
      if (rule !== undefined && !paragraphIn(rules.rulebook, rule)) problems.add(`no paragraph ${rule}`);
      const codes = rolls.flatMap((roll) => [roll.name, ...roll.modifiers.map(({ reason }) => reason)]);
      for (const code of codes) if (!rules.labels[code]) problems.add(`no label for ${code}`);
    };
    for (const { end } of games()) {
      let state = end.record.start;
      for (const step of end.line) {
        read(rules.prompt(state, rules.pending(state).sides?.[0] ?? null));
        for (const event of eventsOf(step)) {
          read(rules.narrate(event, state) ?? { text: 'nothing to say' });
          state = rules.evolve(state, event);
        }
      }
      read(rules.prompt(state, null));
    }
    expect([...problems]).toEqual([]);
  });

  test('the events that a side sees add up to its view, and an imagined state fits that view', () => {
    for (const { match, side } of spots(games().flatMap((game) => game.stops))) {
      const seen = viewMatch(match);
      const view = viewOf(rules, match.state, seen.viewer);
      expect(isDeepStrictEqual(evolveAll(rules, seen.start, seen.line.flatMap(eventsOf)), view)).toBe(true);
      const own = viewOf(rules, match.state, side);
      const imagined = rules.secrecy?.imagine(own, side, seededDice('guess')) ?? own;
      expect(viewOf(rules, imagined, side)).toEqual(own);
    }
  });

  // The levels that look ahead are slow, so each rule set tries them on one scenario, and a short battle.
  const standard =
    scenario === (rules.scenarios.find(({ id }) => id.endsWith('-mirror')) ?? rules.scenarios[0]);
  const levels = LEVELS.filter((level) => standard || !THINKERS.includes(level)).filter(
    (level) => level !== 'master' || !UNSEARCHED.includes(rules),
  );
  test.each(levels)('%s players finish it, and a simulation plays the very same match', (level) => {
    const played = rules.tabletop && THINKERS.includes(level) ? lasting(2, scenario) : scenario;
    const match = playComputers(begin(thrifty(rules), { seed: level, otherwise: level }, played), playerAt);
    expect(isOver(match)).toBe(true);
    expect(playOut(match.ruleSet, match.record.start, positionOf(level), () => playerAt(level))).toEqual(
      match.state,
    );
  });

  test('with real dice, slips, undos and changes of seat it is never stuck, and its record stands up', () => {
    const table = seededDice('real table');
    const sides = Object.keys(begin(rules, {}, scenario).record.seats);
    const seats = Object.fromEntries(sides.map((side) => [side, { realDice: true }]));
    let match = begin(rules, { seats }, scenario);
    for (let moves = 0; moves < 250 && !isOver(match); moves++) {
      match = playRow(moves % 10 === 0 ? savedAndLoaded(match) : match);
      const { row, chooser, computerToChoose, canUntype, undo: undoing } = viewMatch(match);
      const wanted = row.find((slot) => slot.faces.length < slot.wanted.count)?.wanted;
      const whim = table.roll({ name: 'whim', side: null, roller: null, sides: 30 }).total;
      const seat = { player: table.pick(['human', 'drilled']), realDice: table.pick([true, true, false]) };
      if (whim === 1) match = reseat(match, { [table.pick(sides)]: seat });
      else if (whim <= 3 && canUntype) match = untype(match);
      else if (whim === 4 && undoing !== 'none') match = undo(match);
      else if (wanted) match = typeDice(match, table.roll({ ...wanted, dice: 1 }).faces);
      else if (chooser)
        match = act(match, rules.drilled(viewOf(rules, match.state, chooser), chooser, table));
      else if (computerToChoose) match = playComputers(match, playerAt);
      else expect(isOver(match), 'nobody can go on').toBe(true);
    }
    expect(firstDifference(savedAndLoaded(match))).toBeNull();
    if (rules !== ambush) expect(match.line.some((step) => step.typed)).toBe(true);
  });
});

test.each([...BUILT_IN_GAMES.ruleSets, ...WRITTEN])(
  'a seeded $noun of $name reads as it always has',
  async (rules) => {
    const match = playComputers(begin(rules, { seed: 'transcript', otherwise: 'drilled' }), playerAt);
    const lines = [];
    let state = match.record.start;
    for (const event of allEvents(match)) {
      const line = rules.narrate(event, state);
      const dice = (line?.rolls ?? []).map((roll) => ` [${roll.faces.join(' ')}]`).join('');
      if (line) lines.push(line.heading ? `\n# ${line.text}` : `${line.text}${dice}`);
      state = rules.evolve(state, event);
    }
    await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`transcripts/${rules.id}.txt`);
  },
);

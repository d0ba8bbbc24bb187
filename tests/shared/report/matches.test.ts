import { describe, expect, test } from 'vitest';
import { compileText } from '@shared/engine/compile';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { wordCount } from '@shared/report/article';
import { landmarkName, unitNamed } from '@shared/report/battle/names';
import { whereIn } from '@shared/report/telling/racing';
import { replayOf } from '@shared/report/writing/replay';
import { SHELF_TEXTS } from '@shared/shelf/texts';
import {
  falseBattleClaims,
  falseBoutClaims,
  falseRaceClaims,
  matchReport,
  playedByComputer,
  proseOf,
  slipsIn,
} from '../../support/claims';
import { throughJson } from '../../support/matches';

const GAMES = [...BUILT_IN_GAMES.builtIn, ...[...SHELF_TEXTS].map(([id, text]) => compileText(text, id))];
const headingsOf = (report) => proseOf({ blocks: report.blocks.filter(({ kind }) => kind === 'heading') });
const seeds = (count) => Array.from({ length: count }, (_, at) => at);

describe.each(GAMES.filter(({ tabletop }) => tabletop))('a battle of $name', (rules) => {
  const scenario = rules.scenarios.find(({ lesson }) => !lesson);

  test('is told truly in 400 to 900 words, and the same from a stored copy', () => {
    const match = playedByComputer(rules, scenario, 'report');
    const report = matchReport(rules, match);
    expect(falseBattleClaims(rules, match, report)).toEqual([]);
    expect(slipsIn(report)).toEqual([]);
    expect(wordCount(report.blocks)).toBeGreaterThanOrEqual(400);
    expect(wordCount(report.blocks)).toBeLessThanOrEqual(900);
    const closeUps = report.blocks.flatMap(
      ({ caption = '' }) => /: (.*) under attack/.exec(caption)?.[1] ?? [],
    );
    expect(closeUps).toEqual([...new Set(closeUps)]);
    expect(headingsOf(report)).toMatch(/stakes.*plans.*opening.*crisis.*end.*of the day.*dice.*losses/s);
    expect(proseOf(matchReport(rules, throughJson(match)))).toBe(proseOf(report));

    // The story so far, at any point of it.
    for (const share of [0, 0.1, 0.6]) {
      const early = { ...match, line: match.line.slice(0, share * match.line.length), outcome: null };
      const sofar = matchReport(rules, early);
      expect([...falseBattleClaims(rules, early, sofar), ...slipsIn(sofar)]).toEqual([]);
      expect(proseOf(sofar)).toContain('are still at it');
    }
  });
});

describe('a battle’s report', () => {
  const rules = BUILT_IN_GAMES.ruleSet('ancients');
  const played = (seed) => playedByComputer(rules, BUILT_IN_GAMES.scenario('ancients-mirror'), seed);
  const match = played('one');
  const report = matchReport(rules, match);

  test('is found false of another battle, so the check has teeth', () => {
    expect(falseBattleClaims(rules, played('two'), report).length).toBeGreaterThan(3);
  });

  test('closes in on the crisis, and keeps the log for the appendix', () => {
    const widthOf = (key) =>
      report.blocks.find((it) => it.kind === 'figure' && it.key.startsWith(key)).draw().bounds.width;
    expect(widthOf('crisis')).toBeLessThan(0.8 * widthOf('start'));
    const line = report.moments.at(-9).caption.split('. ')[1];
    expect(proseOf({ blocks: report.appendix })).toContain(line);
    expect(proseOf(report)).not.toContain(line);
  });

  test('has a replay that moves, and rests on the verdict', () => {
    const { frames } = replayOf(rules, match);
    expect(frames[2].shapes()).not.toEqual(frames[3].shapes());
    expect(frames.at(-1).caption).toMatch(/(North|South) win/);
  });
});

test('a unit that falls on turn 1, after a long fight has been told, does not fall “a turn later”', () => {
  const rules = BUILT_IN_GAMES.ruleSet('generals');
  const match = playedByComputer(rules, BUILT_IN_GAMES.scenario('cannae'), 'fresh3');
  expect(falseBattleClaims(rules, match, matchReport(rules, match))).toEqual([]);
});

test.each(GAMES.filter(({ racing }) => racing))('races of $name are told truly', (rules) => {
  const reports = seeds(30).map((seed) => {
    const match = playedByComputer(rules, rules.scenarios[seed % rules.scenarios.length], `report ${seed}`);
    const report = matchReport(rules, match);
    expect([...falseRaceClaims(rules, match, report), ...slipsIn(report)]).toEqual([]);
    const [running, duel] = ['running', 'duel'].map(
      (key) => report.blocks.find((it) => it.key === key)?.caption,
    );
    if (running && duel) expect(duel).not.toContain(whereIn({ title: running.split(':')[0] }));
    expect(/The crash/.test(headingsOf(report))).toBe(match.outcome.stats.wrecks > 0);
    return report;
  });
  expect(reports.filter((report) => /The duel.*The finish/s.test(headingsOf(report))).length).toBeGreaterThan(
    20,
  );
});

test.each(GAMES.filter(({ arena }) => arena))(
  'bouts of $name are told truly, and end with the game’s own verdict',
  (rules) => {
    for (const seed of seeds(12)) {
      const match = playedByComputer(rules, rules.scenarios[seed % rules.scenarios.length], `report ${seed}`);
      const report = matchReport(rules, match);
      const end = match.line.flatMap(({ events }) => events).reduce(rules.evolve, match.start);
      expect(proseOf(report)).toContain(rules.prompt(end, null).text);
      expect([...falseBoutClaims(rules, match, report), ...slipsIn(report)]).toEqual([]);
    }
  },
);

test('a machine that is overrun is not lost to nobody', () => {
  const rules = BUILT_IN_GAMES.ruleSet('madison-hill');
  const match = playedByComputer(rules, BUILT_IN_GAMES.scenario('madison-hill'), 'blog1');
  expect(proseOf(matchReport(rules, match))).toContain('Catapult was lost in a fight with Sir Christian');
});

test('a unit whose name says whose it is needs no owner', () => {
  const unit = { id: 'a', name: 'Red Warriors', side: 'a' };
  const last = { units: [unit], camps: [{ side: { id: 'a', name: 'The Reds' } }] };
  expect(unitNamed({ last, tabletop: { heroes: () => [] } }, unit, true).name).toBe('the Red Warriors');
});

test.each([
  ['Knights', 'the Knights were'],
  ['Skull Catapult', 'the Skull Catapult was'],
  ['Princes of Ilion', 'the Princes of Ilion were'],
  ['Tower of Kings', 'the Tower of Kings was'],
  ['Spearmen', 'the Spearmen were'],
  ['Spanish Horse', 'the Spanish Horse were'],
  ['Colossus', 'the Colossus was'],
  ['Rifles 2', 'Rifles 2 were'],
  ['Tank 1', 'Tank 1 was'],
  ['The Old Guard', 'the Old Guard were'],
  ['Ney’s Lancers', 'Ney’s Lancers were'],
  ['Triarii', 'the Triarii were'],
  ['Knights Errant', 'the Knights Errant were'],
  ['Hector', 'Hector was'],
])('a unit called %s: “%s lost”', (name, expected) => {
  const unit = { id: name, name, side: 'a' };
  const last = { units: [unit], camps: [{ side: { id: 'a', name: 'Trojans' } }] };
  const named = unitNamed({ last, tabletop: { heroes: () => [{ id: 'Hector' }] } }, unit);
  expect(`${named.name} ${named.was}`).toBe(expected);
});

test('places stand in a sentence', () => {
  expect(['The ford', 'Madison Hill', 'Date palms', 'Brambles', 'wood'].map(landmarkName)).toEqual([
    'the ford',
    'Madison Hill',
    'the date palms',
    'the brambles',
    'the wood',
  ]);
  expect(['Lap 2, far turn, past the wreckage', 'Back straight'].map((title) => whereIn({ title }))).toEqual([
    'in the far turn of lap 2',
    'on the back straight',
  ]);
});

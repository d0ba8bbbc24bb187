import { describe, expect, it } from 'vitest';
import { edited } from '@shared/designer/document/edits';
import { keysAt } from '@shared/designer/document/values';
import { usersOf, withClause, withoutPart, withPart } from '@shared/designer/forms/changing';
import { namesInScope } from '@shared/designer/forms/formulas';
import { settingAt } from '@shared/designer/forms/names';
import { renaming } from '@shared/designer/forms/naming';
import { oddsAgainstAll } from '@shared/designer/forms/odds';
import { sentenceOf } from '@shared/designer/forms/outline';
import { PAGES } from '@shared/designer/forms/pages';
import { readGame } from '@shared/engine/file/read-game';
import { ANCIENTS, groupsOf, MUSKET, partTitled, rootOf } from '../../support/designs';

const faultsOf = (text) => readGame(text).faults.map(({ message }) => message);
const groupTitled = (text, title) => groupsOf(text).find(({ list }) => list.title === title);

function chosen(text, title, label, value) {
  const part = partTitled(text, title);
  const clause = part.form.clauses(part).find((it) => it.label === label);
  return withClause(text, part, clause, value);
}

it('has a place in the forms for every section of both games', () => {
  for (const root of [ANCIENTS, MUSKET].map(rootOf)) {
    const known = PAGES.flatMap(({ sentences = [], lists = [], inText = [] }) => [
      ...sentences.flatMap((form) => form.clauses({ root, path: [] })),
      ...lists,
      ...inText,
    ]).map(({ key }) => key[0]);
    expect(keysAt(root, []).filter((key) => !known.includes(key))).toEqual(['format']);
  }
});

it('reads a roll that is passed or failed', () => {
  expect(sentenceOf(partTitled(MUSKET, 'Hold the square: result 1'))).toMatch(
    /^if “holds” is passed, the target gives up its charge and withdraws the option recoil inches;/,
  );
});

describe('a new name', () => {
  it.each([
    ['marker', 'disrupted', ['markers']],
    ['counter', 'hits', ['counters']],
    ['formation', 'square', ['formations']],
    ['definition', 'toHit', ['definitions']],
    ['option', 'disruptAt', ['options']],
    ['action', 'form square', ['actions']],
    ['test', 'recovery', ['tests']],
    ['troop', 'Line infantry', ['troops']],
    ['army', 'French', ['armies']],
    ['tag', 'horse', ['profile', 'arm', 'one']],
    ['field', 'skill', ['profile']],
  ])('for the %s %s carries through, and leaves the aliases and the comments', (kind, name, path) => {
    const after = edited(
      MUSKET,
      renaming({ root: rootOf(MUSKET), path: [...path, name], kind, name }, 'odd'),
    );
    expect(faultsOf(after)).toEqual([]);
    const marks = (text) => text.match(/[&*](saves|volleys|casualties)|# .*/g);
    expect(marks(after)).toEqual(marks(MUSKET));
  });

  it('for a phase carries through to the lessons', () => {
    expect(chosen(MUSKET, 'Fire', 'Name of the phase', 'Volleys')).toContain('at: Volleys');
  });
});

it('adds a formation with the action that leads into it', () => {
  const formations = groupTitled(MUSKET, 'Formations');
  const { game } = readGame(withPart(MUSKET, formations, formations.list.presets(formations.owner)[1]).text);
  expect(game.phases[0].actions.at(-1).results[0].unit.forms).toBe('open order');
});

it('writes out a unit that was only its troop type, to say more of it', () => {
  expect(chosen(MUSKET, 'Allies: unit “Landwehr”', 'Quality', 'raw')).toContain(
    'Landwehr: { troop: Militia, quality: raw }',
  );
});

it('deletes with a troop type its units, and whatever converts to it', () => {
  const troops = groupTitled(MUSKET, 'Troops');
  const after = withoutPart(
    MUSKET,
    troops,
    troops.parts.find(({ name }) => name === 'Hussars'),
  );
  expect(faultsOf(after)).toEqual([]);
  expect(after).not.toMatch(/Hussars|Chasseurs/);
});

it('offers the names that a formula can have where it stands', () => {
  const root = rootOf(MUSKET);
  const namesAt = (...path) => namesInScope(settingAt({ root, path })).map(({ text }) => text);
  expect(namesAt('tests', 'morale', 'results', 0, 'when')).toEqual(
    expect.arrayContaining(['nerve.passed', 'unit.square', 'unit.balance', 'unit.toHit', 'unit.outflanked']),
  );
  expect(namesAt('blocks', 'width')).toContain('files');
  expect(namesAt('blocks', 'width')).not.toContain('unit.engaged');
});

it('measures shooting that takes no strength by the hits that it scores', () => {
  const [armoured] = oddsAgainstAll({ text: ANCIENTS, rule: 'shoot', unit: 'Archers', circumstances: {} });
  expect(armoured).toMatchObject({ dealt: 0, added: expect.closeTo(2 / 6) });
});

it('gives the odds of those who can shoot, whose range is a definition', () => {
  const against = (unit) => oddsAgainstAll({ text: MUSKET, rule: 'fire', unit, circumstances: {} });
  expect(against('Line infantry')[0].dealt).toBeCloseTo(1);
  expect(against('Hussars')[0]).toBeNull();
});

it('warns that a phase takes with it only part of the scenario that has a lesson on it', () => {
  const [shooting] = groupTitled(ANCIENTS, 'Phases').parts;
  expect(usersOf({ ...shooting, kind: 'phase', name: 'Shooting' }).dependants).toEqual([
    'Lessons: shooting',
    'Part of “Scenarios: first-battle”',
  ]);
});

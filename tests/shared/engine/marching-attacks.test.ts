import { describe, expect, test } from 'vitest';
import { compileText } from '@shared/engine/compile';
import { advance, north, south, table } from '../../support/ancients';
import { ANCIENTS } from '../../support/designs';
import { tableKit } from '../../support/table';

const TEXT = ANCIENTS.replace('actions: move,', 'actions: [move, shoot],');
const rules = compileText(TEXT, 'ancients');
const start = table([south('bows', 'archers', 10, 20), north('band', 'warriors', 10, 10)]);

describe('an attack that is picked in the phase of the march', () => {
  test('is named in the prompt', () => {
    expect(rules.prompt(start, 'south').text).toBe('Move, charge and shoot: 1 unit can still act.');
  });

  const shoot = { type: 'use', unit: 'bows', action: 'shoot', target: 'band' };

  test('goes with a march, in either order', () => {
    const { act, move } = tableKit(rules, {});
    expect(() => act(move(start, 'bows', advance(1)), shoot, [1, 1])).not.toThrow();
    expect(() => move(act(start, shoot, [1, 1]), 'bows', advance(1))).not.toThrow();
  });

  test('can be made to take the place of the march', () => {
    const text = TEXT.replace(
      'when: not unit.engaged and',
      'when: not unit.moved and not unit.engaged and',
    ).replace('kind: march', 'kind: march\n    when: not unit.acted');
    const { act, move } = tableKit(compileText(text, 'ancients'), {});
    const [moved, shot] = [move(start, 'bows', advance(1)), act(start, shoot, [1, 1])];
    expect(() => move(moved, 'bows', advance(1))).not.toThrow();
    expect(() => act(moved, shoot, [1, 1])).toThrow('no-when');
    expect(() => move(shot, 'bows', advance(1))).toThrow('halted');
  });
});

import { describe, expect, test } from 'vitest';
import { compileText } from '@shared/engine/compile';
import { north, south, table } from '../../support/ancients';
import { ANCIENTS } from '../../support/designs';

const TEXT = ANCIENTS.replace('actions: move,', 'actions: [move, shoot],');
const rules = compileText(TEXT, 'ancients');
const start = table([south('bows', 'archers', 10, 20), north('band', 'warriors', 10, 10)]);

describe('an attack that is picked in the phase of the march', () => {
  test('is named in the prompt', () => {
    expect(rules.prompt(start, 'south').text).toBe('Move, charge and shoot: 1 unit can still act.');
  });
});

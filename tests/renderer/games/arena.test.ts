import { expect, test } from 'vitest';
import { withRulesNoted } from '../../../src-renderer/table/arena/choice';

const rule = (reason) => ({ modifier: { reason, house: true, add: 1 } });

test('a choice in the arena names only the house rules that came into its odds', () => {
  const rules = [rule('Keen blades'), rule('Wet sand')];
  const noted = withRulesNoted(rules, ([first]) => ({ note: 'Exact.', headline: `+${first.modifier.add}` }));
  expect(noted.note).toBe('Exact. With Keen blades.');
  expect(withRulesNoted(rules, () => ({ note: 'Exact.' })).note).toBe('Exact.');
});

import { expect, test } from 'vitest';
import { nounOf } from '@renderer/items/items';
import { RULE_SETS } from '@shared/games/registry';

test.each(RULE_SETS)('the library calls a match of $id by its own word; see MATCH_NOUNS', ({ id, noun }) => {
  expect(nounOf({ kind: 'match', rules: id }).toLowerCase()).toBe(noun);
});

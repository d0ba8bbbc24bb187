import { expect, test } from 'vitest';
import { nounOf } from '@renderer/items/items';
import { BUILT_IN_GAMES } from '@shared/games/built-in';

test.each(BUILT_IN_GAMES.ruleSets)(
  'the library calls a match of $id by its own word; see MATCH_NOUNS',
  ({ id, noun }) => {
    expect(nounOf({ kind: 'match', rules: id }).toLowerCase()).toBe(noun);
  },
);

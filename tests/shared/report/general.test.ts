import { expect, test } from 'vitest';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { generalSourceOf } from '@shared/report/general/article';
import { reportOf } from '@shared/report/writing';
import { proseOf, slipsIn } from '../../support/claims';
import { playersTurn, tableOf } from '../../support/general';

test.each(['one', 'two', 'three'])(
  'the battle against the general from seed %s is told in the player’s voice',
  (seed) => {
    const table = tableOf({ seed });
    const turns = Array.from({ length: 6 }, () => {
      const before = table.view;
      for (const action of playersTurn(table.act({ type: 'next' }), seed)) table.act(action);
      return { before, after: table.view };
    });
    const report = reportOf(BUILT_IN_GAMES, generalSourceOf('Ligny', table.battle, {}));
    const prose = proseOf(report);
    expect(slipsIn(report)).toEqual([]);
    expect(prose.replace(/“.*?”/g, '')).not.toMatch(/\byour?\b|His plan/i);
    expect(report.blocks.filter(({ kind }) => kind === 'table')).toHaveLength(1);
    expect(report.appendix.filter(({ kind }) => kind === 'table')).toHaveLength(7);

    prose
      .split(/^Turn \d+$/m)
      .slice(1)
      .forEach((said, at) => {
        const { before, after } = turns[at];
        const hasLost = (army) =>
          after.units.some(
            (unit, index) =>
              unit.army === army && unit.strength < before.units[index].strength && unit.status !== 'fled',
          );
        expect([/\bI lost/.test(said), /\bHe lost/.test(said)]).toEqual([hasLost('mine'), hasLost('enemy')]);
        if (/ threw | to charge/.test(said))
          expect(after.orders.map(({ order }) => order)).toContain('charge');
      });
  },
);

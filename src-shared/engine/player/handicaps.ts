import type { Modifier } from '../../core/dice/roll';
import type { Tactics } from '../../core/rules/computer-play';
import { total } from '../../core/totals';
import type { Referee } from '../rules/referee';
import { Worth } from './worth';

const MOST_TRIED = 3;

/** A handicap goes on the rolls of attacks where a higher score is found to help the side that makes them. */
export function handicapsOf(referee: Referee): Tactics['handicaps'] {
  const plain = new Worth(referee, []);
  const troops = referee.game.troops.slice(0, MOST_TRIED).map((troop) => referee.stances.of(troop));
  const gainWith = (worth: Worth): number =>
    total(troops, (unit) =>
      total(troops, (target) =>
        total(worth.attacks, (attack) =>
          total([worth.contact, 2], (distance) => {
            const exchange = worth.bestAt([attack], unit, target, distance, 0, 1, false);
            return exchange ? exchange.dealt - exchange.taken : 0;
          }),
        ),
      ),
    );
  const modifier: Modifier = { reason: 'trial', add: 1 };
  const tests = plain.attacks
    .flatMap(({ rolls }) => rolls)
    .filter(
      ({ test, by }) => by === 'unit' && gainWith(new Worth(referee, [{ test, modifier }])) > gainWith(plain),
    )
    .map(({ test }) => test);
  const none = 'Changes nothing, since no attack in this game is helped by a higher roll.';
  return [
    {
      description: tests.length > 0 ? 'Rerolls 1s in its attacks.' : none,
      tests,
      modifier: { reroll: 'ones' },
    },
    {
      description: tests.length > 0 ? 'Adds 1 to its rolls in its attacks.' : none,
      tests,
      modifier: { add: 1 },
    },
  ];
}

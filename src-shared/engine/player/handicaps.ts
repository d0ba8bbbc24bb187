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
  const rolls = plain.attacks.flatMap((attack) => attack.rolls).filter(({ by }) => by === 'unit');
  const helpedBy = (change: Omit<Modifier, 'reason'>): string[] =>
    [...new Set(rolls.map(({ test }) => test))].filter(
      (test) =>
        gainWith(new Worth(referee, [{ test, modifier: { ...change, reason: 'trial' } }])) > gainWith(plain),
    );
  // Hits that only pile up on a counter do no harm at once, so the trial does not see them.
  const piling = plain.attacks.flatMap(({ rolls: own, results }) => {
    const read = results
      .flatMap(({ target }) => [...(target?.adds.values() ?? [])])
      .flatMap(({ names }) => names);
    return own.filter(
      (roll) =>
        rolls.includes(roll) &&
        !roll.low &&
        read.some(({ of, name }) => of === 'rolls' && name === roll.name),
    );
  });
  const tests = [...new Set([...helpedBy({ add: 1 }), ...piling.map(({ test }) => test)])];
  const counts = rolls.every(({ test, need, isTest }) => !tests.includes(test) || (need && !isTest));
  const said = (text: string): string =>
    tests.length > 0 ? text : 'Changes nothing, since no attack in this game is helped by a higher roll.';
  return [
    { description: said('Rerolls 1s in its attacks.'), tests, modifier: { reroll: 'ones' } },
    counts
      ? { description: said('One more die in its attacks.'), tests, modifier: { dice: 1 } }
      : { description: said('Adds 1 to its rolls in its attacks.'), tests, modifier: { add: 1 } },
  ];
}

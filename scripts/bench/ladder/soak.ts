import { seededDice, type Dice } from '@shared/core/dice/dice';
import { positionOf } from '@shared/core/dice/seeded';
import { startingState } from '@shared/core/match/loop';
import { playOut } from '@shared/core/rules/play';
import type { Outcome } from '@shared/core/rules/rules';
import { TEMPERAMENTS } from '@shared/core/temperament';
import type { Armoury } from '@shared/kit/armoury';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import { playerAt, type Level } from '@shared/players/levels';
import { plot } from '@shared/space/outlines';
import { randomTable } from '@shared/space/random-table';
import type { Feature } from '@shared/space/terrain';

const COMMON: readonly Level[] = ['random', 'recruit', 'drilled', 'drilled', 'veteran'];
/** A master is slow, so he takes a side in only one game of so many. */
const MASTER_EVERY = 100;

/** Two army lists on a random table. One unit of each is walled in against its table edge, with at most one side open. */
function boxedInBattle(armoury: Armoury, seed: string, dice: Dice): unknown {
  const { table, zones } = randomTable(seed, armoury.table);
  const walls: Feature[] = [];
  const armies = dice
    .shuffle(armoury.lists)
    .slice(0, 2)
    .map((list, index) => {
      const edge = index === 0 ? 'south' : 'north';
      const prisoner = dice.pick(list.units);
      const { width, depth } = armoury.figures(prisoner);
      const [across, along] = [width / 2 + 0.4, depth / 2 + 0.4];
      const [x, y] = [
        index === 0 ? across + 2 : table.width - across - 2,
        index === 0 ? table.depth - along - 0.3 : along + 0.3,
      ];
      const ahead = index === 0 ? -1 : 1;
      const sides = [
        plot(x - across, y, 0.4, 2 * along),
        plot(x + across, y, 0.4, 2 * along),
        plot(x, y + ahead * along, 2 * across, 0.4),
      ];
      walls.push(
        ...sides.slice(dice.pick([0, 0, 1])).map((outline): Feature => ({ kind: 'building', outline })),
      );
      const units = list.units.map((unit) =>
        unit === prisoner ? { ...unit, at: { x, y, facing: index * 180 } } : unit,
      );
      return { side: list.side, units, edge, zone: zones[edge] };
    });
  return { table: { ...table, terrain: [...table.terrain, ...walls] }, armies, victory: [{ kind: 'break' }] };
}

/** One game between players drawn by lot. It throws if the game hangs, or if a player fails or is refused. */
export function soakGame(rules: RuleSet, game: number): Outcome {
  const seed = `soak ${game}`;
  const dice = seededDice(seed);
  const scenario = rules.armoury
    ? { setup: boxedInBattle(rules.armoury, seed, dice) }
    : dice.pick(rules.scenarios);
  const secrets =
    'secretOrders' in rules.options ? { options: { secretOrders: dice.pick([false, false, true]) } } : {};
  const start = startingState(rules, { ...scenario, ...secrets });
  const players = new Map(
    rules.sides(start).map(({ id }, index) => {
      const level = index === 0 && game % MASTER_EVERY === MASTER_EVERY - 1 ? 'master' : dice.pick(COMMON);
      return [id, playerAt(level, dice.pick([undefined, ...TEMPERAMENTS]))];
    }),
  );
  return rules.outcome(
    playOut(rules, start, positionOf(seed), (side) => players.get(side) ?? playerAt('drilled')),
  );
}

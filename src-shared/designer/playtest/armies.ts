// The battles of a playtest: the game's own armies, and armies drawn by lot.
import { memoized } from '../../core/memoized';
import { total } from '../../core/totals';
import type { ArmyRule, Troop, WrittenGame } from '../../engine/file/game';
import { roomOn, tableSizeOf, unitsIn } from '../../engine/file/table-size';
import { pointsOf } from '../../engine/file/values';
import type { Referee } from '../../engine/rules/referee';
import type { Setup } from '../../engine/rules/state';
import { listOf } from '../../engine/shown/armoury';
import { SEATED_SIDES } from '../../engine/shown/scenarios';
import { facing } from '../../kit/mirror';
import { MOST } from '../../kit/scenario';
import { randomTable } from '../../space/random-table';
import { scatter, type Scatter } from '../../space/scatter';

/** Enough that every kind of terrain turns up, and few enough that what is learned about each table is used again. */
const TABLES = 12;
/** An army that is drawn costs up to this much more or less than the game's first. */
const SPREAD = 0.25;

export type Pair = readonly [south: ArmyRule, north: ArmyRule];

/** The first two armies, or the first twice. */
export function ownArmies(game: WrittenGame): Pair {
  const [first, second] = game.armies as [ArmyRule, ArmyRule?];
  return [first, second && unitsIn(second) <= roomOn(game) ? second : first];
}

/** What each troop type costs. One that has no points pays for its strength, at the others' rate. */
export function pricesIn(game: WrittenGame): number[] {
  const troops = game.troops.map((troop) => ({
    ...troop,
    points: Math.round(10 * pointsOf(game, troop)) / 10,
  }));
  const priced = troops.filter(({ points }) => points > 0);
  const strength = (all: readonly Troop[]): number => total(all, (troop) => troop.strength);
  const rate =
    priced.length > 0
      ? total(priced, ({ points }) => points) / strength(priced)
      : (10 * troops.length) / strength(troops);
  return troops.map((troop) => troop.points || rate * troop.strength);
}

function mostUnits(game: WrittenGame): number {
  return Math.min(roomOn(game), MOST.units, 2 * unitsIn(ownArmies(game)[0]));
}

/** Each has tastes of its own, so that armies differ more than chance alone would make them. */
function drawnArmy(game: WrittenGame, chance: Scatter): ArmyRule {
  const prices = pricesIn(game);
  const usual = total(
    ownArmies(game)[0].troops,
    ({ troop, count }) => count * (prices[game.troops.indexOf(troop)] ?? 0),
  );
  const lines = game.troops.map((troop, at) => ({
    troop,
    count: 0,
    price: prices[at] ?? 1,
    taste: chance.between(0.1, 1) ** 2,
  }));
  let left = usual * chance.between(1 - SPREAD, 1 + SPREAD);
  for (let units = 0; units < mostUnits(game); units++) {
    const affordable = lines.filter(({ price }) => units === 0 || price / 2 <= left);
    let lot = chance.between(
      0,
      total(affordable, ({ taste }) => taste),
    );
    const line = affordable.find(({ taste }) => (lot -= taste) <= 0);
    if (!line) break;
    line.count++;
    left -= line.price;
  }
  return { name: 'Drawn', about: '', troops: lines.filter(({ count }) => count > 0) };
}

export function drawnArmies(game: WrittenGame, seed: string): Pair {
  const chance = scatter(seed);
  return [drawnArmy(game, chance), drawnArmy(game, chance)];
}

const groundsOf = memoized((game: WrittenGame) => {
  const troop = game.troops[0] as Troop;
  const largest = { name: '', about: '', troops: [{ troop, count: mostUnits(game) }] };
  const sizes = { own: tableSizeOf(game), drawn: tableSizeOf({ ...game, armies: [largest] }) };
  return { sizes, tables: new Map<string, Setup['table']>() };
});

/** Every table looks the same from either side. */
export function setupOf(
  referee: Referee,
  kind: 'own' | 'drawn',
  [south, north]: Pair,
  number: number,
): Setup {
  const { sizes, tables } = groundsOf(referee.game);
  const seed = `${kind} ${number % TABLES}`;
  const table = tables.get(seed) ?? randomTable(seed, sizes[kind]).table;
  tables.set(seed, table);
  return {
    table,
    armies: facing(
      sizes[kind],
      listOf(referee, south, SEATED_SIDES[0]),
      listOf(referee, north, SEATED_SIDES[1]),
    ),
    victory: [{ kind: 'break' }],
  };
}

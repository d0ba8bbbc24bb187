import { zonesOf } from '../space/random-table';
import type { Feature } from '../space/terrain';
import type { ArmyList, Entry } from './armoury';
import type { BattleSetup } from './scenario';

type Ground = { width: number; depth: number; zoneDepth: number };

/** The first army along the south edge, and the second along the north. */
export function facing<Unit extends Entry>(
  ground: Ground,
  south: ArmyList<Unit>,
  north: ArmyList<Unit>,
): BattleSetup<Unit>['armies'] {
  const zones = zonesOf(ground);
  return [
    { ...south, edge: 'south', zone: zones.south },
    { ...north, edge: 'north', zone: zones.north },
  ];
}

/** Each feature, and its twin across the table's middle. */
export function withTwins({ width, depth }: Ground, half: readonly Feature[]): Feature[] {
  const twins = half.map((feature) => ({
    ...feature,
    outline: feature.outline.map(({ x, y }) => ({ x: width - x, y: depth - y })),
  }));
  return [...half, ...twins];
}

/** Equal armies, `south` and `north`, on ground that looks the same from either side. `half` is one of each pair of features. */
export function mirrorBattle<Unit extends Entry>(
  ground: Ground,
  half: readonly Feature[],
  army: (side: [id: string, name: string, colour: string, emblem: string]) => ArmyList<Unit>,
): BattleSetup<Unit> {
  const { width, depth } = ground;
  const named = (list: ArmyList<Unit>): ArmyList<Unit> => ({
    ...list,
    units: list.units.map((unit) => ({ ...unit, name: `${list.side.name} ${unit.name}` })),
  });
  return {
    table: { width, depth, terrain: withTwins(ground, half) },
    armies: facing(
      ground,
      named(army(['south', 'South', '#1f5fd0', 'dolphin'])),
      named(army(['north', 'North', '#c8281e', 'eagle'])),
    ),
    victory: [{ kind: 'break' }],
  };
}

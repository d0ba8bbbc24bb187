import type { Scenario } from '../../core/scenario';
import type { Armoury, ArmyList } from '../../kit/armoury';
import { facing } from '../../kit/mirror';
import { randomTable } from '../../space/random-table';
import type { WrittenGame } from '../file/game';
import { roomOn, unitsIn } from '../file/table-size';
import type { Setup, UnitEntry } from '../rules/state';
import { listOf } from './armoury';

/** The first army against itself, and against the second if there is one. `rules` is the id of the game's version. */
export function scenariosOf(
  game: WrittenGame,
  rules: string,
  { table: size, lists }: Armoury<UnitEntry>,
): Scenario<Setup>[] {
  const scenario = (
    suffix: string,
    name: string,
    description: string,
    south: ArmyList<UnitEntry>,
    north: ArmyList<UnitEntry>,
  ): Scenario<Setup> => {
    const id = `${game.id}-${suffix}`;
    let setup: Setup | undefined;
    return {
      id,
      rules,
      name,
      description,
      // Laying a table takes a moment, which a library of many games would otherwise spend at every start.
      get setup() {
        return (setup ??= {
          table: randomTable(id, size).table,
          armies: facing(size, south, north),
          victory: [{ kind: 'break' }],
        });
      },
    };
  };
  const [first, second] = game.armies;
  const [ours, theirs] = lists;
  if (!first || !ours) return [];
  const mirror = scenario(
    'mirror',
    `${game.name}: equal armies`,
    `${first.name} against its like, on ground that favours neither.`,
    listOf(first, { id: 'south', name: 'South', colour: '#1f5fd0', emblem: 'dolphin' }, 'South '),
    listOf(first, { id: 'north', name: 'North', colour: '#c8281e', emblem: 'eagle' }, 'North '),
  );
  if (!second || !theirs || unitsIn(second) > roomOn(game)) return [mirror];
  // Where both have a troop type, the log has to say whose unit it means.
  const isAlike = first.troops.some(({ troop }) => second.troops.some((it) => it.troop === troop));
  const [south, north] = isAlike
    ? [listOf(first, ours.side, `${first.name} `), listOf(second, theirs.side, `${second.name} `)]
    : [ours, theirs];
  return [
    mirror,
    scenario(
      'clash',
      `${first.name} v ${second.name}`.slice(0, 120),
      `The first two armies of ${game.name}, on ground that favours neither.`,
      south,
      north,
    ),
  ];
}

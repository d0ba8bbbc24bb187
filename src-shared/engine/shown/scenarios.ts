import type { Scenario } from '../../core/scenario';
import type { Side } from '../../core/side';
import type { Armoury, ArmyList } from '../../kit/armoury';
import { facing, withTwins } from '../../kit/mirror';
import { versionHashOf } from '../../kit/rule-sets/version-id';
import type { Army } from '../../kit/scenario';
import { randomTable } from '../../space/random-table';
import type { ScenarioArmy, ScenarioRule } from '../file/extras';
import type { WrittenGame } from '../file/game';
import { roomOn, unitsIn } from '../file/table-size';
import type { Referee } from '../rules/referee';
import type { Setup, UnitEntry } from '../rules/state';
import { listOf, namedEntries } from './armoury';

export const SEATED_SIDES = [
  { id: 'south', name: 'South', colour: '#1f5fd0', emblem: 'dolphin' },
  { id: 'north', name: 'North', colour: '#c8281e', emblem: 'eagle' },
] as const satisfies Side[];

/** It begins with the game's id. A game that is built in goes by a plain id, and its scenarios but the mirror by their keys. */
export function scenarioIdOf({ id }: WrittenGame, rules: string, key: string): string {
  return key === 'mirror' || versionHashOf(rules) ? `${id}-${key}` : key;
}

/** The first army against itself, and against the second if there is one and the game has no scenarios of its own. */
function usualScenarios(game: WrittenGame): ScenarioRule[] {
  const [first, second] = game.armies;
  const sideOf = (army: string): ScenarioArmy => ({ army, side: {}, units: [], zone: null, late: [] });
  const scenario = (
    key: string,
    name: string,
    about: string,
    south: string,
    north: string,
  ): ScenarioRule => ({
    key,
    name,
    about,
    size: null,
    terrain: null,
    mirrored: south === north,
    armies: [sideOf(south), sideOf(north)],
    turns: null,
    victory: [{ kind: 'break' }],
    lessons: [],
  });
  if (!first || game.scenarios.some(({ key }) => key === 'mirror')) return [];
  const fair = 'on ground that favours neither.';
  const mirror = scenario(
    'mirror',
    `${game.name}: equal armies`,
    `${first.name} against its like, ${fair}`,
    first.name,
    first.name,
  );
  if (!second || unitsIn(second) > roomOn(game) || game.scenarios.length > 0) return [mirror];
  const name = `${first.name} v ${second.name}`.slice(0, 120);
  return [
    mirror,
    scenario('clash', name, `The first two armies of ${game.name}, ${fair}`, first.name, second.name),
  ];
}

/** The sides of a scenario, which are known without laying its table. */
export function sidesIn(
  { armies }: WrittenGame,
  lists: readonly ArmyList[],
  rule: ScenarioRule,
): [Side, Side] {
  const isSame =
    rule.mirrored || (rule.armies[0].army !== null && rule.armies[0].army === rule.armies[1].army);
  return rule.armies.map(({ army, side }, seat) => ({
    ...((!isSame && lists[armies.findIndex(({ name }) => name === army)]?.side) || SEATED_SIDES[seat]),
    ...(!rule.mirrored && side),
  })) as [Side, Side];
}

function setupOf(
  referee: Referee,
  { table: usual, lists }: Armoury<UnitEntry>,
  rule: ScenarioRule,
  seed: string,
): Setup {
  const { game } = referee;
  const size = {
    ...usual,
    ...rule.size,
    ...(rule.size && { zoneDepth: Math.min(usual.zoneDepth, rule.size.depth / 3) }),
  };
  const sides = sidesIn(game, lists, rule);
  const [first, second] = rule.armies.map(({ army }) => game.armies.find(({ name }) => name === army));
  // Where both have units of one name, the log has to say whose it means.
  const isAlike =
    rule.mirrored ||
    (first === second && first !== undefined) ||
    (!first?.named && first?.troops.some(({ troop }) => second?.troops.some((it) => it.troop === troop)));
  const prefixes = sides.map(({ name }) => (isAlike ? `${name} ` : ''));
  const [south, north] = [first, second].map((army, seat): ArmyList<UnitEntry> => {
    const [side, prefix = '', own = []] = [sides[seat] as Side, prefixes[seat], rule.armies[seat]?.units];
    const listed = army && !army.named ? listOf(referee, army, side, prefix).units : [];
    return {
      side,
      units: [...listed, ...namedEntries(referee, [...(army?.named ?? []), ...own], side.id, prefix)],
    };
  }) as [ArmyList<UnitEntry>, ArmyList<UnitEntry>];
  const armies = facing(size, south, north).map((army, seat): Army<UnitEntry> => {
    const { zone, late } = rule.armies[seat] as ScenarioArmy;
    const isAmong = (names: readonly string[], { name }: UnitEntry): boolean =>
      names.some((it) => `${prefixes[seat]}${it}` === name);
    const waves = late.map((wave) => ({
      ...wave,
      units: army.units.filter((unit) => isAmong(wave.units, unit)),
    }));
    return {
      ...army,
      zone: (!rule.mirrored && zone) || army.zone,
      units: army.units.filter((unit) => !waves.some(({ units }) => units.includes(unit))),
      ...(waves.length > 0 && { reinforcements: waves }),
    };
  }) as Setup['armies'];
  const bare = { ...game.table, ...rule.size };
  return {
    table: rule.terrain
      ? { ...bare, terrain: rule.mirrored ? withTwins(size, rule.terrain) : [...rule.terrain] }
      : randomTable(seed, size).table,
    armies,
    ...(rule.turns !== null && { turnLimit: rule.turns }),
    victory: rule.victory.map((term) =>
      'side' in term ? { ...term, side: sides[term.side === 'south' ? 0 : 1].id } : term,
    ),
  };
}

/** `rules` is the id of the game's version. */
export function scenariosOf(referee: Referee, rules: string, armoury: Armoury<UnitEntry>): Scenario<Setup>[] {
  const { game } = referee;
  return [...game.scenarios, ...usualScenarios(game)].map((rule) => {
    const id = scenarioIdOf(game, rules, rule.key);
    let setup: Setup | undefined;
    return {
      id,
      rules,
      name: rule.name,
      description: rule.about,
      ...(rule.lessons.length > 0 && { lesson: true }),
      // Laying a table takes a moment, which a library of many games would otherwise spend at every start.
      get setup() {
        return (setup ??= setupOf(referee, armoury, rule, id));
      },
    };
  });
}

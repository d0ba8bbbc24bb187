import { Option, type Command } from 'commander';
import { NAME_STYLES, type NameStyle } from '@shared/campaign/atlas/names';
import { REAL_TABLE } from '@shared/campaign/real-table';
import { MOST_NATIONS } from '@shared/campaign/template/map';
import { asPaperUnits } from '@shared/campaign/typed-roster';
import { Refused } from '@shared/core/refusal';
import { listed, nameKey } from '@shared/core/words';
import type { ArmyList } from '@shared/kit/armoury';
import { liveryFor } from '@shared/kit/liveries';
import { Catalog } from '@shared/kit/rule-sets/catalog';
import { gameIdOf, isSameGame, versionHashOf } from '@shared/kit/rule-sets/version-id';
import { READY_MADE, type TemplateRequest } from '@shared/ready-campaigns';
import { asList } from '@shared/sandbox/roster';
import { ARMIES, IMPORTED_ROSTERS } from '../services/documents';
import { catalogOf } from '../store/catalog';
import type { Database } from '../store/database';
import { findNamed, itemNamed } from '../store/items';
import { countParser, withOptionFlags, type RuleFlags } from './command';

/** The flags that say what a made-to-order campaign is to be. */
export interface SetupFlags extends RuleFlags {
  rules?: string;
  army?: string[];
  battles?: number;
  nations?: number;
  places?: number;
  names?: NameStyle;
}

export function withSetupFlags(command: Command): Command {
  return withOptionFlags(command)
    .option('--seed <seed>', 'the same seed gives the same map')
    .option('--rules <id>', 'for realms, map and open: the rule set; for realms, tabletop gives paper armies')
    .option(
      '--army <name>',
      'for realms, map and open: a built-in army or your own, or for paper armies a roster; may be repeated',
      (name, earlier: string[] = []) => [...earlier, name],
    )
    .option(
      '--nations <n>',
      'for realms: from 2 to 8; 5 unless given',
      countParser('--nations', MOST_NATIONS),
    )
    .option(
      '--places <n>',
      'for realms: up to 100; 7 for each nation unless given',
      countParser('--places', 100),
    )
    .addOption(
      new Option('--names <style>', 'for realms: the style of the names').choices(Object.keys(NAME_STYLES)),
    )
    .option('--battles <n>', 'for open and tabletop: end after so many', countParser('--battles', 10_000));
}

/** One of the user's own armies, or a game's list by its id or its name. Those of the `wanted` rules come first, and the shelf's last. */
function armyNamed(db: Database, name: string, wanted?: string): { rules: string; list: ArmyList } {
  const own = findNamed(db, 'army', name);
  const roster = own && ARMIES.load(db, own.id);
  if (own && roster) return { rules: roster.rules, list: asList(own.name, roster) };
  const catalog = catalogOf(db);
  const rankOf = (rules: string): number =>
    rules === wanted ? 0 : versionHashOf(rules) && catalog.isShipped(rules) ? 2 : 1;
  const games = catalog.campaignGames.toSorted((a, b) => rankOf(a.id) - rankOf(b.id));
  const lists = games.flatMap(({ id, armoury }) =>
    (armoury?.lists ?? []).map((list) => ({ rules: id, list })),
  );
  const found = lists.find(({ list: { side } }) => [side.id, nameKey(side.name)].includes(nameKey(name)));
  if (found) return found;
  const known = listed(lists.map(({ list }) => list.side.id));
  throw new Refused('not-found', `There is no army called "${name}". The built-in ones are ${known}.`);
}

function rosterNamed(db: Database, name: string): { rules: string; list: ArmyList } {
  const { id, name: title } = itemNamed(db, 'roster', name);
  const side = { ...liveryFor(title, []), id: 'roster' };
  return { rules: REAL_TABLE, list: { side, units: asPaperUnits(IMPORTED_ROSTERS.load(db, id)) } };
}

/** `library` is opened only if an army is named. */
export function requestFrom(
  catalog: Catalog,
  library: () => Database,
  id: string,
  flags: SetupFlags,
): TemplateRequest {
  const { nations, places, names: style } = flags;
  if (READY_MADE.some((ready) => ready.id === nameKey(id)) && (flags.rules ?? flags.army ?? flags.battles))
    throw new Refused(
      'bad-option',
      `${id} has its own rules and armies, so it takes no --rules, --army or --battles.`,
    );
  const isRealms = nameKey(id) === 'realms';
  if (!isRealms && (nations ?? places ?? style))
    throw new Refused('bad-option', '--nations, --places and --names are only for realms.');
  const wanted =
    flags.rules === undefined ? undefined : (catalog.findRuleSet(flags.rules)?.id ?? nameKey(flags.rules));
  const armies = (flags.army ?? []).map((army) =>
    isRealms && wanted === REAL_TABLE ? rosterNamed(library(), army) : armyNamed(library(), army, wanted),
  );
  const rules = wanted ?? armies[0]?.rules;
  const stranger = armies.find((army) => army.rules !== rules);
  if (stranger && isSameGame(stranger.rules, rules ?? ''))
    throw new Refused(
      'other-rules',
      `${stranger.list.side.name} is for another version of the game. See: game update ${gameIdOf(stranger.rules)}`,
    );
  if (stranger)
    throw new Refused(
      'other-rules',
      `${stranger.list.side.name} is an army of ${gameIdOf(stranger.rules)}, not of ${gameIdOf(rules ?? '')}.`,
    );

  return { rules, armies: armies.map(({ list }) => list), length: flags.battles, nations, places, style };
}

import { refusalsOf, Refused } from '../../core/refusal';
import { checked } from '../../core/schemas';
import { sentenceCase } from '../../core/words';
import type { Entry } from '../../kit/armoury';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { idsOf } from '../../sandbox/roster';
import { areRuledAlike } from '../../space/grid';
import { checkedEntry, chosenOptions, campaignSupportOf } from '../rule-sets';
import { waysFrom, waysOf, type Chain, type Stage } from './chain';
import type { WarMap } from './map';
import { routesFrom } from './roads';
import { sidesIn, templateSchema, type Template } from './template';

type Path = (string | number)[];

/** Something that keeps a template from being played. `path` leads to it: `['places', 3]`. */
export interface Fault {
  message: string;
  path: Path;
}

function repeated(ids: readonly string[]): string | undefined {
  return ids.find((id, index) => ids.indexOf(id) !== index);
}

function when(wrong: unknown, message: string, ...path: Path): Fault[] {
  return wrong ? [{ message, path }] : [];
}

function refusalOf(work: () => unknown, ...path: Path): Fault[] {
  return refusalsOf(work).map(({ message }) => ({ message, path }));
}

function unitFaults(catalog: Catalog, template: Template, units: readonly Entry[], ...path: Path): Fault[] {
  return units.flatMap((unit) => refusalOf(() => checkedEntry(catalog, template, unit), ...path));
}

/** Troops that have to be able to fight by themselves. */
function armyFaults(
  catalog: Catalog,
  template: Template,
  whose: string,
  units: readonly Entry[],
  ...path: Path
): Fault[] {
  const faults = unitFaults(catalog, template, units, ...path);
  if (faults.length > 0) return faults;
  const manned = units.some(
    (unit) => campaignSupportOf(catalog, template).enrol(checkedEntry(catalog, template, unit)).unit,
  );
  return when(!manned, `${whose} needs at least one unit that is not a hero.`, ...path);
}

function stageFaults(catalog: Catalog, chain: Chain, stage: Stage, index: number): Fault[] {
  const { name, table, own, enemy, victory } = stage;
  const at = ['stages', index];
  const late = enemy.reinforcements.flatMap(({ units }) => units);
  const twin = repeated(idsOf([...enemy.units, ...late]));
  const offTable = [own.zone, enemy.zone].some(
    ({ x, y, width, depth }) =>
      Math.min(x, y) < 0 || Math.min(width, depth) <= 0 || x + width > table.width || y + depth > table.depth,
  );
  const stranger = victory.some(
    (term) => 'side' in term && ![chain.side.id, chain.enemy.id].includes(term.side),
  );
  const reached = chain.stages
    .slice(0, index)
    .flatMap(waysFrom)
    .some(({ to }) => to === stage.id);
  const ways = (['won', 'lost'] as const).flatMap((result) =>
    waysOf(stage[result]).map((way) => ({ ...way, result })),
  );
  const roads = ways.flatMap(({ result, to, twist, recruits }) => {
    const next = chain.stages.slice(index + 1).find(({ id }) => id === to);
    const road = `The road from ${result === 'won' ? 'victory' : 'defeat'} in ${name}`;
    const gone = twist?.enemyLoses ?? [];
    const unknown = gone.find((id) => !next?.enemy.units.some((unit) => unit.id === id));
    const leads = next ?? chain.endings.find(({ id }) => id === to);
    const emptied = gone.length > 0 && next?.enemy.units.every(({ id }) => gone.includes(id));
    return [
      ...when(!leads, `${road} leads to neither a later battle nor an ending.`, ...at, result),
      ...when(unknown, `${road} takes away "${unknown}", which the next enemy does not have.`, ...at, result),
      ...when(emptied, `${road} takes away the whole of the next enemy.`, ...at, result),
      ...unitFaults(catalog, chain, [...recruits, ...(twist?.enemyGains ?? [])], ...at, result),
    ];
  });
  return [
    ...armyFaults(catalog, chain, `The enemy in ${name}`, enemy.units, ...at, 'enemy'),
    ...unitFaults(catalog, chain, late, ...at, 'enemy'),
    ...when(twin, `Two of the enemy in ${name} share the id "${twin}".`, ...at, 'enemy'),
    ...when(
      !areRuledAlike(table, catalog.armoury(chain.rules).table),
      `The table of ${name} is not ruled as its game’s is.`,
      ...at,
      'table',
    ),
    ...when(offTable, `A deployment zone in ${name} does not lie on the table.`, ...at),
    ...when(
      stranger,
      `The victory terms of ${name} name a side that is not in the campaign.`,
      ...at,
      'victory',
    ),
    ...when(index > 0 && !reached, `No road leads to ${name}.`, ...at),
    ...roads,
  ];
}

function chainFaults(catalog: Catalog, chain: Chain): Fault[] {
  const twin = repeated([...chain.stages, ...chain.endings].map(({ id }) => id));
  return [
    ...when(chain.stages.length === 0, 'There must be at least one battle.', 'stages'),
    ...when(twin, `Two battles or endings share the id "${twin}".`, 'stages'),
    ...armyFaults(catalog, chain, `The army of the ${chain.side.name}`, chain.roster, 'roster'),
    ...unitFaults(catalog, chain, chain.hirelings ?? [], 'roster'),
    ...chain.stages.flatMap((stage, index) => stageFaults(catalog, chain, stage, index)),
  ];
}

function mapFaults(catalog: Catalog, map: WarMap): Fault[] {
  const { places, powers, victory, diplomacy } = map;
  const sides = powers.map(({ side }) => side.id);
  const find = (id: string): WarMap['places'][number] | undefined => places.find((place) => place.id === id);
  const twin = repeated(places.map(({ id }) => id));
  const reach = routesFrom(map, places[0]?.id ?? '');
  return [
    ...when(places.length < 2, 'There must be at least two places.', 'places'),
    ...when(twin, `Two places share the id "${twin}".`, 'places'),
    ...(['roads', 'crossings'] as const).flatMap((ways) =>
      (map[ways] ?? []).flatMap(([from, to], index) =>
        when(
          from === to || !find(from) || !find(to),
          `A ${ways === 'roads' ? 'road' : 'sea crossing'} must join two places on the map.`,
          ways,
          index,
        ),
      ),
    ),
    ...when(
      [...(diplomacy?.wars ?? []), ...(diplomacy?.alliances ?? [])].some(
        ([one, other]) => one === other || !sides.includes(one) || !sides.includes(other),
      ),
      'A war or an alliance must be between two nations on the map.',
      'powers',
    ),
    ...places.flatMap(({ id, name, holder, oath }, index) => [
      ...when(!reach.has(id), `No road joins ${name} to ${places[0]?.name}.`, 'places', index),
      ...when(
        [holder, oath?.side].some((side) => side && !sides.includes(side)),
        `${sentenceCase(name)} names a side that is not in the campaign.`,
        'places',
        index,
      ),
      ...(oath ? armyFaults(catalog, map, `The oath of ${name}`, oath.units, 'places', index, 'oath') : []),
    ]),
    ...powers.flatMap(({ side, capital, forces, levies, dynasty = [] }, index) => {
      const held = places.reduce((sum, place) => sum + (place.holder === side.id ? place.worth : 0), 0);
      return [
        ...when(find(capital)?.holder !== side.id, `${side.name} must hold a capital.`, 'powers', index),
        ...when(
          forces.length + levies.length === 0,
          `${side.name} must have a force, or units to raise.`,
          'powers',
          index,
        ),
        ...when(
          held >= (victory.worth ?? Infinity),
          `${side.name} would win before the first turn.`,
          'victory',
        ),
        ...dynasty.flatMap(({ name, aim }) =>
          when(
            aim.kind === 'claim' ? !find(aim.place) : aim.kind === 'humble' && !sides.includes(aim.side),
            `The aim of ${name} names a ${aim.kind === 'claim' ? 'place' : 'nation'} that is not on the map.`,
            'powers',
            index,
          ),
        ),
        ...unitFaults(catalog, map, levies, 'powers', index, 'levies'),
        ...forces.flatMap(({ name, place, units }, number) => {
          const at = ['powers', index, 'forces', number];
          return [
            ...when(
              find(place)?.holder !== side.id,
              `${name} must start in a place that its side holds.`,
              ...at,
            ),
            ...armyFaults(catalog, map, name, units, ...at),
          ];
        }),
      ];
    }),
  ];
}

/** All that keeps a template from being played. */
export function faultsOf(catalog: Catalog, template: Template): Fault[] {
  const unruled = refusalOf(() => campaignSupportOf(catalog, template), 'rules');
  if (unruled.length > 0) return unruled;
  const twin = repeated(sidesIn(template).map(({ id }) => id));
  return [
    ...refusalOf(() => chosenOptions(catalog, template, template.options), 'options'),
    ...when(twin, `Two sides share the id "${twin}".`),
    ...(template.events ?? []).flatMap(({ title, side }, index) =>
      when(
        side && !sidesIn(template).some(({ id }) => id === side),
        `${title} befalls a side that is not in the campaign.`,
        'events',
        index,
      ),
    ),
    ...(template.shape === 'chain' ? chainFaults(catalog, template) : []),
    ...(template.shape === 'map' ? mapFaults(catalog, template) : []),
    ...(template.shape === 'open'
      ? template.members.flatMap(({ units }, index) => unitFaults(catalog, template, units, 'members', index))
      : []),
  ];
}

/** A fresh copy of a template, provided that it can be played. */
export function checkedTemplate(catalog: Catalog, written: unknown): Template {
  const template = checked(templateSchema, written, 'The campaign cannot be started', { locate: true });
  const [fault] = faultsOf(catalog, template);
  if (fault) throw new Refused('faulty-template', `${template.name} cannot be started. ${fault.message}`);
  return { ...template, rules: catalog.findRuleSet(template.rules)?.id ?? template.rules };
}

import { startingState } from '../core/match/loop';
import { resolveOptions } from '../core/options';
import { refusalsOf, Refused } from '../core/refusal';
import { counted, listed, sentenceCase } from '../core/words';
import type { Armoury } from '../kit/armoury';
import type { Catalog } from '../kit/rule-sets/catalog';
import { boxesOverlap, boxOf, distanceTo, isWithin, lineBox, overlaps } from '../space/block';
import { cellsIn } from '../space/cell-shapes';
import { settled } from '../space/grid';
import { isBarred } from '../space/ground';
import { contains, crossing, edgesOf, type Area, type Polygon } from '../space/polygon';
import { between, distance, type Point } from '../space/pose';
import { entryZone, placeInLine } from '../space/ready-line';
import { isOpening, wallsOf } from '../space/rooms';
import { obstacleAt } from '../space/sweep';
import { areaOf, goingAt, type Feature, type Table } from '../space/terrain';
import { deployedArmies, type DeployedArmies, type DeployedUnit } from './deployed-armies';
import { BOTH, wholeArmy, type ArmyIndex, type Draft, type Part, type Setup } from './draft';
import { canReach } from './reachability';
import { heroesIn } from './roster';
import { blockOf, centreOf, featureInWords, middleOf, surfaceOf } from './shapes';
import { lastTurnOf, ownerOfHero } from './terms';

/** What is wrong, and where. One that is only `advice` does not stop the battle. */
export interface Fault {
  message: string;
  part?: Part;
  at?: Point;
  advice?: true;
}

/** Square inches. An outline that encloses less is only a line. */
const LEAST_SURFACE = 0.05;

function isOn({ width, depth }: Table, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x <= width && y <= depth;
}

function selfCrossing(outline: Polygon): Point | undefined {
  const edges = edgesOf(outline).filter(([a, b]) => distance(a, b) > 0);
  for (const [index, [a, b]] of edges.entries()) {
    for (const [c, d] of edges.slice(index + 2, index === 0 ? -1 : undefined)) {
      const share = crossing(a, b, c, d);
      if (share !== null) return between(a, b, share);
    }
  }
  return undefined;
}

function isInWall(table: Table, { outline }: Feature): boolean {
  const { doors, windows } = wallsOf(table);
  return [...doors, ...windows].some(([a, b]) => contains(outline, between(a, b, 0.5)));
}

function terrainFaults({ table: { ownTerrain } }: Armoury, table: Table): Fault[] {
  return table.terrain.flatMap((feature, index): Fault[] => {
    const [part, name] = [{ kind: 'feature', index } as const, featureInWords(feature)];
    const [at, centre] = [selfCrossing(feature.outline), centreOf(feature.outline)];
    if (at) return [{ message: `The outline of ${name} crosses itself.`, part, at }];
    if (surfaceOf(feature.outline) < LEAST_SURFACE)
      return [{ message: `The outline of ${name} encloses no ground.`, part, at: centre }];
    const idle =
      ownTerrain && !(feature.kind in ownTerrain.names)
        ? 'does nothing in this game'
        : table.grid && cellsIn(table.grid, feature.outline).length === 0 && 'covers the middle of no cell';
    if (idle) return [{ message: `${sentenceCase(name)} ${idle}.`, part, at: centre, advice: true }];
    if (!ownTerrain && isOpening(feature.kind) && !isInWall(table, feature))
      return [
        { message: `${sentenceCase(name)} is not in the wall of a room.`, part, at: centre, advice: true },
      ];
    if (isOn(table, centre) || feature.outline.some((point) => isOn(table, point))) return [];
    return [{ message: `${sentenceCase(name)} lies off the table.`, part, at: centre, advice: true }];
  });
}

/** That no unit can stand in one of these goes without saying. */
function isSolid({ kind }: Feature): boolean {
  return kind === 'building' || kind === 'river';
}

function groundUnder(table: Table, unit: DeployedUnit): string {
  const under = table.terrain.filter(
    ({ outline }) =>
      contains(outline, unit) || edgesOf(outline).some(([a, b]) => boxesOverlap(boxOf(unit), lineBox(a, b))),
  );
  const { footing } = unit;
  if (typeof footing === 'object') {
    const closed = under.filter(({ kind }) => footing.closed.includes(kind));
    const feature = closed.find(({ outline }) => contains(outline, unit)) ?? closed[0];
    if (feature && isSolid(feature)) return featureInWords(feature);
    return `${feature ? featureInWords(feature) : 'ground'}, which it cannot enter`;
  }

  const solid = obstacleAt({ table, footing: 'any', pieces: [], solid: [] }, unit) && under.find(isSolid);
  if (solid) return featureInWords(solid);
  const rough = under.find(
    (it) => goingAt({ ...table, terrain: [it] }, centreOf(it.outline)) === 'difficult',
  );
  return `${rough ? featureInWords(rough) : 'difficult ground'}, which it cannot enter`;
}

/** Why a unit cannot stand where it is, if it cannot. */
export function stanceFault(
  table: Table,
  unit: DeployedUnit,
  others: readonly DeployedUnit[],
): string | null {
  if (!isWithin(unit, areaOf(table))) return `${unit.name}: off the table.`;
  const other = others.find((it) => it.id !== unit.id && overlaps(unit, it));
  if (other) return `${unit.name}: on top of ${other.name}.`;
  const barred = obstacleAt({ table, footing: unit.footing, pieces: [], solid: [] }, unit);
  return barred && `${unit.name}: standing in ${groundUnder(table, unit).replace(/^The /, 'the ')}.`;
}

function unitFaults(table: Table, { standing }: DeployedArmies): Fault[] {
  return standing.flatMap((unit, index): Fault[] => {
    const message = stanceFault(table, unit, standing.slice(0, index));
    return message ? [{ message, part: { kind: 'unit', id: unit.id }, at: { x: unit.x, y: unit.y } }] : [];
  });
}

function liesOn(table: Table, { x, y, width, depth }: Area): boolean {
  return isOn(table, { x, y }) && isOn(table, { x: x + width, y: y + depth });
}

function armyFaults(
  armoury: Armoury,
  { table, armies }: Setup,
  parade: DeployedArmies,
  army: ArmyIndex,
): Fault[] {
  const { side, zone, units } = armies[army];
  const where = { part: { kind: 'zone', army }, at: middleOf(zone) } as const;
  const leftOut = parade.leftOut.filter((unit) => unit.army === army).map(({ name }) => name);
  const homeless = leftOut.length > 2 ? counted(leftOut.length, 'unit') : listed(leftOut);
  return [
    units.length === 0 && { message: `${side.name}: no units start on the table.`, ...where },
    !liesOn(table, zone) && { message: `${side.name}: the zone runs off the table.`, ...where },
    leftOut.length > 0 && { message: `${side.name}: the zone has no room for ${homeless}.`, ...where },
    ...armoury
      .warnings(wholeArmy(armies[army]))
      .map((warning): Fault => ({ message: `${side.name}: ${warning}`, part: where.part, advice: true })),
  ].filter((fault) => fault !== false);
}

function zoneFaults({ armies }: Setup): Fault[] {
  if (!overlaps(blockOf(armies[0].zone), blockOf(armies[1].zone))) return [];
  const message = 'The two zones overlap, so the armies may deploy among each other.';
  return [{ message, part: { kind: 'zone', army: 1 }, advice: true }];
}

function waveFaults(armoury: Armoury, { table, armies }: Setup, lastTurn: number, army: ArmyIndex): Fault[] {
  const { side, edge: home, reinforcements = [] } = armies[army];
  return reinforcements.flatMap(({ turn, edge = home, along = null, units }, index): Fault[] => {
    const zone = entryZone(table, edge, along);
    const where = { part: { kind: 'wave', army, index }, at: middleOf(zone), advice: true } as const;
    if (turn > lastTurn)
      return [
        { message: `${side.name}: the reinforcements of turn ${turn} come after the last turn.`, ...where },
      ];
    const stuck = units.find((unit) => {
      const around = { table, footing: armoury.footing(unit), pieces: [], solid: [] };
      const size = armoury.figures(unit);
      return !placeInLine(around, size, entryZone(table, edge, along, size.depth), edge, 1);
    });
    return stuck ? [{ message: `${stuck.name}: no room to come on at the ${edge} edge.`, ...where }] : [];
  });
}

function termFaults(armoury: Armoury, setup: Setup): Fault[] {
  const { table, armies, victory } = setup;
  const footings = armoury.table.ownTerrain
    ? [...new Set(armoury.troops.map((troop) => armoury.footing(troop)))]
    : (['any'] as const);
  return victory.flatMap((term, index): Fault[] => {
    const part = { kind: 'term', index } as const;
    if (term.kind === 'break') return [];
    if (term.kind === 'hold') {
      if (!isOn(table, term.at)) return [{ message: `${term.name}: off the table.`, part, at: term.at }];
      const rim = [-1, 0, 1].flatMap((x) =>
        [-1, 0, 1].map((y) => ({
          x: term.at.x + x * term.radius * 0.7,
          y: term.at.y + y * term.radius * 0.7,
        })),
      );
      const message = `${term.name}: no unit can stand near enough to hold it.`;
      return rim.every((point) =>
        footings.every((footing) => isBarred(table, settled(table, { ...point, facing: 0 }), footing)),
      )
        ? [{ message, part, at: term.at, advice: true }]
        : [];
    }
    if (!armies.some(({ side }) => side.id === term.side))
      return [{ message: `A victory term names a side "${term.side}" that is not in the battle.`, part }];
    if (term.kind !== 'kill' && term.kind !== 'protect') return [];
    const owner = ownerOfHero(setup, term);
    if (heroesIn(armoury, wholeArmy(owner)).some(({ id }) => (term.hero ?? id) === id)) return [];
    const lack = term.hero === undefined ? 'there is no hero in' : 'he is not in';
    return [
      {
        message: `A victory term is to ${term.kind} a hero, but ${lack} the army of ${owner.side.name}.`,
        part,
      },
    ];
  });
}

function passageFaults({ table, armies }: Setup, { standing }: DeployedArmies): Fault[] {
  const cutOff = standing.filter((unit) => {
    const enemies = standing.filter(({ army }) => army !== unit.army);
    const home = blockOf(armies[unit.army === 0 ? 1 : 0].zone);
    // Horse that cannot follow an enemy into a wood are not cut off, so long as they can get to his zone.
    const goals = unit.footing === 'open' || typeof unit.footing === 'object' ? [...enemies, home] : enemies;
    return !canReach(table, unit, unit.footing, (point, berth) =>
      goals.some((goal) => distanceTo(goal, point) <= (goal === home ? 0 : berth)),
    );
  });
  if (cutOff.length === standing.length) {
    const message =
      'The armies cannot reach each other. Give them a gap, a ford or a bridge as wide as a unit.';
    return [{ message, at: between(middleOf(armies[0].zone), middleOf(armies[1].zone), 0.5) }];
  }
  return cutOff.map(({ id, name, x, y }) => ({
    message: `${name}: no way wide or open enough to the enemy.`,
    part: { kind: 'unit', id },
    at: { x, y },
    advice: true,
  }));
}

/** The rules have the last word, in case they ask for something that nothing here knows of. */
function refusalOf(catalog: Catalog, { rules, setup, options }: Draft): Fault[] {
  return refusalsOf(() => startingState(catalog.ruleSet(rules), { setup, options }));
}

export function stopsPlay({ advice }: Fault): boolean {
  return !advice;
}

/** Those that stop play come first. */
export function faultsOf(catalog: Catalog, draft: Draft, parade?: DeployedArmies): Fault[] {
  const { setup } = draft;
  const armoury = catalog.armoury(draft.rules);
  parade ??= deployedArmies(armoury, setup);
  const lastTurn = lastTurnOf(setup, resolveOptions(catalog.ruleSet(draft.rules).options, draft.options));
  const faults = [
    ...BOTH.flatMap((army) => [
      ...armyFaults(armoury, setup, parade, army),
      ...waveFaults(armoury, setup, lastTurn, army),
    ]),
    ...zoneFaults(setup),
    ...terrainFaults(armoury, setup.table),
    ...unitFaults(setup.table, parade),
    ...termFaults(armoury, setup),
  ];
  if (!faults.some(stopsPlay)) faults.push(...passageFaults(setup, parade), ...refusalOf(catalog, draft));
  return [...faults.filter(stopsPlay), ...faults.filter(({ advice }) => advice)];
}

export function requirePlayable(catalog: Catalog, name: string, draft: Draft): void {
  const [first, ...others] = faultsOf(catalog, draft).filter(stopsPlay);
  if (!first) return;
  const more = others.length > 0 ? ` The editor lists ${counted(others.length, 'more problem')}.` : '';
  throw new Refused('unplayable', `${name} cannot be played yet. ${first.message}${more}`);
}

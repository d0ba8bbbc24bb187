// Picking one of the computer opponent's plans for a table of zones, and giving each unit its part in it.
import type { Dice } from '../../core/dice/dice';
import type { PlanKind, Role } from '../../core/rules/battle-plan';
import type { Temperament } from '../../core/temperament';
import { best } from '../../core/totals';
import { ALL_PLANS, choosePlan, chooseWing, type Appraisal } from '../../kit/opponent/doctrine';
import {
  columnOf,
  isBadGoing,
  rowOf,
  terrainOf,
  wayBetween,
  worthOfZone,
  zoneAt,
  zonesOf,
  type Ground,
  type Zone,
} from '../ground';
import { isDefending } from '../missions';
import { isFast, shoots, styleOf, type Style } from '../periods';
import type { Plan, Task } from '../record/entries';
import type { Placed, Unit } from '../record/state';
import type { Setup } from '../setup';
import { isFighter, powerOf } from './situation';

/** Both armies, each unit where it is or is expected. */
export interface Forces {
  setup: Setup;
  own: Placed<Unit>[];
  foes: Placed<Unit>[];
}

function share(units: readonly Unit[], holds: (unit: Unit) => boolean): number {
  return units.filter(holds).length / Math.max(1, units.length);
}

/** The columns from the middle outwards. */
function middleFirst({ columns }: Ground): number[] {
  const middle = (columns - 1) / 2;
  return Array.from({ length: columns }, (_, column) => column).sort(
    (a, b) => Math.abs(a - middle) - Math.abs(b - middle),
  );
}

function edgeColumn({ columns }: Ground, wing: number): number {
  return wing > 0 ? columns - 1 : 0;
}

/** How many zones down one edge of the table would hold up horse. */
function badGoingOn(ground: Ground, wing: number): number {
  return zonesOf(ground).filter(
    (zone) => columnOf(zone) === edgeColumn(ground, wing) && isBadGoing(terrainOf(ground, zone)),
  ).length;
}

/** An ordinary line of battle along one row: fast troops on the wings, and the rest from the middle outwards. */
export function inLine(ground: Ground, units: readonly Unit[], row: number): Placed<Unit>[] {
  const columns = middleFirst(ground);
  const counts = { fast: 0, slow: 0 };
  const columnFor = (unit: Unit): number | undefined => {
    if (!isFighter(unit)) return columns[0];
    return isFast(unit.kind)
      ? edgeColumn(ground, counts.fast++ % 2)
      : columns[counts.slow++ % columns.length];
  };
  return units.map((unit) => ({ ...unit, zone: zoneAt(columnFor(unit) ?? 0, row) }));
}

/** The best ground on his half of the table. */
function positionOf({ ground, objective, mission }: Setup): Zone | undefined {
  if (objective && mission === 'defend') return objective;
  const his = zonesOf(ground).filter(
    (zone) => rowOf(zone) >= (ground.rows - 1) / 2 && worthOfZone(ground, zone) >= 2,
  );
  return best(
    his,
    (zone) => worthOfZone(ground, zone) + rowOf(zone) - Math.abs(columnOf(zone) - (ground.columns - 1) / 2),
  );
}

function appraise({ setup, own, foes }: Forces): Appraisal {
  const { mission, ground, period } = setup;
  const style = (unit: Unit): Style => styleOf(unit, period);
  const fire = (units: Unit[]): number => powerOf(units.filter((unit) => shoots(style(unit))));
  const fast = (units: Unit[]): number => share(units, ({ kind }) => isFast(kind));
  const centre = (units: Placed<Unit>[]): Unit[] =>
    units.filter(({ zone }) => columnOf(zone) === middleFirst(ground)[0]);
  const [fighters, rivals] = [own.filter(isFighter), foes.filter(isFighter)];
  return {
    units: fighters.length,
    defends: isDefending(mission),
    mustAttack: mission === 'attack' || mission === 'seize',
    mustGetAway: mission === 'breakthrough',
    hasRoom: own.filter(({ zone }) => foes.some((foe) => foe.zone === zone)).length <= own.length / 2,
    hasPosition: positionOf(setup) !== undefined,
    obedient: 1,
    patient: 1,
    nimble: share(fighters, (unit) => style(unit) === 'skirmish' || style(unit) === 'missile'),
    enemyMelee: share(rivals, (unit) => !shoots(style(unit))),
    firepower: (fire(own) + 0.01) / (fire(own) + fire(foes) + 0.02),
    outpaced: fast(rivals) - fast(fighters),
    overlap: (fighters.length - rivals.length) / 10,
    centreEdge: (powerOf(centre(own)) - powerOf(centre(foes))) / 15,
    // Every list's leader is put in the centre to begin with, so that says nothing.
    isLeaderInCentre: false,
    outflankers:
      fast(fighters) > 0 && [-1, 1].some((wing) => badGoingOn(ground, wing) === 0) ? 'fast' : 'slow',
    objective: mission === 'seize' ? { isTimeShort: false, isAllThatCounts: false } : null,
  };
}

/** The wing with the objective, or else with the better going and fewer to fight. */
function strongWingOf({ setup: { ground, objective }, foes }: Forces): -1 | 1 {
  const trouble = (wing: number): number => {
    const lane = zonesOf(ground).filter((zone) => columnOf(zone) === edgeColumn(ground, wing));
    const opposite = foes.filter(({ zone }) => lane.includes(zone));
    if (objective && lane.includes(objective)) return 0;
    return powerOf(opposite) / 3 + badGoingOn(ground, wing);
  };
  return trouble(1) <= trouble(-1) ? 1 : -1;
}

type Part = readonly [role: Role, to: Zone];

/** Each fighting unit's part, before the mission has had its due. */
function partsIn(
  kind: PlanKind,
  wing: number,
  { setup, own }: Forces,
): (unit: Placed<Unit>, at: number) => Part {
  const { ground, period, mission, objective } = setup;
  const [strong, weak, far] = [edgeColumn(ground, wing), edgeColumn(ground, -wing), ground.rows - 1];
  const [middle = 0, ...outer] = middleFirst(ground);
  const fighters = own.filter(isFighter);
  const style = (unit: Unit): Style => styleOf(unit, period);
  const closes = (unit: Unit): boolean => !['missile', 'skirmish', 'guns'].includes(style(unit));
  const ahead = (unit: Placed<Unit>, column = columnOf(unit.zone)): Part => [
    closes(unit) ? 'line' : 'screen',
    zoneAt(column, 0),
  ];
  const first = (part: number, of: Placed<Unit>[], score: (unit: Placed<Unit>) => number): Unit[] =>
    of.toSorted((a, b) => score(b) - score(a)).slice(0, Math.max(1, Math.round(part * fighters.length)));
  const offStrong = (unit: Placed<Unit>): number => Math.abs(columnOf(unit.zone) - strong);
  const pace = (unit: Placed<Unit>): number => 10 * Number(isFast(unit.kind)) - offStrong(unit);
  const mobile = fighters.filter((unit) => unit.kind !== 'guns');

  switch (kind) {
    case 'advance':
      return (unit) => ahead(unit);
    case 'centre': {
      const fist = first(0.5, fighters.filter(closes), (unit) => powerOf([unit]) - Number(isFast(unit.kind)));
      return (unit, at) =>
        fist.includes(unit)
          ? ['strike', zoneAt(middle, 0)]
          : ahead(unit, columnOf(unit.zone) === middle ? outer[at % Math.min(2, outer.length)] : undefined);
    }
    case 'refuse': {
      const held = first(0.33, fighters, (unit) => offStrong(unit) - powerOf([unit]));
      return (unit, at) => {
        if (held.includes(unit)) return ['refused', zoneAt(weak, far)];
        const column = isFast(unit.kind) || at % 2 === 0 || ground.columns < 3 ? strong : strong - wing;
        return [closes(unit) ? 'strike' : 'screen', zoneAt(column, 0)];
      };
    }
    case 'envelop': {
      const fast = mobile.filter((unit) => isFast(unit.kind));
      const wings = first(fast.length > 0 ? 0.45 : 0.25, fast.length > 0 ? fast : mobile, pace);
      return (unit) =>
        wings.includes(unit)
          ? ['wing', zoneAt(wings.indexOf(unit) % 3 === 2 ? weak : strong, 0)]
          : ahead(unit);
    }
    case 'skirmish':
      return (unit) => (closes(unit) ? ['post', unit.zone] : ['harass', zoneAt(columnOf(unit.zone), 0)]);
    case 'hold': {
      const position = mission === 'escape' ? undefined : positionOf(setup);
      return (unit) => {
        if (style(unit) === 'skirmish') return ['harass', zoneAt(columnOf(unit.zone), 0)];
        if (!position) return ['post', unit.zone];
        const column = Math.max(
          columnOf(position) - 1,
          Math.min(columnOf(position) + 1, columnOf(unit.zone)),
        );
        return [
          'post',
          zoneAt(column, unit.kind === 'guns' ? rowOf(unit.zone) : Math.max(1, rowOf(position))),
        ];
      };
    }
    case 'race': {
      const runners = first(objective ? 0.4 : 0.7, mobile, pace);
      if (objective) return (unit) => (runners.includes(unit) ? ['seize', objective] : ahead(unit));
      return (unit, at) =>
        runners.includes(unit)
          ? ['exit', zoneAt(at % 3 === 2 ? strong - wing : strong, 0)]
          : ahead(unit, middle);
    }
  }
}

function tasksIn(kind: PlanKind, wing: number, forces: Forces): Task[] {
  const { ground, objective, mission } = forces.setup;
  const partOf = partsIn(kind, wing, forces);
  const tasks = forces.own.map((unit, at): Task => {
    const isRunning = unit.kind === 'baggage' && mission === 'breakthrough';
    const [role, to]: Part = isFighter(unit)
      ? partOf(unit, at)
      : isRunning
        ? ['exit', zoneAt(edgeColumn(ground, wing), 0)]
        : ['guard', unit.zone];
    return { unit: unit.id, role, to };
  });
  if (!objective) return tasks;
  // Whatever the plan, somebody has to stand on the objective, and foot do that best.
  const spare = forces.own.filter(
    (unit, at) => isFighter(unit) && unit.kind !== 'guns' && tasks[at]?.role !== 'wing',
  );
  const fitness = (unit: Placed<Unit>): number =>
    5 * Number(unit.kind === 'foot' || unit.kind === 'shooters') +
    powerOf([unit]) -
    wayBetween(unit.zone, objective);
  const garrison = spare.toSorted((a, b) => fitness(b) - fitness(a)).slice(0, Math.ceil(spare.length / 3));
  return tasks.map((task) =>
    garrison.some(({ id }) => id === task.unit) ? { ...task, role: 'seize', to: objective } : task,
  );
}

/** A plan for his units as they stand. After one has failed he tries another, or to get through on the other wing. */
export function newPlan(
  forces: Forces,
  character: Temperament,
  dice: Dice,
  { turn, lead, before }: { turn: number; lead: number; before?: Plan },
): Plan {
  const failed = before ? [...before.failed, before.kind] : [];
  const isRunning = forces.setup.mission === 'breakthrough';
  const open = ALL_PLANS.filter((kind) => (isRunning ? kind === 'race' : !failed.includes(kind)));
  const { kind, why } = choosePlan(appraise(forces), open, character, dice);
  const wing = before && isRunning ? (before.wing > 0 ? -1 : 1) : chooseWing(strongWingOf(forces), dice);
  return { kind, why, wing, turn, lead, stage: 'opening', failed, tasks: tasksIn(kind, wing, forces) };
}

// The plans on a measured table: how the field is appraised for them, and what part each unit has in each.
import type { PlanKind, Role, UnitTask } from '../../core/rules/battle-plan';
import type { Temperament } from '../../core/temperament';
import { best, total } from '../../core/totals';
import { clamp, pointOf } from '../../space/pose';
import { opponentOf, type TableState } from '../forces';
import type { Assessment, Rated } from './assessment';
import { LEAST_FOR_RESERVE, type Appraisal } from './doctrine';
import { isDefender, mustGetAway, type Field } from './field';

/** In moves: nearer than this there is no room to manoeuvre. */
const ROOM = 2;

function taskFor<S extends TableState>({ unit, shoots }: Rated<S>, role: Role = 'line'): UnitTask {
  return { unit: unit.id, role: shoots && role === 'line' ? 'screen' : role };
}

function share<S extends TableState>(army: Rated<S>[], holds: (rated: Rated<S>) => boolean): number {
  return army.filter(holds).length / Math.max(1, army.length);
}

function middleThird<S extends TableState>(army: Rated<S>[]): Rated<S>[] {
  const outer = Math.floor(army.length / 3);
  return army.slice(outer, army.length - outer);
}

/** The units that can go round: the fast ones of each wing, or else the outermost of the strong wing. */
function outflankers<S extends TableState>(
  field: Field<S>,
  { own }: Assessment<S>,
  wing: number,
): Rated<S>[] {
  const free = own.filter((it) => field.obeys(it.unit) && (own.length < 4 || !middleThird(own).includes(it)));
  const fast = free.filter(({ isFast, shoots }) => isFast && !shoots);
  const outermost = free
    .filter(({ across }) => wing * across > 0)
    .sort((a, b) => wing * (b.across - a.across));
  return fast.length > 0 ? fast : outermost.slice(0, Math.ceil(own.length / 4));
}

export function appraise<S extends TableState>(field: Field<S>, seen: Assessment<S>): Appraisal {
  const { state, side, places, pace } = field;
  const { own, enemy } = seen;
  const [place] = places;
  const wings = outflankers(field, seen, seen.strongWing);
  const centre = (army: Rated<S>[]): number => total(middleThird(army), ({ edge }) => edge);
  const fast = (army: Rated<S>[]): number => share(army, ({ isFast }) => isFast);
  return {
    units: field.own.length,
    defends: isDefender(state, side),
    mustAttack: isDefender(state, opponentOf(state, side)),
    mustGetAway: mustGetAway(state, side),
    hasRoom: field.gap > ROOM * pace,
    hasPosition: seen.position !== undefined,
    obedient: share(own, ({ unit }) => field.obeys(unit)),
    patient: share(own, ({ unit, shoots }) => shoots || field.obeys(unit)),
    nimble: share(own, ({ shoots, unit }) => shoots && field.paceOf(unit) >= pace),
    enemyMelee: share(enemy, ({ shoots }) => !shoots),
    firepower: seen.firepower,
    outpaced: fast(enemy) - fast(own),
    overlap: seen.overlap / (4 * pace),
    centreEdge: (centre(own) - centre(enemy)) / 4,
    isLeaderInCentre: middleThird(enemy).some(({ unit }) => field.strengths.isPrize(state, unit)),
    outflankers: wings.length === 0 ? 'none' : wings.some(({ isFast }) => isFast) ? 'fast' : 'slow',
    objective: place
      ? {
          isTimeShort: field.own.every((unit) => field.turnsToSpare(unit, place) < 5),
          isAllThatCounts: !state.victory.some(({ kind }) => kind === 'break'),
        }
      : null,
  };
}

type Cast = <S extends TableState>(field: Field<S>, seen: Assessment<S>, wing: number) => UnitTask[];

export const CASTS: Record<PlanKind, Cast> = {
  advance: (_, { own }) => own.map((rated) => taskFor(rated)),

  // A defender has been put where he is wanted. Anyone else forms his line through the ground that he has picked.
  hold(field, { own, position }) {
    const ground = isDefender(field.state, field.side) ? undefined : position;
    const shift = ground ? clamp(field.across(ground.at), -field.pace, field.pace) : 0;
    return own.map(({ unit, across }) => ({
      unit: unit.id,
      role: 'post',
      to: ground
        ? field.at(Math.max(field.ahead(ground.at), field.ahead(unit)), across + shift)
        : pointOf(unit),
      within: field.pace / 2,
      ...(ground && { place: ground.name }),
    }));
  },

  skirmish: (field, { own }) =>
    own.map((rated) =>
      rated.shoots
        ? taskFor(rated, 'harass')
        : { ...taskFor(rated, 'post'), to: pointOf(rated.unit), within: field.pace },
    ),

  centre: (_, { own }) =>
    own.map((rated) => taskFor(rated, middleThird(own).includes(rated) && !rated.shoots ? 'strike' : 'line')),

  refuse(field, { own }, wing) {
    const held = (wing > 0 ? own : own.toReversed()).slice(0, Math.round(own.length / 3));
    return own.map((rated) =>
      taskFor(
        rated,
        held.includes(rated) && field.obeys(rated.unit) ? 'refused' : rated.shoots ? 'line' : 'strike',
      ),
    );
  },

  envelop(field, seen, wing) {
    const wings = outflankers(field, seen, wing);
    return seen.own.map((rated) => taskFor(rated, wings.includes(rated) ? 'wing' : 'line'));
  },

  // The victory terms give the errands. The rest clear the way.
  race: (_, { own }) => own.map((rated) => taskFor(rated)),
};

/** The tasks with one unit held back: of those that fight hand to hand, the one least missed. A bold commander keeps none. */
export function withReserve<S extends TableState>(
  field: Field<S>,
  { own }: Assessment<S>,
  tasks: UnitTask[],
  temperament: Temperament | undefined,
): UnitTask[] {
  if (
    own.filter(({ unit }) => field.obeys(unit)).length < LEAST_FOR_RESERVE ||
    temperament === 'bold' ||
    isDefender(field.state, field.side)
  )
    return tasks;
  const spare = own.filter(
    ({ unit }) =>
      field.obeys(unit) &&
      tasks.some(({ unit: id, role }) => id === unit.id && role !== 'wing' && role !== 'strike'),
  );
  const chosen = best(
    spare,
    ({ edge, shoots, across }) => -edge - 100 * Number(shoots) + Math.abs(across) / 50,
  );
  return tasks.map((task) => (task.unit === chosen?.unit.id ? { unit: task.unit, role: 'reserve' } : task));
}

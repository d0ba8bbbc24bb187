// The plans that a commander knows: when each suits, and what part each unit has in it.
import type { PlanKind, Role, UnitTask } from '../../core/rules/battle-plan';
import type { Temperament } from '../../core/temperament';
import { best, total } from '../../core/totals';
import { clamp, pointOf } from '../../space/pose';
import { opponentOf, type TableState } from '../forces';
import type { Assessment, Rated } from './assessment';
import { isDefender, mustGetAway, type Field } from './field';

/** What speaks for a plan, and by how much. The weightiest is the reason that is given. */
type Argument = readonly [weight: number, why: string];

interface Kind {
  /** Null where it cannot be done. */
  argue<S extends TableState>(field: Field<S>, seen: Assessment<S>): Argument[] | null;
  cast<S extends TableState>(field: Field<S>, seen: Assessment<S>, wing: number): UnitTask[];
  /** Who takes to it. */
  suits: readonly Temperament[];
  keepsReserve: boolean;
}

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

function mayManoeuvre<S extends TableState>(field: Field<S>, least: number): boolean {
  return field.own.length >= least && field.gap > ROOM * field.pace && !isDefender(field.state, field.side);
}

/** Waiting is no plan for one who has to attack, or whose units go forward whatever they are told. */
function mayWait<S extends TableState>(field: Field<S>, { own }: Assessment<S>): boolean {
  const { state, side } = field;
  if (isDefender(state, side)) return true;
  return (
    !isDefender(state, opponentOf(state, side)) &&
    field.gap > ROOM * field.pace &&
    share(own, ({ unit, shoots }) => shoots || field.obeys(unit)) > 0.7
  );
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

export const KINDS: Record<PlanKind, Kind> = {
  advance: {
    argue: () => [[0, 'nothing cleverer offers']],
    cast: (_, { own }) => own.map((rated) => taskFor(rated)),
    suits: [],
    keepsReserve: false,
  },

  hold: {
    argue(field, seen) {
      const defends = isDefender(field.state, field.side);
      if (!mayWait(field, seen) || !(defends || seen.position)) return null;
      return [
        [defends ? 2 : 0, 'time is on our side'],
        [seen.position ? 0.5 : 0, 'we can be there first'],
        [seen.firepower - 0.5, 'they must come through our fire'],
      ];
    },
    // A defender has been put where he is wanted. Anyone else forms his line through the ground that he has picked.
    cast(field, { own, position }) {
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
    suits: ['wary'],
    keepsReserve: true,
  },

  skirmish: {
    argue(field, seen) {
      const isOutfought = share(seen.enemy, ({ shoots }) => !shoots) > 0.5;
      if (!mayWait(field, seen) || !isOutfought || seen.firepower < 0.5) return null;
      const nimble = share(seen.own, ({ shoots, unit }) => shoots && field.paceOf(unit) >= field.pace);
      return nimble < 0.3
        ? null
        : [
            [1.5 * (seen.firepower - 0.5), 'we outshoot them'],
            [0.6 * nimble, 'our shooters can keep out of their way'],
          ];
    },
    cast: (field, { own }) =>
      own.map((rated) =>
        rated.shoots
          ? taskFor(rated, 'harass')
          : { ...taskFor(rated, 'post'), to: pointOf(rated.unit), within: field.pace },
      ),
    suits: ['wary', 'cunning'],
    keepsReserve: false,
  },

  centre: {
    argue(field, { own, enemy }) {
      if (field.own.length < 4 || isDefender(field.state, field.side)) return null;
      const [ours = 0, theirs = 0] = [own, enemy].map((army) => total(middleThird(army), ({ edge }) => edge));
      const hunted = middleThird(enemy).some(({ unit }) => field.strengths.isPrize(field.state, unit));
      return [
        [0.35, 'a line that is cut in two is beaten'],
        [clamp((ours - theirs) / 4, -0.4, 0.5), 'our centre is the stronger'],
        [hunted ? 0.5 : 0, 'their leader is there'],
      ];
    },
    cast: (_, { own }) =>
      own.map((rated) =>
        taskFor(rated, middleThird(own).includes(rated) && !rated.shoots ? 'strike' : 'line'),
      ),
    suits: ['bold'],
    keepsReserve: true,
  },

  refuse: {
    argue(field, seen) {
      if (!mayManoeuvre(field, 5) || share(seen.own, ({ unit }) => field.obeys(unit)) < 0.5) return null;
      const [ours, theirs] = [seen.own, seen.enemy].map((army) => share(army, ({ isFast }) => isFast));
      return [
        [0.35, 'half of their army will have nobody to fight'],
        [clamp(-seen.overlap / (4 * field.pace), -0.2, 0.4), 'their line is the longer'],
        [Math.max(0, (theirs ?? 0) - (ours ?? 0)), 'they have the faster troops'],
      ];
    },
    cast(field, { own }, wing) {
      const held = (wing > 0 ? own : own.toReversed()).slice(0, Math.round(own.length / 3));
      return own.map((rated) =>
        taskFor(
          rated,
          held.includes(rated) && field.obeys(rated.unit) ? 'refused' : rated.shoots ? 'line' : 'strike',
        ),
      );
    },
    suits: ['cunning', 'wary'],
    keepsReserve: false,
  },

  envelop: {
    argue(field, seen) {
      if (!mayManoeuvre(field, 4) || outflankers(field, seen, seen.strongWing).length === 0) return null;
      const hasFast = outflankers(field, seen, seen.strongWing).some(({ isFast }) => isFast);
      return [
        [0.2, 'their flank is open'],
        [hasFast ? 0.3 : 0, 'we have troops fast enough to get round'],
        [clamp(seen.overlap / (4 * field.pace), -0.3, 0.4), 'our line is the longer'],
      ];
    },
    cast(field, seen, wing) {
      const wings = outflankers(field, seen, wing);
      return seen.own.map((rated) => taskFor(rated, wings.includes(rated) ? 'wing' : 'line'));
    },
    suits: ['cunning', 'bold'],
    keepsReserve: true,
  },

  race: {
    argue(field) {
      const { state, side, places, own } = field;
      if (mustGetAway(state, side)) return [[9, 'we have only to get through']];
      const [place] = places;
      if (!place || isDefender(state, side)) return null;
      const spare = Math.max(...own.map((unit) => field.turnsToSpare(unit, place)));
      return [
        [0.4, 'whoever gets there first can stand and let the enemy come'],
        [spare < 5 ? 0.5 : 0, 'time is short'],
        [state.victory.some(({ kind }) => kind === 'break') ? 0 : 1, 'only the ground counts'],
      ];
    },
    // The victory terms give the errands. The rest clear the way.
    cast: (_, { own }) => own.map((rated) => taskFor(rated)),
    suits: ['bold'],
    keepsReserve: false,
  },
};

/** An army needs so many units that take orders to spare one. */
const LEAST_FOR_RESERVE = 6;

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

// When each plan suits, and how a commander picks one. It goes by an appraisal, so it serves any table.
import type { Dice } from '../../core/dice/dice';
import type { PlanKind, Role } from '../../core/rules/battle-plan';
import type { Temperament } from '../../core/temperament';
import { best, total } from '../../core/totals';
import { clamp } from '../../space/pose';

/** How things look to a commander. A share is of an army's units, from 0 to 1. */
export interface Appraisal {
  units: number;
  defends: boolean;
  /** The enemy defends, so waiting would lose. */
  mustAttack: boolean;
  mustGetAway: boolean;
  /** The armies are far enough apart to manoeuvre. */
  hasRoom: boolean;
  /** There is ground worth defending that he can reach first. */
  hasPosition: boolean;
  /** The shares that do as they are told, that can be made to wait, and that shoot and can keep out of the way. */
  obedient: number;
  patient: number;
  nimble: number;
  /** The share of the enemy that does not shoot. */
  enemyMelee: number;
  /** His part of all the fire on the table. */
  firepower: number;
  /** The enemy's share of fast troops, less his own. */
  outpaced: number;
  /** How much longer his line is, in fours of moves. */
  overlap: number;
  /** How much stronger his centre is, in fours of attacks. */
  centreEdge: number;
  isLeaderInCentre: boolean;
  outflankers: 'none' | 'slow' | 'fast';
  /** Null where there is no place to be taken. */
  objective: { isTimeShort: boolean; isAllThatCounts: boolean } | null;
}

/** What speaks for a plan, and by how much. The weightiest is the reason that is given. */
type Argument = readonly [weight: number, why: string];

interface Doctrine {
  /** Null where it cannot be done. */
  argue(seen: Appraisal): Argument[] | null;
  /** Who takes to it. */
  suits: readonly Temperament[];
  keepsReserve: boolean;
}

function mayManoeuvre({ units, hasRoom, defends }: Appraisal, least: number): boolean {
  return units >= least && hasRoom && !defends;
}

/** Waiting is no plan for one who has to attack, or whose units go forward whatever they are told. */
function mayWait({ defends, mustAttack, hasRoom, patient }: Appraisal): boolean {
  return defends || (!mustAttack && hasRoom && patient > 0.7);
}

const DOCTRINES: Record<PlanKind, Doctrine> = {
  advance: { argue: () => [[0, 'nothing cleverer offers']], suits: [], keepsReserve: false },

  hold: {
    argue(seen) {
      if (!mayWait(seen) || !(seen.defends || seen.hasPosition)) return null;
      return [
        [seen.defends ? 2 : 0, 'time is on our side'],
        [seen.hasPosition ? 0.5 : 0, 'we can be there first'],
        [seen.firepower - 0.5, 'they must come through our fire'],
      ];
    },
    suits: ['wary'],
    keepsReserve: true,
  },

  skirmish: {
    argue(seen) {
      if (!mayWait(seen) || seen.enemyMelee <= 0.5 || seen.firepower < 0.5 || seen.nimble < 0.3) return null;
      return [
        [1.5 * (seen.firepower - 0.5), 'we outshoot them'],
        [0.6 * seen.nimble, 'our shooters can keep out of their way'],
      ];
    },
    suits: ['wary', 'cunning'],
    keepsReserve: false,
  },

  centre: {
    argue(seen) {
      if (seen.units < 4 || seen.defends) return null;
      return [
        [0.35, 'a line that is cut in two is beaten'],
        [clamp(seen.centreEdge, -0.4, 0.5), 'our centre is the stronger'],
        [seen.isLeaderInCentre ? 0.5 : 0, 'their leader is there'],
      ];
    },
    suits: ['bold'],
    keepsReserve: true,
  },

  refuse: {
    argue(seen) {
      if (!mayManoeuvre(seen, 5) || seen.obedient < 0.5) return null;
      return [
        [0.35, 'half of their army will have nobody to fight'],
        [clamp(-seen.overlap, -0.2, 0.4), 'their line is the longer'],
        [Math.max(0, seen.outpaced), 'they have the faster troops'],
      ];
    },
    suits: ['cunning', 'wary'],
    keepsReserve: false,
  },

  envelop: {
    argue(seen) {
      if (!mayManoeuvre(seen, 4) || seen.outflankers === 'none') return null;
      return [
        [0.2, 'their flank is open'],
        [seen.outflankers === 'fast' ? 0.3 : 0, 'we have troops fast enough to get round'],
        [clamp(seen.overlap, -0.3, 0.4), 'our line is the longer'],
      ];
    },
    suits: ['cunning', 'bold'],
    keepsReserve: true,
  },

  race: {
    argue({ mustGetAway, objective, defends }) {
      if (mustGetAway) return [[9, 'we have only to get through']];
      if (!objective || defends) return null;
      return [
        [0.4, 'whoever gets there first can stand and let the enemy come'],
        [objective.isTimeShort ? 0.5 : 0, 'time is short'],
        [objective.isAllThatCounts ? 1 : 0, 'only the ground counts'],
      ];
    },
    suits: ['bold'],
    keepsReserve: false,
  },
};

export const ALL_PLANS = Object.keys(DOCTRINES) as PlanKind[];

/** What a plan gains by suiting his temperament, and what the mood of the evening may add. */
const TASTE = 0.35;
const MOODS = [0, 0.1, 0.2, 0.3, 0.4, 0.5];

/** In shares of an army: the losses that mean the battle is joined, and how far a plan may fall behind. */
export const [JOINED, FAILED] = [0.1, 0.15];
/** The turns that he waits for an enemy who does not come. */
export const PATIENCE = 3;
/** An army needs so many units that take orders to spare one. */
export const LEAST_FOR_RESERVE = 6;

/** The best of the plans that are `open` to him. Without dice he has no moods. */
export function choosePlan(
  seen: Appraisal,
  open: readonly PlanKind[],
  temperament: Temperament | undefined,
  dice: Dice | null,
): { kind: PlanKind; why: string } {
  const weighed = open.flatMap((kind) => {
    const reasons = DOCTRINES[kind].argue(seen);
    if (!reasons) return [];
    const taste = temperament && DOCTRINES[kind].suits.includes(temperament) ? TASTE : 0;
    const mood = kind === 'advance' ? 0 : (dice?.pick(MOODS) ?? 0);
    const why = best(reasons, ([weight]) => weight)?.[1] ?? '';
    return [{ kind, why, worth: total(reasons, ([weight]) => weight) + taste + mood }];
  });
  const { kind = 'advance', why = 'all else has failed' } = best(weighed, ({ worth }) => worth) ?? {};
  return { kind, why };
}

/** He strikes with his stronger wing two times in three. */
export function chooseWing(strong: -1 | 1, dice: Dice | null): -1 | 1 {
  return dice?.pick([strong, strong, strong > 0 ? -1 : 1] as const) ?? strong;
}

export function wantsReserve(
  kind: PlanKind,
  temperament: Temperament | undefined,
  dice: Dice | null,
): boolean {
  return (
    temperament === 'wary' || (DOCTRINES[kind].keepsReserve && (dice?.pick([true, true, false]) ?? false))
  );
}

/** "Refuse the left flank, and strike with the right". */
export function planInWords(plan: {
  kind: PlanKind;
  wing: -1 | 1;
  tasks: readonly { role: Role; place?: string }[];
}): string {
  const [strong, weak] = plan.wing > 0 ? ['right', 'left'] : ['left', 'right'];
  const placeOf = (...roles: Role[]): string | undefined =>
    plan.tasks.find(({ role, place }) => roles.includes(role) && place)?.place;
  return {
    advance: 'Advance all along the line',
    hold: `Hold ${placeOf('post', 'seize') ?? 'our ground'}, and counter-attack`,
    refuse: `Refuse the ${weak} flank, and strike with the ${strong}`,
    centre: 'Punch through the centre',
    envelop: 'Pin their front, and envelop them',
    skirmish: 'Shoot and withdraw',
    race: `Race for ${placeOf('exit', 'seize') ?? 'the objective'}`,
  }[plan.kind];
}

export const ROLE_NAMES: Record<Role, string> = {
  line: 'Advance',
  strike: 'Main attack',
  wing: 'Round the flank',
  screen: 'Shoot',
  harass: 'Shoot and withdraw',
  post: 'Hold',
  refused: 'Hang back',
  reserve: 'Reserve',
  guard: 'Keep safe',
  seize: 'Seize',
  exit: 'Break out',
};

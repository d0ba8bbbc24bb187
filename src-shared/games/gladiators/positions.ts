import { present, withId } from '../../core/refusal';
import type { SideId } from '../../core/side';
import { profileOf, sideOf, type BoutSetup } from '../../kit/arena/fighters';
import { COLUMNS, ROWS, type Bout, type Gladiator, type Square } from './bout';
import type { BoutOptions } from './options';
import { gladiatorForm, TRAITS } from './types';

const STEPS = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
} as const;

/** The rows that a side of one, two or three starts in. */
const LINES = [[2], [1, 3], [2, 1, 3]];

export function startBout({ corners }: BoutSetup, options: BoutOptions): Bout {
  const fighters = corners.flatMap((corner, end) =>
    corner.fighters.map((fighter, index): Gladiator => {
      const profile = profileOf(gladiatorForm, fighter);
      const stamina = options.wounds + (TRAITS[profile.trait].extraWounds ?? 0);
      const carried = Math.min(fighter.carried, stamina - 1);
      return {
        ...profile,
        id: fighter.id,
        name: fighter.name,
        side: corner.id,
        at: { x: end === 0 ? 1 : COLUMNS - 2, y: LINES[corner.fighters.length - 1]?.[index] ?? 0 },
        facing: end === 0 ? STEPS.east : STEPS.west,
        wounds: carried,
        carried,
        stamina,
        offBalance: false,
        flanking: false,
      };
    }),
  );
  return {
    options,
    sides: corners.map(sideOf),
    fighters,
    round: 0,
    phase: 'activation',
    points: Object.fromEntries(corners.map(({ id }) => [id, 0])),
    acting: null,
    tasks: [],
    winner: null,
    stats: { attacks: 0, maneuvers: 0, wounds: 0, drivenBack: 0 },
  };
}

export function fighterOf(bout: Bout, id: string): Gladiator {
  return withId(bout.fighters, id);
}

export function isStanding({ wounds, stamina }: Gladiator): boolean {
  return wounds < stamina;
}

export function standing(bout: Bout, side: SideId): Gladiator[] {
  return bout.fighters.filter((fighter) => fighter.side === side && isStanding(fighter));
}

export function otherSide(bout: Bout, side: SideId): SideId {
  return present(
    bout.sides.find(({ id }) => id !== side),
    'other side',
  ).id;
}

export function stepsBetween(a: Square, b: Square): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function isOnSand({ x, y }: Square): boolean {
  return x >= 0 && x < COLUMNS && y >= 0 && y < ROWS;
}

function beyond(from: Square, step: Square): Square {
  return { x: from.x + step.x, y: from.y + step.y };
}

export function reversed({ x, y }: Square): Square {
  return { x: 0 - x, y: 0 - y };
}

export function standingAt(bout: Bout, square: Square): Gladiator[] {
  return bout.fighters.filter((fighter) => isStanding(fighter) && stepsBetween(fighter.at, square) === 0);
}

/** The enemy in a fighter's square, or in one that he might enter. */
export function enemyAt(bout: Bout, { side, at }: Gladiator, square: Square = at): Gladiator | undefined {
  return standingAt(bout, square).find((other) => other.side !== side);
}

/** A square holds one fighter of each side. */
export function openSquares(bout: Bout, fighter: Gladiator): Square[] {
  return Object.values(STEPS)
    .map((step) => beyond(fighter.at, step))
    .filter((to) => isOnSand(to) && standingAt(bout, to).every(({ side }) => side !== fighter.side));
}

/** Where he would back up to; null with the wall or anybody behind him. */
export function roomBehind(bout: Bout, fighter: Gladiator): Square | null {
  const behind = beyond(fighter.at, reversed(fighter.facing));
  return isOnSand(behind) && standingAt(bout, behind).length === 0 ? behind : null;
}

/** "C3". */
export function squareName({ x, y }: Square): string {
  return `${String.fromCharCode(65 + x)}${y + 1}`;
}

import type { Shield, Weapon } from '../../scene/table/models/soldier';
import type { Figures, Look, MarkerKind, Piece } from '../../scene/table/piece';
import { campOf, isFighting, type State, type Unit } from './rules/state';
import { FORMATIONS, has, isFormed, isLight, type Troop } from './rules/troops';

const MOUNTS: Record<Troop['arm'], Look['mount']> = {
  'heavy-infantry': 'foot',
  'light-infantry': 'foot',
  'heavy-cavalry': 'horse',
  'light-cavalry': 'horse',
  chariots: 'chariot',
  elephant: 'elephant',
};

function weaponOf(troop: Troop): Weapon {
  if (has(troop, 'pikes')) return 'pike';
  if (troop.missile) return troop.missile;
  if (has(troop, 'pilum')) return 'javelin';
  return has(troop, 'long-spears') || MOUNTS[troop.arm] !== 'foot' ? 'spear' : 'sword';
}

function shieldOf(troop: Troop): Shield {
  if (troop.missile === 'bow' || troop.missile === 'sling') return 'none';
  if (troop.missile || has(troop, 'pikes') || MOUNTS[troop.arm] !== 'foot') return 'small';
  return has(troop, 'pilum') || (has(troop, 'long-spears') && !has(troop, 'phalanx')) ? 'oblong' : 'round';
}

/** Read from the profile and not from its id, so that a user's own troops look the part too. */
export function lookOf(troop: Troop): Look {
  return {
    mount: MOUNTS[troop.arm],
    order: !isFormed(troop) ? 'open' : isLight(troop) ? 'loose' : 'close',
    weapon: weaponOf(troop),
    shield: shieldOf(troop),
    armoured: !isLight(troop) && troop.fightValue > 4,
  };
}

export function figuresOf(troop: Troop, stands: number, hero: boolean): Figures {
  const { files, width, depth } = FORMATIONS[troop.arm];
  const look = lookOf(troop);
  const ranks =
    look.mount === 'elephant'
      ? 1
      : Math.max(look.mount === 'chariot' ? 1 : 2, Math.ceil(troop.stands / files));
  return { width, depth, files, ranks, look, stands, hero };
}

export function pieceOf(state: State, unit: Unit): Piece {
  const { id, name, x, y, facing, width, depth, stands, troop } = unit;
  const markers: [MarkerKind, boolean][] = [
    ['hero', unit.hero !== null],
    ['suppressed', unit.turn.hits > 0],
    ['fleeing', unit.routing],
  ];
  return {
    ...figuresOf(troop, stands, unit.hero !== null),
    id,
    name,
    x,
    y,
    facing,
    width,
    depth,
    livery: campOf(state, unit.side).side,
    markers: markers.flatMap(([kind, shown]) => (shown ? [{ kind }] : [])),
    attached: [],
  };
}

export function piecesOf(state: State): Piece[] {
  return state.units.filter(isFighting).map((unit) => pieceOf(state, unit));
}

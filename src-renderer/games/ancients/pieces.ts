import { campOf, FORMATIONS, isFighting, type State, type Troop, type Unit } from '@shared/rules/ancients';
import { has, isFormed, isLight } from '@shared/rules/ancients/troops';
import type { Marker } from '@shared/scene/table/insignia';
import type { Look } from '@shared/scene/table/regiment';
import type { Shield, Weapon } from '@shared/scene/table/soldier';
import type { Piece } from '../../stage/battlefield/types';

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

export function pieceOf(state: State, unit: Unit, ready: boolean = false): Piece {
  const { id, name, x, y, facing, width, depth, stands, troop } = unit;
  const { files } = FORMATIONS[troop.arm];
  const look = lookOf(troop);
  const ranks =
    look.mount === 'elephant'
      ? 1
      : Math.max(look.mount === 'chariot' ? 1 : 2, Math.ceil(troop.stands / files));
  const markers: [Marker, boolean][] = [
    ['hero', unit.hero !== null],
    ['suppressed', unit.turn.hits > 0],
    ['fleeing', unit.routing],
    ['ready', ready],
  ];
  return {
    ...{ id, name, x, y, facing, width, depth, stands, files, ranks, look },
    livery: campOf(state, unit.side).side,
    hero: unit.hero !== null,
    markers: markers.flatMap(([marker, shown]) => (shown ? [marker] : [])),
  };
}

/** `ready` names the units to mark as able to move. */
export function piecesOf(state: State, ready: readonly string[] = []): Piece[] {
  return state.units.filter(isFighting).map((unit) => pieceOf(state, unit, ready.includes(unit.id)));
}

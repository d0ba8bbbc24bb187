import { campOf, isFighting } from '../../kit/forces';
import type { Figures, Marker, MarkerKind, Piece } from '../../scene/table/piece';
import { trayOf, type Formation } from './rules/formations';
import type { Profile } from './rules/profiles';
import type { State, Unit } from './rules/state';
import { has, heroWith, isDisrupted, markersOf, modelsOf } from './rules/units';
import { orderInWords } from './turn/words';

export function figuresOf(profile: Profile, fielded: number, formation: Formation, hero?: Profile): Figures {
  return {
    ...trayOf(profile, fielded, formation),
    figure: profile.figure,
    models: fielded,
    shape: formation === 'wedge' || formation === 'ring' ? formation : 'ranks',
    heroes: hero ? [hero.figure] : [],
  };
}

function markersOn(state: State, unit: Unit, hero: Unit | undefined): Marker[] {
  const own = hero ? [unit, hero] : [unit];
  const plain: [MarkerKind, unknown][] = [
    ['hero', hero],
    ['broken', unit.broken],
    ['disrupted', !unit.broken && isDisrupted(state, unit)],
    ['entangled', unit.turn.entangled],
    ['warded', unit.turn.warded],
    ['heartened', unit.turn.heartened],
    ['blessed', own.some(({ blessed }) => blessed)],
  ];
  const command = state.commands.find((it) => own.some(({ id }) => id === it.unit));
  const counters = own.flatMap((it): Marker[] => [
    { kind: 'wounded', count: markersOf(it), words: `${it.name}: ${markersOf(it)} damage` },
    { kind: 'favor', count: has(it, 'divine') ? it.favor : 0, words: `${it.name}: ${it.favor} favor` },
  ]);
  return [
    ...plain.flatMap(([kind, shown]): Marker[] =>
      shown ? [kind === 'hero' ? { kind, words: `With ${hero?.name}` } : { kind }] : [],
    ),
    ...(command
      ? [{ kind: 'ordered' as const, words: `Ordered: ${orderInWords(state, command.order)}` }]
      : []),
    ...counters.filter(({ count }) => count),
  ];
}

export function pieceOf(state: State, unit: Unit): Piece {
  const { id, name, x, y, facing, profile, fielded, formation } = unit;
  const hero = heroWith(state, unit);
  return {
    ...figuresOf(profile, fielded, formation, hero?.profile),
    id,
    name,
    x,
    y,
    facing,
    models: modelsOf(unit),
    livery: campOf(state, unit.side).side,
    markers: markersOn(state, unit, hero),
    attached: hero ? [hero.id] : [],
  };
}

export function piecesOf(state: State): Piece[] {
  return state.units.filter(isFighting).map((unit) => pieceOf(state, unit));
}

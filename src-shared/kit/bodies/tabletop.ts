import { listed } from '../../core/words';
import type { Figures, Marker, Piece } from '../../scene/table/piece';
import { frontOf } from '../../space/block';
import { arcOf } from '../../space/contact';
import { isInSight, sighting } from '../../space/sight';
import type { Entry } from '../armoury';
import { campOf, enemiesOf, unitOf } from '../forces';
import type { UnitIn } from '../march/steps';
import { foesOf } from '../melee';
import type { Note, Tabletop } from '../tabletop';
import type { Combatant, CombatState } from './body';
import { conditionsOf, type UmpireSupport } from './umpire';

export function noted(holds: unknown, text: string, rule: string, tone?: Note['tone']): Note[] {
  return holds ? [{ text, rule, ...(tone && { tone }) }] : [];
}

/** A unit as it stands on the table, with those of the `markers` that it has. */
export function bodyPiece(
  state: CombatState,
  { id, name, side, x, y, facing }: Combatant,
  figures: Figures,
  markers: readonly (Marker | false | null)[],
): Piece {
  const livery = campOf(state, side).side;
  return { ...figures, id, name, x, y, facing, livery, markers: markers.filter((it) => !!it), attached: [] };
}

/** Where a unit is, if it is off the table, and whom it is fighting. */
export function whereabouts(
  state: CombatState,
  unit: Combatant,
  foes: readonly Combatant[] = foesOf(state, unit),
): Note[] {
  return [
    ...noted(unit.status === 'lost', 'Lost', 'victory', 'bad'),
    ...noted(unit.status === 'left', 'Marched off the table', 'victory'),
    ...noted(
      unit.status === 'awaited' && unit.arrival && unit.arrival.turn <= state.turnLimit,
      `Due on turn ${unit.arrival?.turn}`,
      'deployment',
    ),
    ...noted(foes.length, `In melee with ${listed(foes.map(({ name }) => name))}`, 'melee', 'bad'),
  ];
}

/** `screens` are the units that a viewer cannot see past. */
export function bodiesTabletop<S extends CombatState, E extends Entry>(
  game: UmpireSupport<S, E>,
  screens: (state: S, viewer: UnitIn<S>, target?: UnitIn<S>) => UnitIn<S>[],
): Pick<Tabletop<S>, 'measure' | 'paragraphs' | 'neutralTests' | 'strength' | 'outlook' | 'conditions'> {
  return {
    measure: game.measure,
    paragraphs: { victory: 'victory', turn: 'turn' },
    neutralTests: [],
    strength(view, id) {
      const unit = unitOf<UnitIn<S>>(view, id);
      return { left: unit.strength, fielded: unit.fielded, most: game.fullStrength(unit) };
    },
    outlook(view, id) {
      const unit = unitOf<UnitIn<S>>(view, id);
      const [eye, blocks] = [frontOf(unit), screens(view, unit)];
      const seen = enemiesOf<UnitIn<S>>(view, unit.side).filter(
        (enemy) => sighting(view.table, unit, enemy, Infinity, screens(view, unit, enemy)) === 'seen',
      );
      return {
        eye,
        sees: (point) => arcOf(unit, point) === 'front' && isInSight(view.table, eye, point, blocks),
        seen: seen.map((enemy) => enemy.id),
      };
    },
    conditions: (view, unit) => conditionsOf(game.markings, view, unitOf(view, unit)),
  };
}

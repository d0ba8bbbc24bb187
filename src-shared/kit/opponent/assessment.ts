// The comparisons of the armies and the ground on which the choice of a plan rests.
import { best, total } from '../../core/totals';
import { within } from '../../core/words';
import { distance, type Point } from '../../space/pose';
import { enemiesOf, type TableState } from '../forces';
import type { UnitIn } from './estimates';
import { middleOf, type Field } from './field';

/** Each unit is tried against so many of the enemy's. */
const SAMPLED = 4;
/** Troops are fast at this many times the pace of their army. */
const FAST = 1.25;

export interface Rated<S extends TableState> {
  unit: UnitIn<S>;
  across: number;
  shoots: boolean;
  isFast: boolean;
  /** In usual attacks: what it gains in a round of the fighting that it prefers, and what its fire does. */
  edge: number;
  fire: number;
}

export interface Assessment<S extends TableState> {
  /** Each from left to right, as this commander sees them. */
  own: Rated<S>[];
  enemy: Rated<S>[];
  /** Its share of all the fire on the table. */
  firepower: number;
  /** How many inches longer its line is. */
  overlap: number;
  /** The wing on which it has the better of those opposite: 1 is the right. */
  strongWing: -1 | 1;
  /** Ground that is worth defending, and that it can reach first. */
  position: { at: Point; name: string } | undefined;
}

function rated<S extends TableState>(field: Field<S>, units: UnitIn<S>[], rivals: UnitIn<S>[]): Rated<S>[] {
  const { strengths, state } = field;
  const sample = rivals.filter((_, at) => at % Math.ceil(rivals.length / SAMPLED) === 0);
  const mean = (harm: (rival: UnitIn<S>) => number): number =>
    total(sample, harm) / Math.max(1, sample.length) / strengths.round;
  return units
    .map((unit) => {
      const standOff = strengths.standOff(state, unit);
      const fire = standOff > 0 ? mean((rival) => strengths.fire(state, unit, rival, standOff, 'halted')) : 0;
      const melee = (rival: UnitIn<S>): number =>
        strengths.blows(state, unit, rival, 'front', true) -
        strengths.blows(state, rival, unit, 'front', false);
      return {
        unit,
        across: field.across(unit),
        shoots: standOff > 0,
        isFast: field.paceOf(unit) >= FAST * field.pace,
        edge: standOff > 0 ? fire / 2 : mean(melee),
        fire,
      };
    })
    .sort((a, b) => a.across - b.across);
}

function positionFor<S extends TableState>(field: Field<S>, shoots: boolean): Assessment<S>['position'] {
  const kinds = shoots ? ['hill', 'ruin', 'wood'] : ['hill'];
  const features = field.state.table.terrain
    .filter(({ kind }) => kinds.includes(kind))
    .map(({ kind, name, outline }) => ({ at: middleOf(outline), name: name ? within(name) : `the ${kind}` }));
  const places = field.places.map(({ at, name }) => ({ at, name: within(name) }));
  const enemy = middleOf(field.foes);
  const isOurs = ({ at }: { at: Point }): boolean =>
    distance(field.frame, at) < 0.65 * distance(enemy, at) &&
    field.ahead(at) > -field.pace &&
    Math.abs(field.across(at)) < 2.5 * field.pace;
  return places.find(isOurs) ?? best(features.filter(isOurs), ({ at }) => -distance(field.frame, at));
}

export function assess<S extends TableState>(field: Field<S>): Assessment<S> {
  const { state, side } = field;
  const known = state.units.filter(
    (unit) => unit.side !== side && ['fighting', 'hidden'].includes(unit.status),
  );
  const own = rated(field, field.own, known);
  const enemy = rated(field, enemiesOf<UnitIn<S>>(state, side), field.own);
  const [ours = 0, theirs = 0] = [own, enemy].map((army) => total(army, ({ fire }) => fire));
  const length = (army: Rated<S>[]): number => (army.at(-1)?.across ?? 0) - (army[0]?.across ?? 0);
  const toTheRight = (army: Rated<S>[]): number =>
    total(
      army,
      ({ across, edge }) =>
        Math.sign(across - field.across(middleOf(army.map((it) => it.unit)))) * (1 + edge),
    );
  return {
    own,
    enemy,
    firepower: ours + theirs > 0 ? ours / (ours + theirs) : 0.5,
    overlap: enemy.length > 0 ? length(own) - length(enemy) : 0,
    strongWing: toTheRight(own) > toTheRight(enemy) ? 1 : -1,
    position: positionFor(field, 2 * own.filter(({ shoots }) => shoots).length > own.length),
  };
}

// The words for a unit that depend on the rest of the battle.
import { campOf, enemiesOf, isFighting } from '../../kit/forces';
import { frontsOf, isInMelee } from '../../kit/melee';
import { pointFrom, seenFrom, type Point, type Pose } from '../../space/pose';
import { facingFrom, heightAt } from '../../space/terrain';
import { isTrue, NOWHERE } from '../file/formula';
import type { AuraRule, CardRule, WrittenGame } from '../file/game';
import type { Ground } from '../ground/ground';
import type { Fact, Stance } from './stance';
import type { State, Unit } from './state';

/** Gives some of a unit's words by name. */
export type FactFinder = (state: State, unit: Unit, ground: Ground) => [string, number][];

export function passengersOf({ units }: State, { id }: Unit): Unit[] {
  return units.filter(({ status, aboard }) => status === 'attached' && aboard === id);
}

export function enemiesTouching(state: State, unit: Unit, ground: Ground): Unit[] {
  return enemiesOf(state, unit.side).filter((enemy) => ground.isWithin(unit, enemy, ground.contact));
}

export function cardInPlay(
  { cards }: WrittenGame,
  { played }: State,
  side: string | null,
): CardRule | undefined {
  const name = played.find((it) => it.side === side)?.card;
  return name === undefined ? undefined : cards?.pack.find((card) => card.name === name);
}

export function factsOfCard(card: CardRule | undefined): [string, number][] {
  return card
    ? [[card.name, 1] as const, ...card.numbers].map(([name, value]) => [`card.${name}`, value])
    : [];
}

/** The table's middle as a side faces it, and its breadth and length from there. */
function frontageOf(state: State, side: string): { middle: Pose; breadth: number; length: number } {
  const { width, depth } = state.table;
  const { edge } = campOf(state, side);
  const [breadth, length] = edge === 'north' || edge === 'south' ? [width, depth] : [depth, width];
  return { middle: { x: width / 2, y: depth / 2, facing: facingFrom(edge) }, breadth, length };
}

function wingOf(state: State, unit: Unit): number {
  const { middle, breadth } = frontageOf(state, unit.side);
  const { right } = seenFrom(middle, unit);
  return Math.abs(right) > breadth / 6 + 1e-6 ? Math.sign(right) : 0;
}

/** The two lines that part a side's wings from its centre. */
export function wingLinesOf(state: State, side: string): Point[][] {
  const { middle, breadth, length } = frontageOf(state, side);
  return [-1, 1].map((hand) =>
    [-1, 1].map((end) => pointFrom(middle, (end * length) / 2, (hand * breadth) / 6)),
  );
}

function auraFinder(
  { name, from, within, to, gives }: AuraRule,
  conditionOf: (unit: Unit) => Stance,
): FactFinder {
  return (state, unit, ground) => {
    let highest: number | null = null;
    for (const listed of state.units) {
      // The unit may be imagined in another place.
      const other = listed.id === unit.id ? unit : listed;
      if (!isFighting(other) || (other.side === unit.side) !== (to === 'friends')) continue;
      const now = { ...NOWHERE, unit: conditionOf(other).values, turn: state.turn };
      if (isTrue(from.value(now)) && ground.isWithin(unit, other, within.value(now)))
        highest = Math.max(highest ?? -Infinity, gives.value(now));
    }
    return [[name, highest ?? 0]];
  };
}

const STANDING_FACTS: Record<string, (state: State, unit: Unit, ground: Ground) => number> = {
  foes: (state, unit, ground) => enemiesTouching(state, unit, ground).length,
  carrying: (state, unit) => passengersOf(state, unit).length,
  wing: wingOf,
  height: ({ table }, unit) => heightAt(table, unit),
  held: (state, unit, ground) =>
    Number(enemiesTouching(state, unit, ground).some(({ turn }) => !turn.charged)),
  targeted: ({ aims }, { id }) => Number(aims.some(({ target }) => target === id)),
  outflanked: (state, unit) => Number(isInMelee(state, unit) && frontsOf(state, unit).length === 0),
};

const OWN_FACTS: Record<string, (unit: Unit) => number> = {
  charged: ({ turn }) => Number(turn.charged),
  margin: ({ turn }) => turn.margin,
  acted: ({ turn }) => Number(turn.taken.length > 0),
  led: ({ hero }) => Number(hero !== null),
};

/** Those of the words that are `read` which a unit has wherever it stands. */
export function ownFactFindersOf(read: ReadonlySet<string>): ((unit: Unit) => Fact)[] {
  return Object.entries(OWN_FACTS)
    .filter(([name]) => read.has(name))
    .map(([name, find]) => (unit) => [name, find(unit)]);
}

/** Only those that a formula of the game reads, so that a game without them pays nothing. */
export function factFindersOf(
  game: WrittenGame,
  read: ReadonlySet<string>,
  conditionOf: (unit: Unit) => Stance,
): FactFinder[] {
  const ofCard: FactFinder = (state, { side }) => factsOfCard(cardInPlay(game, state, side));
  return [
    ...Object.entries(STANDING_FACTS)
      .filter(([name]) => read.has(name))
      .map(([name, find]): FactFinder => (state, unit, ground) => [[name, find(state, unit, ground)]]),
    ...game.auras.map((aura) => auraFinder(aura, conditionOf)),
    ...(game.cards ? [ofCard] : []),
  ];
}

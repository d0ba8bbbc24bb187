// The blows of a battle, gathered by when and where they fell.
import type { SideId } from '../../core/side';
import { best, total } from '../../core/totals';
import type { TableUnit } from '../../kit/forces';
import { distance } from '../../space/pose';
import { placeInWords } from './names';
import type { Battle, Blow } from './record';

export const ACTS = ['opening', 'struggle', 'crisis', 'end'] as const;
export type Act = (typeof ACTS)[number];

/** All that one unit suffered in one act. */
export interface Ordeal {
  victim: TableUnit;
  blows: Blow[];
  last: Blow;
  weight: number;
}

/** The ordeals of one act in one part of the table, the weightiest first. */
export interface Fight {
  key: string;
  act: Act;
  place: string;
  ordeals: [Ordeal, ...Ordeal[]];
  weight: number;
}

export interface Crisis {
  from: number;
  to: number;
  /** Whom it favoured. */
  side: SideId;
}

/** A turn with less than this share of the battle's weight is too slight to be its crisis alone. */
const SLIGHT = 0.25;

/** The turn or two of fighting that moved the chances most, and the winner's way if there is one. */
export function crisisOf({ last, blows }: Battle): Crisis | undefined {
  const sides = last.verdict?.winner ? [last.verdict.winner] : last.camps.map(({ side }) => side.id);
  const turns = [...new Set(blows.map(({ turn }) => turn))];
  const within = (from: number, to: number): Blow[] => blows.filter(({ turn }) => turn >= from && turn <= to);
  const gainIn = (turn: number, side: SideId): number =>
    total(within(turn, turn), ({ victim, weight }) => (victim.side === side ? -0.15 * weight : weight));
  // First blood is the opening, unless there was hardly anything after it.
  const candidates = sides.flatMap((side) =>
    turns.slice(turns.length > 2 ? 1 : 0).map((turn) => ({ turn, side, gain: gainIn(turn, side) })),
  );
  const peak = best(
    candidates.filter(({ gain }) => gain > 0),
    ({ gain }) => gain,
  );
  if (!peak) return undefined;
  const { turn, side } = peak;
  const isSlight = total(within(turn, turn), (it) => it.weight) < SLIGHT * total(blows, (it) => it.weight);
  const beside = candidates.filter(
    (it) => isSlight && it.side === side && Math.abs(it.turn - turn) === 1 && it.gain > 0,
  );
  const other = best(beside, ({ gain }) => gain)?.turn ?? turn;
  return { from: Math.min(turn, other), to: Math.max(turn, other), side };
}

export function actsOf(battle: Battle): (turn: number) => Act {
  const { from = Infinity, to = Infinity } = crisisOf(battle) ?? {};
  const earlier = [...new Set(battle.blows.map(({ turn }) => turn))].filter((turn) => turn < from);
  const opening = earlier.length < 4 ? from : (earlier[Math.ceil(earlier.length / 2) - 1] ?? 0);
  return (turn) => (turn > to ? 'end' : turn >= from ? 'crisis' : turn <= opening ? 'opening' : 'struggle');
}

/** The one was hurt by the other at close quarters. */
export function struck(one: Ordeal, other: Ordeal): boolean {
  return one.blows.some(({ by, how }) => by?.id === other.victim.id && how === 'close');
}

function areLinked(a: Ordeal, b: Ordeal, reach: number): boolean {
  return (
    struck(a, b) ||
    struck(b, a) ||
    (a.last.at && b.last.at ? distance(a.last.at, b.last.at) <= reach : a.last.at === b.last.at)
  );
}

/** In a wood and near it are one place. */
const landmarkIn = (place: string): string => place.replace(/^\w+ /, '');

/** The weightiest first. */
export function fightsOf(battle: Battle): Fight[] {
  const { width, depth } = battle.last.table;
  const actOf = actsOf(battle);
  const fights: Fight[] = [];
  for (const [act, ofAct] of Map.groupBy(battle.blows, ({ turn }) => actOf(turn))) {
    const ordeals = [...Map.groupBy(ofAct, ({ victim }) => victim.id).values()].flatMap((blows): Ordeal[] => {
      const last = blows.at(-1);
      return last ? [{ victim: last.victim, blows, last, weight: total(blows, ({ weight }) => weight) }] : [];
    });
    // A wound from no enemy's hand, such as a wizard's own slip, is no part of a fight.
    const fought = ordeals.filter(({ blows, last }) => last.isFatal || blows.some(({ by }) => by));
    for (const ordeal of fought.sort((a, b) => b.weight - a.weight)) {
      const place = placeInWords(battle, ordeal.victim.side, ordeal.last.at);
      const fight = fights.find(
        (it) =>
          it.act === act &&
          (landmarkIn(it.place) === landmarkIn(place) ||
            it.ordeals.some((other, rank) =>
              areLinked(other, ordeal, rank === 0 ? Math.max(width, depth) / 5 : 0),
            )),
      );
      if (fight) {
        fight.ordeals.push(ordeal);
        fight.weight += ordeal.weight;
      } else
        fights.push({
          key: `${act}-${ordeal.victim.id}`,
          act,
          place,
          ordeals: [ordeal],
          weight: ordeal.weight,
        });
    }
  }
  return fights.sort((a, b) => b.weight - a.weight);
}

/** Those who dealt the blows, the one who did most first. */
export function attackersIn(blows: readonly Blow[]): TableUnit[] {
  return [...Map.groupBy(blows, ({ by }) => by?.id).values()]
    .sort((a, b) => total(b, ({ amount }) => amount) - total(a, ({ amount }) => amount))
    .flatMap(([first]) => first?.by ?? []);
}

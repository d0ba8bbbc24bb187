import type { Roll } from '../core/dice/roll';
import type { LogLine } from '../core/rules/narration';
import type { Outcome } from '../core/rules/rules';
import { listed, ordinal } from '../core/words';
import { chariotOf, frontToBack, type Pack, type Placing, type Runner } from './pack';

export type FinishEvent = { type: 'rolledOff'; rolls: Roll[] } | { type: 'finished'; places: Placing[] };

/** Negative when `a` finishes ahead; 0 when nothing parts them yet. */
function ahead(a: Runner, b: Runner): number {
  if (a.row !== b.row) return b.row - a.row;
  const round = a.rollOff.findIndex((face, index) => face !== b.rollOff[index]);
  return round < 0 ? 0 : (b.rollOff[round] ?? 0) - (a.rollOff[round] ?? 0);
}

/** One round of a roll-off between level chariots, or the result once none is needed. */
export function finish<R extends Runner>(
  race: Pack<R> & { options: { deadHeats: boolean } },
  rollOff: (chariot: R) => Roll,
): FinishEvent {
  const order = frontToBack(race).sort(ahead);
  const levelWith = (chariot: R): R[] => order.filter((other) => ahead(chariot, other) === 0);
  const level = race.options.deadHeats ? undefined : order.map(levelWith).find((group) => group.length > 1);
  if (level) return { type: 'rolledOff', rolls: level.map(rollOff) };
  const finishers = order.map((chariot): Placing => ({
    side: chariot.id,
    place: order.findIndex((other) => ahead(chariot, other) === 0) + 1,
  }));
  const wrecks = race.chariots.filter((chariot) => chariot.wrecked).sort((a, b) => b.wrecked - a.wrecked);
  return { type: 'finished', places: [...finishers, ...wrecks.map(({ id }) => ({ side: id, place: null }))] };
}

export function afterRollOff<R extends Runner>({ chariots }: Pack<R>, rolls: readonly Roll[]): R[] {
  return chariots.map((chariot) => {
    const roll = rolls.find(({ roller }) => roller === chariot.id);
    return roll ? { ...chariot, rollOff: [...chariot.rollOff, roll.total] } : chariot;
  });
}

export function raceOutcome(race: Pack & { attacks: number }, legs: number): Outcome {
  const [first, ...sharing] = race.places.filter(({ place }) => place === 1);
  const winner = first && sharing.length === 0 ? first.side : null;
  const started = race.chariots.find(({ id }) => id === winner)?.started;
  return {
    winner,
    turns: legs,
    places: race.places,
    casualties: [],
    stats: {
      wrecks: race.chariots.filter((chariot) => chariot.wrecked).length,
      attacks: race.attacks,
      winsFromPole: Number(started === 1),
      winsFromLast: Number(started === race.chariots.length),
    },
  };
}

/** `margin` follows "wins": " by a nose". */
export function verdict(race: Pack, places: readonly Placing[], margin: string = ''): string {
  const winners = places.filter(({ place }) => place === 1).map(({ side }) => chariotOf(race, side).name);
  if (winners.length === 0) return 'Nobody is left to finish. There is no winner.';
  return winners.length === 1
    ? `${listed(winners)} wins${margin}!`
    : `A dead heat between ${listed(winners)}!`;
}

export function finishInWords(event: FinishEvent, race: Pack, margin?: string): LogLine {
  if (event.type === 'rolledOff') {
    const level = listed(event.rolls.map(({ roller }) => chariotOf(race, roller ?? '').name));
    return { text: `${level} are level on the line, and roll off.`, rolls: event.rolls, rule: 'finish' };
  }
  const rest = event.places
    .filter(({ place }) => place !== null && place > 1 && place <= 3)
    .map(({ side, place }) => `${chariotOf(race, side).name} is ${ordinal(place ?? 0)}`);
  return {
    text: `${verdict(race, event.places, margin)}${rest.length > 0 ? ` ${listed(rest)}.` : ''}`,
    rule: 'finish',
  };
}

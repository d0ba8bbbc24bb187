import type { Dice } from '../../core/dice/dice';
import type { Outcome } from '../../core/rules/rules';
import { homeLeg } from './course';
import { frontToBack } from './positions';
import type { Chariot, Placing, Race, RaceEvent } from './race';
import { tagsOf } from './rolls';

/** Negative when `a` finishes ahead; 0 when nothing parts them yet. */
function ahead(a: Chariot, b: Chariot): number {
  if (a.row !== b.row) return b.row - a.row;
  const round = a.rollOff.findIndex((face, index) => face !== b.rollOff[index]);
  return round < 0 ? 0 : (b.rollOff[round] ?? 0) - (a.rollOff[round] ?? 0);
}

/** One round of a roll-off between level chariots, or the result once none is needed. */
export function finish(race: Race, dice: Dice): RaceEvent {
  const order = frontToBack(race).sort(ahead);
  const levelWith = (chariot: Chariot): Chariot[] => order.filter((other) => ahead(chariot, other) === 0);
  const level = race.options.deadHeats ? undefined : order.map(levelWith).find((group) => group.length > 1);
  if (level) {
    const rolls = level.map((chariot) =>
      dice.roll({
        name: 'chariots.roll-off',
        side: chariot.id,
        roller: chariot.id,
        tags: tagsOf(race, chariot, dice),
      }),
    );
    return { type: 'rolledOff', rolls };
  }
  const finishers = order.map((chariot): Placing => ({
    side: chariot.id,
    place: order.findIndex((other) => ahead(chariot, other) === 0) + 1,
  }));
  const wrecks = race.chariots.filter((chariot) => chariot.wrecked).sort((a, b) => b.wrecked - a.wrecked);
  return { type: 'finished', places: [...finishers, ...wrecks.map(({ id }) => ({ side: id, place: null }))] };
}

export function outcomeOf(race: Race): Outcome {
  const [first, ...sharing] = race.places.filter(({ place }) => place === 1);
  const winner = first && sharing.length === 0 ? first.side : null;
  const started = race.chariots.find(({ id }) => id === winner)?.started;
  return {
    winner,
    turns: Math.min(race.leg, homeLeg(race.options)) + 1,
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

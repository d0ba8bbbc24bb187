import type { Dice } from '../../core/dice/dice';
import type { RaceSetup } from '../../kit/racing';
import { ratingOf } from '../../racing/pack';
import type { RaceOptions } from './options';
import type { Race, RaceEvent } from './race';
import { tagsOf } from './rolls';

const FEWEST_LANES = 5;

export function startRace({ entrants }: RaceSetup, options: RaceOptions): Race {
  return {
    options,
    lanes: Math.max(FEWEST_LANES, entrants.length),
    chariots: entrants.map((entrant, index) => ({
      ...entrant,
      row: 0,
      lane: index + 1,
      wrecked: 0,
      swerved: false,
      bonusDice: 0,
      rerolls: 0,
      standingAnswer: 'ask',
      attacked: false,
      rollOff: [],
      started: 0,
    })),
    leg: 0,
    phase: 'start',
    queue: [],
    task: null,
    attacks: 0,
    places: [],
  };
}

/** Each rolls a d6. Each distinct total takes the next row, and lanes go out from the inside, ties by lot. */
export function lineUp(race: Race, dice: Dice): RaceEvent {
  const rolled = race.chariots.map((chariot) => ({
    chariot: chariot.id,
    roll: dice.roll({
      name: 'chariots.start',
      side: chariot.id,
      roller: chariot.id,
      tags: tagsOf(race, chariot, dice),
      modifiers: ratingOf(chariot, 'horses'),
    }),
  }));
  const totals = [...new Set(rolled.map(({ roll }) => roll.total))].sort((a, b) => b - a);
  const { bonusDice, catchUpDice, laps } = race.options;
  const grid: (RaceEvent & { type: 'linedUp' })['grid'] = [];
  totals.forEach((total, behind) => {
    const pool = bonusDice === 0 ? 0 : bonusDice * laps + behind * catchUpDice;
    for (const { chariot, roll } of dice.shuffle(rolled.filter((it) => it.roll.total === total)))
      grid.push({ chariot, roll, row: 0 - behind, lane: grid.length + 1, bonusDice: pool });
  });
  return { type: 'linedUp', grid };
}

export function dealRerolls(race: Race, dice: Dice): RaceEvent {
  const { rerolls } = race.options;
  const hands = race.chariots.map((chariot) => {
    const { id } = chariot;
    if (rerolls !== 'd3') return { chariot: id, rerolls };
    const roll = dice.roll({
      name: 'chariots.rerolls',
      side: id,
      roller: id,
      tags: tagsOf(race, chariot, dice),
    });
    return { chariot: id, rerolls: Math.max(0, Math.ceil(roll.total / 2)), roll };
  });
  return { type: 'rerollsDealt', hands };
}

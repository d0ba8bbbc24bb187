import type { Reason, Tactics } from '../../core/rules/computer-play';
import type { SideId } from '../../core/side';
import type { Temperament } from '../../core/temperament';
import { blockerOf, chariotAt, chariotOf, frontRow } from '../../racing/pack';
import { worthOfResult, worthTo } from '../../racing/worth';
import { homeLeg, legKind, turnsLeft } from './course';
import { choicesOf } from './decide';
import type { Chariot, Chariots, Race, RaceAction } from './race';
import { turnOf } from './sequence';

/** In rows. */
const WEIGHTS = { bonusDie: 0.4, reroll: 0.22, swerved: 0.25, blocked: 0.25, spread: 0.28 };
/** A search in a long race looks so many legs ahead. */
const HORIZON = 5;

/** How highly each temperament prizes what it has in hand, against ground already gained. */
const THRIFT: Record<Temperament, number> = { bold: 0.5, wary: 1.3, cunning: 1.5 };

function prospectOf(race: Race, chariot: Chariot, thrift: number): number {
  const inHand = WEIGHTS.bonusDie * chariot.bonusDice + WEIGHTS.reroll * chariot.rerolls;
  const hindered =
    WEIGHTS.swerved * Number(chariot.swerved) + (blockerOf(race, chariot) ? WEIGHTS.blocked : 0);
  return chariot.row + (race.leg > homeLeg(race.options) ? 0 : thrift * inHand - hindered);
}

function evaluate(race: Race, side: SideId, temperament?: Temperament): number {
  const spread = WEIGHTS.spread * Math.sqrt(Math.max(0.3, 2 * (homeLeg(race.options) - race.leg + 1)));
  const front = frontRow(race);
  return worthTo(race, side, (chariot) => {
    const thrift = chariot.id === side && temperament ? THRIFT[temperament] : 1;
    return chariot.wrecked ? 0 : Math.exp((prospectOf(race, chariot, thrift) - front) / spread);
  });
}

const RIVAL = 'he is the rival for the title';

function explain(race: Race, action: RaceAction): Reason {
  const chariot = chariotOf(race, action.side);
  const home = legKind(race.leg, race.options) === 'home';
  const task = turnOf(race)?.task;
  switch (action.type) {
    case 'steer': {
      const chaser = chariotAt(race, chariot.row - 1, action.lane);
      if (chaser) {
        const why = chaser.id === chariot.rival ? RIVAL : 'he is only a length behind';
        return { text: `Blocking ${chaser.name}: ${why}.` };
      }
      const blocker = blockerOf(race, chariot);
      const why = blocker ? `${blocker.name} is in the way here` : 'that lane has the better run';
      // The track shows no lane numbers.
      return { text: `Steering ${action.lane < chariot.lane ? 'inside' : 'wide'}: ${why}.`, routine: true };
    }
    case 'spendBonusDie':
      return {
        text: `Spending a bonus die: ${home ? 'there is nothing left to save it for' : 'a length is worth more now than later'}.`,
        routine: true,
      };
    case 'reroll':
      return {
        text: `Rerolling: ${task?.kind === 'reroll' && task.trial.test === 'save' ? 'it is that or a wreck' : 'a second try now is worth more than one in hand'}.`,
        routine: true,
      };
    case 'attack': {
      const target = chariotOf(race, action.target);
      const why =
        task?.kind === 'blocked'
          ? 'he is in the way'
          : target.id === chariot.rival
            ? RIVAL
            : 'he is within reach';
      return {
        text: `${action.attack === 'bash' ? 'Bashing' : 'Whipping'} ${target.name}: ${why}.`,
        routine: target.id !== chariot.rival,
      };
    }
    default: {
      const chaser = chariotAt(race, chariot.row - 1, chariot.lane);
      if (task?.kind === 'steer')
        return {
          text: `Holding the lane: ${chaser ? `it keeps ${chaser.name} behind` : 'no other is better'}.`,
          routine: true,
        };
      if (task?.kind === 'bonus')
        return {
          text: home
            ? 'Spending no bonus die: it would gain too little.'
            : 'Saving the bonus dice for the finish.',
          routine: true,
        };
      if (task?.kind === 'reroll')
        return {
          text: `Keeping the reroll${turnsLeft(race.leg, race.options) > 0 ? ' against a wreck in the turns' : ''}.`,
          routine: true,
        };
      return { text: 'Holding off: an attack could as well go wrong for us.', routine: true };
    }
  }
}

const tests = ['chariots.jockey'];

export const TACTICS: Tactics<Chariots> = {
  parts(race, side) {
    const task = turnOf(race)?.task;
    const vary = (): RaceAction[] => choicesOf(race, side);
    // Even a recruit saves himself from a wreck, and spends his dice rather than carry them over the line.
    const isPlain =
      task?.kind === 'bonus' ||
      legKind(race.leg, race.options) === 'home' ||
      (task?.kind === 'reroll' && task.trial.test === 'save');
    return [isPlain ? { vary } : { vary, neglect: () => ({ type: 'hold', side }) }];
  },
  evaluate,
  resultOf: worthOfResult,
  isExchangeOver: (from, now) => now.leg > from.leg,
  isSearchOver: (from, now) => now.leg > from.leg + HORIZON,
  samples: 16,
  stepsPerPart: 6000,
  explain,
  handicaps: [
    { description: 'Rerolls 1s on jockey tests.', tests, modifier: { reroll: 'ones' } },
    { description: '+1 on jockey tests.', tests, modifier: { add: 1 } },
  ],
};

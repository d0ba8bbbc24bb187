import type { Reason, Tactics } from '../../core/rules/computer-play';
import type { SideId } from '../../core/side';
import type { Temperament } from '../../core/temperament';
import { chariotOf, frontRow } from '../../racing/pack';
import { worthOfResult, worthTo } from '../../racing/worth';
import { bendOf, hasWreck, homeLeg, isHome } from './course';
import { meanLengths, mishapChance } from './estimates';
import { ordersOffered, pacesOffered, targetOf } from './orders';
import type { Chariot, Hippodrome, Order, Race } from './race';
import { driveOf, mayWhip, MOST_SPRINT, nextAhead, shelterAt, WHIP_COST, windChange } from './running';

/**
 * In lengths, but for `regained`, which is the wind that a team expects to win back in a leg. `damage` and `dent`, the
 * damage that a mishap may do, are for each leg that is left, and `spread` is for the root of their number.
 */
const WEIGHTS = {
  wind: 0.38,
  lateWind: 0.26,
  spareWind: 0.1,
  regained: 0.5,
  dent: 0.07,
  blown: 0.8,
  damage: 0.14,
  lane: 0.12,
  traffic: 0.2,
  fastEntry: 0.15,
  spread: 0.42,
};
/** The chance that a mishap is a wreck, by the damage that the car has. */
const WRECKED_BY_A_MISHAP = [0.06, 0.11, 0.67];
/** How highly each temperament prizes wind in hand, and how much it fears a mishap. */
const LEANINGS: Record<Temperament | 'even', { thrift: number; fear: number }> = {
  even: { thrift: 1, fear: 1 },
  bold: { thrift: 0.8, fear: 0.5 },
  wary: { thrift: 1, fear: 1.8 },
  cunning: { thrift: 1.2, fear: 1 },
};

/** Wind is worth most on the straights that are left, then in the sprint for the line, and little beyond that. */
function worthOfWind(race: Race, wind: number): number {
  let straights = 0;
  for (let leg = race.leg + 1; leg <= homeLeg(race); leg++) straights += Number(!bendOf(race, leg));
  const toCome = WEIGHTS.regained * (homeLeg(race) - race.leg - 1);
  const early = Math.min(wind, WHIP_COST * straights - toCome);
  const late = Math.min(wind - early, MOST_SPRINT - 1 - WHIP_COST);
  return WEIGHTS.wind * early + WEIGHTS.lateWind * late + WEIGHTS.spareWind * (wind - early - late);
}

/** What a chariot's wind, car and place on the track promise for the legs after this one, in lengths. */
function promiseOf(race: Race, chariot: Chariot, wind: number, thrift: number): number {
  const { row, lane, damage, pace, lastPace } = chariot;
  const left = homeLeg(race) - race.leg;
  let promise = thrift * worthOfWind(race, wind) - (wind === 0 ? WEIGHTS.blown : 0);
  promise -= WEIGHTS.damage * (left + 1) * damage ** 1.6;
  if ((nextAhead(race, row, lane)?.row ?? Infinity) <= row + 2) promise -= WEIGHTS.traffic;
  if (hasWreck(race, race.leg + 1, lane)) promise -= WEIGHTS.traffic;
  // From the third lane, the second is one shift away.
  if (left > 1) promise -= WEIGHTS.lane * Math.max(0, lane - 2);
  if (bendOf(race, race.leg + 1) && (pace ?? lastPace) === 'whip') promise -= WEIGHTS.fastEntry;
  return promise;
}

/** A chariot's share of the race is in proportion to its strength, which is less if this leg goes badly. */
interface Outlook {
  strength: number;
  /** The chance of a mishap that it survives, the share of its strength that is then left, and the chance of a wreck. */
  mishap: number;
  kept: number;
  wreck: number;
}

function outlookOf(race: Race, chariot: Chariot, front: number, temperament?: Temperament): Outlook {
  if (chariot.wrecked) return { strength: 0, mishap: 0, kept: 0, wreck: 0 };
  const { thrift, fear } = LEANINGS[temperament ?? 'even'];
  const isToRun = race.phase === 'orders' || race.phase === 'run';
  const left = homeLeg(race) - race.leg;
  const drive = driveOf(chariot);
  // One who has yet to give his order is expected to sprint for the line.
  if (left === 0 && !chariot.pace && mayWhip(chariot)) drive.pace = 'whip';
  const wind = chariot.wind + (isToRun ? windChange(race, drive) : 0);
  const ground =
    chariot.row -
    front +
    (isToRun ? meanLengths(race, drive) : 0) +
    (left > 0 ? promiseOf(race, chariot, wind, thrift) : 0);
  const risk = race.phase === 'orders' ? Math.min(1, fear * mishapChance(race, drive)) : 0;
  const wreck = risk * (WRECKED_BY_A_MISHAP[chariot.damage] ?? 1);
  const spread = WEIGHTS.spread * Math.sqrt(left + (isToRun ? 1 : 0.2));
  const setBack = 1 + WEIGHTS.dent * left * (1 + chariot.damage);
  return {
    strength: Math.exp(ground / spread),
    mishap: risk - wreck,
    kept: Math.exp(-setBack / spread),
    wreck,
  };
}

/** His own risks are weighed case by case, since no lead is big enough to make up for a wreck. */
function evaluate(race: Race, side: SideId, temperament?: Temperament): number {
  const [front, chariot] = [frontRow(race), chariotOf(race, side)];
  const own = outlookOf(race, chariot, front, temperament);
  const others = race.chariots.map((other) => {
    if (other === chariot) return 0;
    const { strength, mishap, kept, wreck } = outlookOf(race, other, front);
    return strength * (1 - wreck - mishap * (1 - kept));
  });
  const worthAt = (strength: number): number =>
    worthTo(race, side, (it) => (it === chariot ? strength : (others[race.chariots.indexOf(it)] ?? 0)));
  const clean = (1 - own.mishap - own.wreck) * worthAt(own.strength);
  return own.mishap > 0 ? clean + own.mishap * worthAt(own.strength * own.kept) : clean;
}

function lineInWords(race: Race, chariot: Chariot, { lane, pace }: Order): string {
  const leader = shelterAt(race, { row: chariot.row, lane });
  if (lane === chariot.lane) return leader ? `Staying behind ${leader.name}` : 'Holding the line';
  const way = `Steering ${lane < chariot.lane ? 'in' : 'out'}`;
  if (hasWreck(race, race.leg, chariot.lane)) return `${way} to miss the wreck`;
  if (leader && pace !== 'whip') return `${way} to follow ${leader.name}`;
  const ahead = nextAhead(race, chariot.row, chariot.lane);
  if (ahead && ahead.row - chariot.row <= 3) return `${way} to pass ${ahead.name}`;
  return `${way} for ${lane < chariot.lane ? 'the shorter way round' : 'more room'}`;
}

function paceInWords(race: Race, { pace }: Order): string {
  if (pace === 'whip')
    return `whipping on: ${isHome(race) ? 'there is nothing left to save wind for' : 'a length now is worth the wind'}`;
  const inTurn = bendOf(race, race.leg) !== null;
  if (pace === 'ease') return `easing: ${inTurn ? 'the turn is dangerous' : 'the horses need a breather'}`;
  return `keeping the pace: ${inTurn || isHome(race) ? 'any faster is not worth it' : 'the wind will be wanted later'}`;
}

function explain(race: Race, order: Order): Reason {
  const chariot = chariotOf(race, order.side);
  const target = targetOf(race, chariot, order.lane);
  if (target && target.id === chariot.rival)
    return { text: `Bashing ${target.name}, who is the one to beat, and ${paceInWords(race, order)}.` };
  const line = target ? `Bashing ${target.name}` : lineInWords(race, chariot, order);
  return { text: `${line}, and ${paceInWords(race, order)}.`, routine: true };
}

const tests = ['hippodrome.run'];

export const TACTICS: Tactics<Hippodrome> = {
  parts(race, side) {
    const chariot = chariotOf(race, side);
    const { lane } = chariot;
    const vary = (): Order[] => ordersOffered(race, chariot);
    // A recruit forgets to steer, but even he goes round a wreck and looks for a way to the line.
    const neglect = (plan: Order): Order =>
      pacesOffered(race, chariot, lane).includes(plan.pace) ? { ...plan, lane } : plan;
    return [isHome(race) || hasWreck(race, race.leg, lane) ? { vary } : { vary, neglect }];
  },
  evaluate,
  resultOf: worthOfResult,
  // The evaluation counts in the odds of the leg, so only a bash has to be played out.
  isExchangeOver: (_, now) => now.tasks.length === 0,
  // For the same reason a search stops at the next leg's orders. Its dice would add only noise.
  isSearchOver: (from, now) => now.leg > from.leg && now.queue.length === 0 && now.tasks.length === 0,
  samples: 32,
  stepsPerPart: 8000,
  explain,
  handicaps: [
    { description: 'Rerolls 1s on the run.', tests, modifier: { reroll: 'ones' } },
    { description: '+1 on the run.', tests, modifier: { add: 1 } },
  ],
};

import type { Dice } from '../../core/dice/dice';
import { refuse, type Decision, type Pending } from '../../core/rules/rules';
import { finish } from '../../racing/finish';
import { chariotOf, frontToBack, leadersOf } from '../../racing/pack';
import { homeLeg, isHome } from './course';
import { bash, doTask, testControl } from './dangers';
import { evolve } from './evolve';
import { mayBash, ordersOffered, targetOf } from './orders';
import type { Chariot, Order, Race, RaceEvent } from './race';
import { tagsOf } from './rolls';
import { mayWhip, run } from './running';
import { lineUp, rollWeather } from './start';

/** The driver whose order is due. */
export function driverOf(race: Race): Chariot | undefined {
  const [next] = race.queue;
  return next === undefined || race.tasks.length > 0 ? undefined : chariotOf(race, next);
}

/** Before the home stretch there is always a pace to choose. */
function hasChoice(race: Race, chariot: Chariot): boolean {
  return !isHome(race) || ordersOffered(race, chariot).length > 1;
}

export function pendingOf(race: Race): Pending {
  if (race.phase === 'over') return { kind: 'over' };
  const driver = driverOf(race);
  return driver && hasChoice(race, driver) ? { kind: 'choice', sides: [driver.id] } : { kind: 'step' };
}

export function beginLeg(race: Race, leg: number): RaceEvent[] {
  const began: RaceEvent = { type: 'legBegan', leg, queue: frontToBack(race).map(({ id }) => id) };
  const isLastLap = leg === homeLeg(race) - race.track.legs;
  return isLastLap ? [began, { type: 'lastLapBegan', leaders: leadersOf(race) }] : [began];
}

function carryOut(race: Race, chariot: Chariot, { pace, lane }: Order, dice: Dice): RaceEvent[] {
  const target = targetOf(race, chariot, lane);
  const ordered: RaceEvent = {
    type: 'ordered',
    chariot: chariot.id,
    pace,
    lane: target ? chariot.lane : lane,
  };
  return target ? [ordered, ...bash(race, { ...chariot, pace }, target, dice)] : [ordered];
}

/** Once the orders are in, those in danger test for control, and then one handful of dice moves the field. */
function playLeg(race: Race, dice: Dice): RaceEvent[] {
  const field = frontToBack(race);
  if (field.length === 0) return [{ type: 'phaseBegan', phase: 'finish' }];
  if (race.phase === 'orders')
    return [...testControl(race, field, dice), { type: 'phaseBegan', phase: 'run' }];
  if (race.phase === 'run') {
    const ran: RaceEvent = { type: 'ran', runs: run(race, field, dice) };
    return [ran, { type: 'phaseBegan', phase: isHome(race) ? 'finish' : 'between' }];
  }
  return beginLeg(race, race.leg + 1);
}

export function step(race: Race, dice: Dice): RaceEvent[] {
  if (race.weather === null) return [rollWeather(race, dice)];
  if (race.phase === 'start') {
    const linedUp = lineUp(race, dice);
    return [linedUp, ...beginLeg(evolve(race, linedUp), 0)];
  }
  if (race.phase === 'finish') {
    return [
      finish(race, (chariot) => {
        const [{ id }, tags] = [chariot, tagsOf(race, chariot, dice)];
        return dice.roll({ name: 'hippodrome.roll-off', side: id, roller: id, tags });
      }),
    ];
  }
  if (race.tasks.length > 0) return doTask(race, dice);
  const driver = driverOf(race);
  const [only] = driver ? ordersOffered(race, driver) : [];
  return driver && only ? carryOut(race, driver, only, dice) : playLeg(race, dice);
}

export function decide(race: Race, order: Order, dice: Dice): Decision<RaceEvent> {
  const chariot = driverOf(race);
  if (chariot?.id !== order.side)
    return refuse('not-your-choice', 'That driver has nothing to choose now.', 'legs');
  if (Math.abs(order.lane - chariot.lane) > 1 || order.lane < 1 || order.lane > race.lanes)
    return refuse('no-such-lane', 'A chariot may shift only one lane, and must stay on the track.', 'steer');
  if (targetOf(race, chariot, order.lane) && !mayBash(race))
    return refuse('no-bashing', 'That square is taken, and nobody may bash now.', 'bash');
  if (order.pace === 'whip' && !mayWhip(chariot))
    return refuse('no-wind', 'Blown horses cannot be whipped on.', 'wind');
  return { events: carryOut(race, chariot, order, dice) };
}

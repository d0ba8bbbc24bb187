import type { SideId } from '../../core/side';
import { afterRollOff } from '../../racing/finish';
import { chariotOf, indexOfChariot, nextWreck } from '../../racing/pack';
import type { Chariot, Race, RaceEvent } from './race';

// A simulation comes here a hundred times a race. Objects written out in full keep one shape, and copy several times faster.
function withWork(
  race: Race,
  phase: Race['phase'],
  queue: Race['queue'],
  task: Race['task'],
  chariots: Chariot[] = race.chariots,
): Race {
  const { options, lanes, leg, attacks, places } = race;
  return { options, lanes, chariots, leg, phase, queue, task, attacks, places };
}

type ChariotEvent = Exclude<
  Extract<RaceEvent, { chariot: SideId }>,
  { type: 'driverDone' | 'mishapRolled' | 'blocked' | 'attackLanded' | 'swapped' }
>;
type FieldEvent = Extract<
  RaceEvent,
  { type: 'linedUp' | 'rerollsDealt' | 'legBegan' | 'swapped' | 'rolledOff' | 'finished' | 'arranged' }
>;

export function evolve(race: Race, event: RaceEvent): Race {
  switch (event.type) {
    case 'driverDone':
      return withWork(race, race.phase, race.queue.slice(race.queue.indexOf(event.chariot) + 1), null);
    case 'tested':
      return race;
    case 'taskSet':
      return withWork(race, race.phase, race.queue, event.task);
    case 'phaseBegan':
      return withWork(race, event.phase, event.queue, null);
    case 'mishapRolled':
    case 'blocked':
    case 'attackLanded':
      return race;
    case 'linedUp':
    case 'rerollsDealt':
    case 'legBegan':
    case 'swapped':
    case 'rolledOff':
    case 'finished':
    case 'arranged':
      return evolveField(race, event);
    default:
      return evolveChariot(race, event);
  }
}

/** What befalls one chariot is written on a copy of it. */
function evolveChariot(race: Race, event: ChariotEvent): Race {
  const next = withWork(race, race.phase, race.queue, race.task, race.chariots.slice());
  const at = indexOfChariot(race, event.chariot);
  const chariot = (next.chariots[at] = { ...(race.chariots[at] as Chariot) });
  switch (event.type) {
    case 'steered':
    case 'movedUp':
    case 'fellBack':
      chariot.row = event.to.row;
      chariot.lane = event.to.lane;
      break;
    case 'bonusDieSpent':
    case 'bonusDieLost':
      chariot.bonusDice--;
      break;
    case 'rerollSpent':
      chariot.rerolls--;
      break;
    case 'attacked':
      chariot.attacked = true;
      next.attacks++;
      break;
    case 'swerved':
    case 'steadied':
      chariot.swerved = event.type === 'swerved';
      break;
    case 'wrecked':
      chariot.wrecked = nextWreck(race);
      break;
    case 'standingAnswerSet':
      chariot.standingAnswer = event.answer;
  }
  return next;
}

/** What concerns several is written on a copy of the whole field. */
function evolveField(race: Race, event: FieldEvent): Race {
  const chariots = race.chariots.map((chariot) => ({ ...chariot }));
  const next = withWork(race, race.phase, race.queue, race.task, chariots);
  switch (event.type) {
    case 'linedUp':
      event.grid.forEach(({ chariot: id, row, lane, bonusDice }, index) => {
        const chariot = chariotOf(next, id);
        chariot.row = row;
        chariot.lane = lane;
        chariot.bonusDice = bonusDice;
        chariot.started = index + 1;
      });
      break;
    case 'rerollsDealt':
      for (const { chariot, rerolls } of event.hands) chariotOf(next, chariot).rerolls = rerolls;
      break;
    case 'legBegan':
      next.leg = event.leg;
      for (const chariot of chariots) chariot.attacked = false;
      break;
    case 'swapped': {
      const [a, b] = [chariotOf(next, event.chariot), chariotOf(next, event.with)];
      [a.row, a.lane, b.row, b.lane] = [b.row, b.lane, a.row, a.lane];
      break;
    }
    case 'rolledOff':
      next.chariots = afterRollOff(race, event.rolls);
      break;
    case 'finished':
      next.phase = 'over';
      next.places = event.places;
      break;
    case 'arranged':
      next.places = [];
      for (const chariot of chariots) chariot.rollOff = [];
      for (const { id, wrecked, ...station } of event.stations) {
        const chariot = chariotOf(next, id);
        Object.assign(chariot, station, { wrecked: wrecked ? chariot.wrecked || nextWreck(next) : 0 });
      }
  }
  return next;
}

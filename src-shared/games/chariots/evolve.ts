import type { SideId } from '../../core/side';
import { afterRollOff } from '../../racing/finish';
import { chariotOf, nextWreck, type Square } from '../../racing/pack';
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

function change(race: Race, id: SideId, alter: (copy: Chariot) => unknown): Race {
  const chariots = race.chariots.slice();
  const at = chariots.indexOf(chariotOf(race, id));
  alter((chariots[at] = { ...(chariots[at] as Chariot) }));
  return withWork(race, race.phase, race.queue, race.task, chariots);
}

function moved(race: Race, id: SideId, { row, lane }: Square): Race {
  return change(race, id, (it) => {
    it.row = row;
    it.lane = lane;
  });
}

export function evolve(race: Race, event: RaceEvent): Race {
  switch (event.type) {
    case 'tested':
      return race;
    case 'phaseBegan':
      return withWork(race, event.phase, event.queue, null);
    case 'taskSet':
      return withWork(race, race.phase, race.queue, event.task);
    case 'driverDone':
      return withWork(race, race.phase, race.queue.slice(race.queue.indexOf(event.chariot) + 1), null);
    case 'linedUp':
      return event.grid.reduce(
        (sofar, { chariot, row, lane, bonusDice }, index) =>
          change(sofar, chariot, (it) => Object.assign(it, { row, lane, bonusDice, started: index + 1 })),
        race,
      );
    case 'rerollsDealt':
      return event.hands.reduce(
        (sofar, { chariot, rerolls }) => change(sofar, chariot, (it) => (it.rerolls = rerolls)),
        race,
      );
    case 'legBegan': {
      const chariots = race.chariots.map((chariot) =>
        chariot.attacked ? { ...chariot, attacked: false } : chariot,
      );
      const next = withWork(race, race.phase, race.queue, race.task, chariots);
      next.leg = event.leg;
      return next;
    }
    case 'swerved':
    case 'steadied':
      return change(race, event.chariot, (it) => (it.swerved = event.type === 'swerved'));
    case 'wrecked':
      return change(race, event.chariot, (it) => (it.wrecked = nextWreck(race)));
    case 'steered':
    case 'movedUp':
    case 'fellBack':
      return moved(race, event.chariot, event.to);
    case 'swapped': {
      const [a, b] = [chariotOf(race, event.chariot), chariotOf(race, event.with)];
      return moved(moved(race, a.id, b), b.id, a);
    }
    case 'attacked': {
      const next = change(race, event.chariot, (it) => (it.attacked = true));
      next.attacks++;
      return next;
    }
    case 'bonusDieSpent':
    case 'bonusDieLost':
      return change(race, event.chariot, (it) => it.bonusDice--);
    case 'rerollSpent':
      return change(race, event.chariot, (it) => it.rerolls--);
    case 'standingAnswerSet':
      return change(race, event.chariot, (it) => (it.standingAnswer = event.answer));
    case 'rolledOff':
      return { ...race, chariots: afterRollOff(race, event.rolls) };
    case 'finished':
      return { ...race, phase: 'over', places: event.places };
    case 'arranged':
      return event.stations.reduce<Race>(
        (sofar, { id, wrecked, ...station }) => {
          const order = wrecked ? chariotOf(sofar, id).wrecked || nextWreck(sofar) : 0;
          return change(sofar, id, (it) => Object.assign(it, station, { wrecked: order }));
        },
        { ...race, places: [], chariots: race.chariots.map((chariot) => ({ ...chariot, rollOff: [] })) },
      );
    case 'mishapRolled':
    case 'blocked':
    case 'attackLanded':
      return race;
  }
}

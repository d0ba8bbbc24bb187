import type { SideId } from '../../core/side';
import { afterRollOff } from '../../racing/finish';
import { chariotOf, nextWreck } from '../../racing/pack';
import type { Chariot, Race, RaceEvent } from './race';

/** The race with copies of the chariots that `changes` names, each altered. */
function altered<Change extends { chariot: SideId }>(
  race: Race,
  changes: readonly Change[],
  alter: (copy: Chariot, change: Change, index: number) => unknown,
): Race {
  const chariots = race.chariots.slice();
  changes.forEach((change, index) => {
    const at = race.chariots.indexOf(chariotOf(race, change.chariot));
    alter((chariots[at] = { ...(chariots[at] as Chariot) }), change, index);
  });
  const next = { ...race };
  next.chariots = chariots;
  return next;
}

/** Takes a driver out of the queue of a state that has only just been made. */
function dequeued(fresh: Race, id: SideId): Race {
  fresh.queue = fresh.queue.filter((other) => other !== id);
  return fresh;
}

export function evolve(race: Race, event: RaceEvent): Race {
  switch (event.type) {
    case 'weatherSet':
      return { ...race, weather: event.weather };
    case 'linedUp':
      return altered(race, event.grid, (it, { row, lane, wind }, index) =>
        Object.assign(it, { row, lane, wind, started: index + 1 }),
      );
    case 'legBegan':
      return { ...race, leg: event.leg, phase: 'orders', queue: event.queue };
    case 'lastLapBegan':
      return { ...race, lastLapLeaders: event.leaders };
    case 'phaseBegan':
      return { ...race, phase: event.phase };
    case 'tasksSet':
      return { ...race, tasks: event.tasks };
    case 'ordered': {
      const next = altered(race, [event], (it) => {
        it.pace = event.pace;
        it.lane = event.lane;
      });
      return dequeued(next, event.chariot);
    }
    case 'bashed':
      return { ...race, attacks: race.attacks + 1 };
    case 'mishapRolled':
      return altered(race, [event], (it) => (it.checked = true));
    case 'damaged':
      return altered(race, [event], (it) => it.damage++);
    case 'wrecked': {
      const wreck = { wrecked: nextWreck(race), wreckedIn: race.leg };
      return dequeued(
        altered(race, [event], (it) => Object.assign(it, wreck)),
        event.chariot,
      );
    }
    case 'ran':
      return altered(race, event.runs, (it, { lengths, wind }) => {
        it.row += lengths;
        it.wind += wind;
        it.lastPace = it.pace ?? it.lastPace;
        it.pace = null;
        it.checked = false;
      });
    case 'rolledOff':
      return { ...race, chariots: afterRollOff(race, event.rolls) };
    case 'finished':
      return { ...race, phase: 'over', places: event.places };
    case 'arranged': {
      const chariots = race.chariots.map((it): Chariot => ({
        ...it,
        pace: null,
        checked: false,
        rollOff: [],
      }));
      return event.stations.reduce<Race>(
        (sofar, { id, wrecked, ...station }) =>
          altered(sofar, [{ chariot: id }], (it) =>
            Object.assign(it, station, {
              wrecked: wrecked ? it.wrecked || nextWreck(sofar) : 0,
              wreckedIn: wrecked ? (it.wreckedIn ?? event.leg) : null,
            }),
          ),
        { ...race, chariots, tasks: [], places: [] },
      );
    }
    case 'controlTested':
    case 'saveRolled':
      return race;
  }
}

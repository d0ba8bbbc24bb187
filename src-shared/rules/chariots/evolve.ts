import type { SideId } from '../../core/side';
import { chariotOf } from './pack';
import type { Chariot, Race, RaceEvent } from './race';

function change(race: Race, id: SideId, changes: Partial<Chariot>): Race {
  const chariots = race.chariots.map((chariot) => (chariot.id === id ? { ...chariot, ...changes } : chariot));
  return { ...race, chariots };
}

function nextWreck(race: Race): number {
  return Math.max(...race.chariots.map((chariot) => chariot.wrecked)) + 1;
}

export function evolve(race: Race, event: RaceEvent): Race {
  switch (event.type) {
    case 'linedUp':
      return event.grid.reduce(
        (sofar, { chariot, row, lane, bonusDice }, index) =>
          change(sofar, chariot, { row, lane, bonusDice, started: index + 1 }),
        race,
      );
    case 'rerollsDealt':
      return event.hands.reduce((sofar, { chariot, rerolls }) => change(sofar, chariot, { rerolls }), race);
    case 'legBegan':
      return {
        ...race,
        leg: event.leg,
        chariots: race.chariots.map((chariot) =>
          chariot.attacked ? { ...chariot, attacked: false } : chariot,
        ),
      };
    case 'phaseBegan':
      return { ...race, phase: event.phase, queue: event.queue, task: null };
    case 'taskSet':
      return { ...race, task: event.task };
    case 'driverDone':
      return { ...race, queue: race.queue.slice(race.queue.indexOf(event.chariot) + 1), task: null };
    case 'swerved':
    case 'steadied':
      return change(race, event.chariot, { swerved: event.type === 'swerved' });
    case 'wrecked':
      return change(race, event.chariot, { wrecked: nextWreck(race) });
    case 'steered':
    case 'movedUp':
    case 'fellBack':
      return change(race, event.chariot, event.to);
    case 'swapped': {
      const [a, b] = [chariotOf(race, event.chariot), chariotOf(race, event.with)];
      return change(change(race, a.id, { row: b.row, lane: b.lane }), b.id, { row: a.row, lane: a.lane });
    }
    case 'attacked':
      return { ...change(race, event.chariot, { attacked: true }), attacks: race.attacks + 1 };
    case 'bonusDieSpent':
    case 'bonusDieLost':
      return change(race, event.chariot, { bonusDice: chariotOf(race, event.chariot).bonusDice - 1 });
    case 'rerollSpent':
      return change(race, event.chariot, { rerolls: chariotOf(race, event.chariot).rerolls - 1 });
    case 'standingAnswerSet':
      return change(race, event.chariot, { standingAnswer: event.answer });
    case 'rolledOff':
      return event.rolls.reduce((sofar, { roller, total }) => {
        const chariot = chariotOf(sofar, roller ?? '');
        return change(sofar, chariot.id, { rollOff: [...chariot.rollOff, total] });
      }, race);
    case 'finished':
      return { ...race, phase: 'over', places: event.places };
    case 'arranged':
      return event.stations.reduce<Race>(
        (sofar, { id, wrecked, ...station }) => {
          const order = wrecked ? chariotOf(sofar, id).wrecked || nextWreck(sofar) : 0;
          return change(sofar, id, { ...station, wrecked: order });
        },
        { ...race, places: [], chariots: race.chariots.map((chariot) => ({ ...chariot, rollOff: [] })) },
      );
    case 'tested':
    case 'mishapRolled':
    case 'blocked':
    case 'attackLanded':
      return race;
  }
}

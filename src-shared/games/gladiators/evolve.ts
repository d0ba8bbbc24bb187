import type { Bout, BoutEvent, Gladiator } from './bout';
import { fighterOf, reversed } from './positions';

function changed(bout: Bout, id: string, change: Partial<Gladiator>): Bout {
  return { ...bout, fighters: bout.fighters.map((it) => (it.id === id ? { ...it, ...change } : it)) };
}

function counted(bout: Bout, stat: keyof Bout['stats']): Bout {
  return { ...bout, stats: { ...bout.stats, [stat]: bout.stats[stat] + 1 } };
}

export function evolve(before: Bout, event: BoutEvent): Bout {
  let bout = before;
  for (const id of event.steadied ?? []) bout = changed(bout, id, { offBalance: false });
  for (const id of event.parted ?? []) bout = changed(bout, id, { flanking: false });
  switch (event.type) {
    case 'roundBegan':
      return { ...bout, round: event.round };
    case 'activated':
      return {
        ...bout,
        points: event.points,
        acting: event.first,
        phase: event.first ? 'actions' : 'roll-off',
      };
    case 'rolledOff':
      return { ...bout, acting: event.first, phase: event.first ? 'actions' : 'roll-off' };
    case 'acted':
      return { ...bout, points: { ...bout.points, [event.side]: (bout.points[event.side] ?? 1) - 1 } };
    case 'tasksSet':
      return { ...bout, tasks: event.tasks };
    case 'turnPassed':
      return { ...bout, tasks: [], acting: event.to, phase: event.to ? 'actions' : 'activation' };
    case 'moved': {
      const moved = changed(bout, event.fighter, {
        at: event.to,
        facing: event.facing,
      });
      return event.into ? changed(moved, event.into, { facing: reversed(event.facing) }) : moved;
    }
    case 'maneuvered':
      return counted(bout, 'maneuvers');
    case 'sideGained':
      return counted(changed(bout, event.by, { flanking: true }), 'maneuvers');
    case 'facedAgain':
      return counted(changed(bout, event.at, { flanking: false }), 'maneuvers');
    case 'struck':
      return counted(bout, 'attacks');
    case 'woundTested':
      if (event.roll.passed) return bout;
      return counted(changed(bout, event.at, { wounds: fighterOf(bout, event.at).wounds + 1 }), 'wounds');
    case 'groundTested':
      return event.to ? counted(changed(bout, event.at, { at: event.to }), 'drivenBack') : bout;
    case 'unbalanced':
      return changed(bout, event.fighter, { offBalance: true });
    case 'fell':
      return bout;
    case 'ended':
      return { ...bout, phase: 'over', acting: null, tasks: [], winner: event.winner };
    case 'arranged':
      return event.stations.reduce<Bout>((now, { id, ...station }) => changed(now, id, station), {
        ...bout,
        points: { ...bout.points, ...event.points },
      });
    case 'squaredUp':
      return changed(bout, event.fighter, { facing: event.facing, flanking: false });
  }
}

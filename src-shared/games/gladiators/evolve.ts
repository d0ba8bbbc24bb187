import type { Bout, BoutEvent, Gladiator } from './bout';
import { enemyAt, fighterOf, reversed } from './positions';

function changed(bout: Bout, id: string, change: Partial<Gladiator>): Bout {
  return { ...bout, fighters: bout.fighters.map((it) => (it.id === id ? { ...it, ...change } : it)) };
}

function counted(bout: Bout, stat: keyof Bout['stats']): Bout {
  return { ...bout, stats: { ...bout.stats, [stat]: bout.stats[stat] + 1 } };
}

/** Any test uses up the disadvantage of being off balance. */
function tested(bout: Bout, id: string | null): Bout {
  return id !== null && fighterOf(bout, id).offBalance ? changed(bout, id, { offBalance: false }) : bout;
}

/** Nobody keeps the side of an enemy who is no longer there. */
function parted(bout: Bout, id: string): Bout {
  const enemy = enemyAt(bout, fighterOf(bout, id));
  return changed(enemy?.flanking ? changed(bout, enemy.id, { flanking: false }) : bout, id, {
    flanking: false,
  });
}

export function evolve(bout: Bout, event: BoutEvent): Bout {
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
      const moved = changed(parted(bout, event.fighter), event.fighter, {
        at: event.to,
        facing: event.facing,
      });
      return event.into ? changed(moved, event.into, { facing: reversed(event.facing) }) : moved;
    }
    case 'maneuvered':
      return counted(
        event.rolls.reduce((now, { roller }) => tested(now, roller), bout),
        'maneuvers',
      );
    case 'sideGained':
      return counted(changed(bout, event.by, { flanking: true }), 'maneuvers');
    case 'facedAgain':
      return counted(changed(bout, event.at, { flanking: false }), 'maneuvers');
    case 'struck':
      return counted(tested(bout, event.by), 'attacks');
    case 'woundTested': {
      const after = tested(bout, event.at);
      if (event.roll.passed) return after;
      return counted(changed(after, event.at, { wounds: fighterOf(bout, event.at).wounds + 1 }), 'wounds');
    }
    case 'groundTested': {
      const after = tested(bout, event.at);
      return event.to
        ? counted(changed(parted(after, event.at), event.at, { at: event.to }), 'drivenBack')
        : after;
    }
    case 'unbalanced':
      return changed(bout, event.fighter, { offBalance: true });
    case 'fell':
      return parted(bout, event.fighter);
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

import type { LogLine, Prompt } from '../../core/rules/narration';
import type { SideId } from '../../core/side';
import { counted, listed } from '../../core/words';
import type { Approach, Bout, BoutEvent } from './bout';
import { enemyAt, fighterOf, squareName, standing } from './positions';

export const PHASES = {
  activation: 'Activation',
  'roll-off': 'Activation',
  actions: 'Actions',
  over: 'Result',
};

const BLOWS: Record<Approach, string> = {
  front: 'strikes at',
  charging: 'lunges at',
  side: 'strikes from the side at',
  parting: 'takes a parting swing at',
  free: 'pounces on the stumbling',
};

function sideName(bout: Bout, side: SideId | null): string {
  return bout.sides.find(({ id }) => id === side)?.name ?? 'Nobody';
}

function verdict(bout: Bout, winner: SideId | null): string {
  if (winner !== null) return `${sideName(bout, winner)} wins, in round ${Math.max(1, bout.round)}.`;
  return bout.sides.some(({ id }) => standing(bout, id).length > 0)
    ? `Drawn after ${counted(bout.round, 'round')}: both sides leave on their feet.`
    : 'Drawn: nobody is left standing.';
}

export function narrate(event: BoutEvent, bout: Bout): LogLine | null {
  const name = (id: string): string => fighterOf(bout, id).name;
  const about = (id: string, text: string, rule: string, rolls?: LogLine['rolls']): LogLine => ({
    text: `${name(id)} ${text}.`,
    side: fighterOf(bout, id).side,
    pieces: [id],
    rule,
    ...(rolls && { rolls }),
  });
  const first = (side: SideId | null): string =>
    side ? `${sideName(bout, side)} goes first.` : 'The rolls are level.';

  switch (event.type) {
    case 'roundBegan':
      return { text: `Round ${event.round}`, heading: true };
    case 'activated': {
      const shares = bout.sides.map(({ id, name: side }) => `${side} ${event.points[id]}`);
      return {
        text: `Action points: ${listed(shares)}. ${first(event.first)}`,
        rolls: event.rolls,
        rule: 'activation',
      };
    }
    case 'rolledOff':
      return { text: `They roll off. ${first(event.first)}`, rolls: event.rolls, rule: 'activation' };
    case 'acted':
      return event.action === 'pass'
        ? { text: `${sideName(bout, event.side)} waits.`, side: event.side, rule: 'actions' }
        : null;
    case 'moved':
      return about(
        event.fighter,
        event.into ? `closes with ${name(event.into)}` : `moves to ${squareName(event.to)}`,
        'move',
      );
    case 'maneuvered':
      return about(
        event.by,
        `${event.passed ? 'slips round' : 'cannot get round'} ${name(event.at)}`,
        'maneuver',
        event.rolls,
      );
    case 'sideGained':
      return about(event.by, `works round to the side of ${name(event.at)}`, 'maneuver');
    case 'facedAgain':
      return about(event.by, `turns to face ${name(event.at)}`, 'maneuver');
    case 'struck': {
      const rule = { front: 'attack', charging: 'attack', side: 'side', parting: 'move', free: 'maneuver' }[
        event.approach
      ];
      return about(
        event.by,
        `${BLOWS[event.approach]} ${name(event.at)}, and ${event.roll.passed ? 'hits' : 'misses'}`,
        rule,
        [event.roll],
      );
    }
    case 'woundTested': {
      const wound = fighterOf(bout, event.at).wounds > 0 ? 'is wounded again' : 'is wounded';
      return about(event.at, event.roll.passed ? 'turns the blow' : wound, 'attack', [event.roll]);
    }
    case 'groundTested': {
      const giving = event.to ? `is driven back to ${squareName(event.to)}` : 'gives way';
      return about(event.at, event.roll.passed ? 'holds his ground' : giving, 'ground', [event.roll]);
    }
    case 'unbalanced':
      return event.cause === 'cornered'
        ? about(event.fighter, 'has no room behind him, and is off balance', 'ground')
        : about(event.fighter, 'stumbles, and is off balance', 'maneuver');
    case 'fell':
      return about(event.fighter, 'goes down', 'end');
    case 'ended':
      return { text: verdict(bout, event.winner), rule: 'end' };
    case 'arranged':
      return { text: 'The umpire arranges the arena.' };
    default:
      return null;
  }
}

export function promptOf(bout: Bout, side: SideId | null): Prompt {
  const { phase, round, acting } = bout;
  const say = (turn: string, text: string, rule: string): Prompt => ({
    turn,
    phase: PHASES[phase],
    text,
    rule,
  });
  if (phase === 'over') return say('Finished', verdict(bout, bout.winner), 'end');
  if (phase === 'activation')
    return say(`Round ${round + 1}`, 'Each side rolls for action points.', 'activation');
  if (acting === null) return say(`Round ${round}`, 'They roll off for the first action.', 'activation');
  const name = sideName(bout, acting);
  if (side !== acting || bout.tasks.length > 0) return say(`Round ${round}`, `${name} acts.`, 'actions');
  const engaged = standing(bout, side).some((one) => enemyAt(bout, one));
  const choice = engaged ? 'attack, maneuver or break away?' : 'move, or wait for the enemy?';
  return say(
    `Round ${round}`,
    `${name}: ${choice} You have ${counted(bout.points[side] ?? 0, 'action point')}.`,
    'actions',
  );
}

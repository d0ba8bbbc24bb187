import type { LogLine, Prompt } from '../../core/rules/narration';
import type { SideId } from '../../core/side';
import { counted } from '../../core/words';
import { lineAbout, narrateBodies } from '../../kit/bodies/outcome';
import { unitOf } from '../../kit/forces';
import { movableUnits } from '../../kit/march/reach';
import { battlePrompt, type PhaseWords } from '../../kit/prompt';
import { narrateTurns, withPlaying } from '../../kit/whole-turns';
import { quarryOf } from './charges';
import { MOVEMENT_RULES } from './movement';
import type { Event, Phase, State, Volley } from './state';
import { TROOPS } from './troops';
import { questionOf, type Question } from './turn';

export const PHASES: Record<Phase, PhaseWords> = {
  deployment: { phase: 'Deployment', text: 'The armies are drawn up.', rule: 'deployment' },
  'roll-off': { phase: 'Deployment', text: 'The sides roll for the first turn.', rule: 'turn' },
  movement: { phase: 'Movement', text: 'The army moves.', rule: 'movement' },
  charges: { phase: 'Charges', text: 'Those who are charged give their fire.', rule: 'charges' },
  shooting: { phase: 'Fire', text: 'The muskets and the guns open up.', rule: 'fire' },
  melee: { phase: 'Melee', text: 'Units in contact fight.', rule: 'melee' },
  recovery: { phase: 'Recovery', text: 'The Disrupted try to close their ranks.', rule: 'disruption' },
  over: { phase: 'Battle over', text: 'The battle is over.', rule: 'victory' },
};

function asking(view: State, about: Question): Partial<Prompt> {
  if (about === 'deployment')
    return {
      text: 'Your army stands ready. Rearrange it within your zone if you like, then begin the battle.',
    };
  if (about === 'targets')
    return { text: 'Your troops have picked their targets. Change any that you like, then fire.' };
  if (about === 'movement')
    return {
      text: `Change formation, move and charge: ${counted(movableUnits(MOVEMENT_RULES, view).length, 'unit')} can still move.`,
    };
  const charger = unitOf(view, view.tasks[0]?.unit ?? '');
  return { text: `${charger.name} are upon ${quarryOf(view, charger)?.name}. Form square?`, rule: 'squares' };
}

const DOING = {
  deployment: 'deploying',
  movement: 'moving',
  square: 'choosing whether to form square',
  targets: 'choosing their targets',
};

export function prompt(view: State, side: SideId | null): Prompt {
  return withPlaying(
    view,
    battlePrompt(view, side, PHASES[view.phase], questionOf(view), { asking, doing: DOING }),
  );
}

const FIRING: Record<Volley['kind'], [string, string]> = {
  muskets: ['fire at', 'fire'],
  direct: ['fire direct at', 'guns'],
  template: ['drop shell on', 'guns'],
  defensive: ['give defensive fire to', 'charges'],
};

const FAILURES = {
  faltered: ['falter under the fire.', 'charges'],
  square: ['break against the square.', 'squares'],
  evaded: ['find nobody there to fight.', 'skirmishers'],
} as const;

export function narrate(event: Event, before: State): LogLine | null {
  const name = (id: string | null | undefined): string => unitOf(before, id ?? '').name;
  switch (event.type) {
    case 'rolledOff':
    case 'turnBegan':
      return narrateTurns(event, before);
    case 'formationTried': {
      const { unit, formation, roll, hasty } = event;
      return lineAbout(
        before,
        unit,
        roll.passed ? `form ${formation}${hasty ? ', just in time' : ''}.` : `fail to form ${formation}.`,
        hasty ? 'squares' : 'formations',
        roll,
      );
    }
    case 'volleyFired': {
      const { unit, target, kind, hits, lost, rolls } = event;
      const toll =
        hits === 0
          ? 'no hits'
          : `${counted(hits, 'hit')}, ${lost === 0 ? 'all saved' : `${counted(lost, 'stand')} lost`}`;
      return {
        ...lineAbout(before, unit, `${FIRING[kind][0]} ${name(target)}: ${toll}.`, FIRING[kind][1], ...rolls),
        pieces: [unit, target],
      };
    }
    case 'unitDisrupted':
      return lineAbout(before, event.unit, 'are Disrupted.', 'disruption');
    case 'squareCharged':
      return lineAbout(
        before,
        event.square,
        event.roll.passed ? 'stand like a wall.' : `are ridden into by ${name(event.unit)}!`,
        'squares',
        event.roll,
      );
    case 'chargeFailed':
      return lineAbout(before, event.unit, FAILURES[event.why][0], FAILURES[event.why][1]);
    case 'blowsStruck': {
      const blows = event.rolls.map(
        ({ roller, target, total }) =>
          `${name(roller)} take ${total === 0 ? 'none' : counted(total, 'stand')} from ${name(target)}`,
      );
      return {
        text: `Melee: ${blows.join('; ')}.`,
        pieces: event.rolls.flatMap(({ roller }) => roller ?? []),
        rolls: event.rolls,
        rule: 'melee',
      };
    }
    case 'moraleTested':
      return lineAbout(
        before,
        event.unit,
        event.roll.passed ? 'are beaten, but keep their colours.' : 'are beaten, and their nerve goes.',
        'morale',
        event.roll,
      );
    case 'recoveryTested':
      return lineAbout(
        before,
        event.unit,
        event.roll.passed ? 'close their ranks.' : 'are still Disrupted.',
        'disruption',
        event.roll,
      );
    case 'phaseBegan':
    case 'taskDone':
    case 'formationChanged':
    case 'targetsChosen':
      return null;
    default:
      return narrateBodies(event, before, TROOPS.terms.measure);
  }
}

import { present } from '../../core/refusal';
import type { Prompt } from '../../core/rules/narration';
import type { SideId } from '../../core/side';
import { counted } from '../../core/words';
import { briefingOn } from '../../kit/briefing';
import { movableUnits } from '../../kit/march/reach';
import { battlePrompt, type PhaseWords } from '../../kit/prompt';
import type { Term } from '../../kit/victory';
import { MOVEMENT_RULES } from './rules/march';
import { unitOf, type Phase, type State } from './rules/state';
import { questionOf, type Question } from './rules/turn';

export const PHASES: Record<Phase, PhaseWords> = {
  deployment: { phase: 'Deployment', text: 'The armies are drawn up.', rule: 'deployment' },
  initiative: { phase: 'Initiative', text: 'Both sides roll for the initiative.', rule: 'initiative' },
  shooting: { phase: 'Shooting', text: 'The missiles fly.', rule: 'shooting' },
  movement: { phase: 'Movement', text: 'The armies move.', rule: 'movement' },
  melee: { phase: 'Melee', text: 'Units in contact fight.', rule: 'melee' },
  morale: { phase: 'Morale', text: 'Beaten units test their nerve.', rule: 'morale' },
  over: { phase: 'Battle over', text: 'The battle is over.', rule: 'victory' },
};

/** One victory term, for a briefing. */
export function termInWords(state: State, term: Term): string {
  const heroes = state.units.flatMap(({ side, hero }) => (hero ? [{ ...hero, side }] : []));
  return briefingOn(state, term, { measure: 'stands', breakAt: state.options.breakAt, heroes });
}

function asking(view: State, about: Question): Partial<Prompt> {
  switch (about) {
    case 'deployment':
      return {
        text: 'Your army stands ready. Rearrange it within your zone if you like, then begin the battle.',
      };
    case 'order':
      return { text: 'You have the initiative. Will you move first or second?' };
    case 'targets':
      return { text: 'Your missile troops have picked their targets. Change any that you like, then shoot.' };
    case 'movement':
      return {
        text: `Move and charge: ${counted(movableUnits(MOVEMENT_RULES, view).length, 'unit')} can still move.`,
      };
    case 'evade': {
      const { unit, charger } = present(view.threats[0], 'charge');
      const text = `${unitOf(view, charger).name} are charging ${unitOf(view, unit).name}. Evade, or stand?`;
      return { text, rule: 'skirmishers' };
    }
    case 'reroll': {
      const { unit: id, inches, facingAway } = present(view.wavering, 'morale test');
      const { name, hero } = unitOf(view, id);
      const fate = facingAway ? 'turn and run' : 'fall back';
      return {
        text: `${name} are about to ${fate} ${inches}". Will ${hero?.name} spend a reroll?`,
        rule: 'heroes',
      };
    }
  }
}

const DOING: Record<Question, string> = {
  deployment: 'deploying',
  order: 'choosing whether to move first',
  targets: 'choosing their targets',
  movement: 'moving',
  evade: 'choosing whether to evade',
  reroll: 'choosing whether to reroll',
};

export function prompt(view: State, side: SideId | null): Prompt {
  return battlePrompt(view, side, PHASES[view.phase], questionOf(view), { asking, doing: DOING });
}

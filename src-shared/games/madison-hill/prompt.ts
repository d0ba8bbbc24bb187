import type { Prompt } from '../../core/rules/narration';
import type { SideId } from '../../core/side';
import { briefingOn } from '../../kit/briefing';
import { battlePrompt, type PhaseWords } from '../../kit/prompt';
import type { Phase, State } from './rules/state';
import { isHero } from './rules/units';
import { questionOf, type Question } from './turn/choices';
import { nameOf, powerName, withSmallArticles } from './turn/words';

export const PHASES: Record<Phase, PhaseWords> = {
  deployment: { phase: 'Deployment', text: 'The armies are drawn up.', rule: 'deployment' },
  favor: { phase: 'Favor', text: 'Divine heroes gain favor.', rule: 'miracles' },
  'roll-off': { phase: 'Orders', text: 'The sides roll off.', rule: 'turn' },
  orders: { phase: 'Orders', text: 'The heroes give their orders.', rule: 'orders' },
  obedience: { phase: 'Orders', text: 'Each hero rolls to be obeyed.', rule: 'orders' },
  magic: { phase: 'Miracles and spells', text: 'Prayers and spells take effect.', rule: 'miracles' },
  missiles: { phase: 'Missiles', text: 'The missiles fly.', rule: 'missiles' },
  movement: { phase: 'Movement', text: 'Both armies move at once.', rule: 'movement' },
  melee: { phase: 'Melee', text: 'Regiments in contact fight.', rule: 'melee' },
  morale: { phase: 'Morale', text: 'The beaten test their Courage.', rule: 'morale' },
  rally: { phase: 'Rally', text: 'Stragglers and fugitives are rallied.', rule: 'rallying' },
  over: { phase: 'Battle over', text: 'The battle is over.', rule: 'victory' },
};

export function termsInWords(state: State): string[] {
  const reckoning = { measure: 'Vigor', breakAt: state.options.breakAt, heroes: state.units.filter(isHero) };
  return state.victory.map((term) => briefingOn(state, term, reckoning));
}

function asking(view: State, about: Question): Partial<Prompt> {
  const { casting } = view;
  if (about === 'counter' && casting) {
    const spell = withSmallArticles(`${powerName(view, casting.power)} on ${nameOf(view, casting.target)}`);
    return {
      text: `${nameOf(view, casting.unit)} has cast ${spell} with ${casting.total}. Counter it?`,
      rule: 'wizardry',
    };
  }
  if (about === 'deployment')
    return {
      text: 'Your army stands ready. Rearrange it within your zone if you like, then begin the battle.',
    };
  if (about === 'magic')
    return {
      text: `${view.options.abilities.length > 0 ? 'Use an ability, pray,' : 'Pray,'} or cast a spell. A wizard who waits may counter one instead.`,
    };
  return {
    text: `${view.options.secretOrders ? 'Plot your orders in secret' : 'Give your orders'}. The rest follow their arrows.`,
  };
}

const DOING: Record<Question, string> = {
  deployment: 'deploying',
  orders: 'giving their orders',
  magic: 'at their prayers and spells',
  counter: 'choosing whether to counter the spell',
};

export function prompt(view: State, side: SideId | null): Prompt {
  return battlePrompt(view, side, PHASES[view.phase], questionOf(view), { asking, doing: DOING });
}

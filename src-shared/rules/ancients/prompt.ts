import { present } from '../../core/refusal';
import type { Prompt } from '../../core/rule-set';
import type { SideId } from '../../core/side';
import { counted, listed } from '../../core/words';
import type { Term, Verdict } from '../../field/victory';
import { movableUnits } from './planning/reach';
import { campOf, opponentOf, unitOf, type Phase, type State } from './state';
import { questionOf, type Question } from './turn';

const PHASES: Record<Phase, { phase: string; text: string; rule: string }> = {
  deployment: { phase: 'Deployment', text: 'The armies are drawn up.', rule: 'deployment' },
  initiative: { phase: 'Initiative', text: 'Both sides roll for the initiative.', rule: 'initiative' },
  shooting: { phase: 'Shooting', text: 'The missiles fly.', rule: 'shooting' },
  movement: { phase: 'Movement', text: 'The armies move.', rule: 'movement' },
  melee: { phase: 'Melee', text: 'Units in contact fight.', rule: 'melee' },
  morale: { phase: 'Morale', text: 'Beaten units test their nerve.', rule: 'morale' },
  over: { phase: 'Battle over', text: 'The battle is over.', rule: 'victory' },
};

export function verdictInWords(state: State, { winner, reason }: Verdict): string {
  if (winner === null) return 'The battle is drawn, with nothing to choose between the armies.';
  const victors = campOf(state, winner).side.name;
  const losers = campOf(state, opponentOf(state, winner)).side.name;
  switch (reason) {
    case 'hero':
      return `${victors} win: ${losers} have lost their leader.`;
    case 'left':
      return `${victors} win: they have broken through.`;
    case 'broken':
      return `${victors} win: ${losers} break and quit the field.`;
    case 'objectives':
      return `Night falls, and ${victors} win on objectives.`;
    case 'losses':
    case 'level':
      return `${victors} win a hard day, having lost the smaller share of their army.`;
  }
}

/** One victory term, for a briefing. */
export function termInWords(state: State, term: Term): string {
  if (term.kind === 'break') {
    return `An army breaks when it has lost ${Math.round(state.options.breakAt * 100)}% of its stands.`;
  }
  const atLimit = `after turn ${state.turnLimit}`;
  if (term.kind === 'hold')
    return `${term.name}: ${counted(term.points, 'point')} for holding it ${atLimit}.`;
  const army = campOf(state, term.side).side.name;
  if (term.kind === 'survive')
    return `${army} score ${counted(term.points, 'point')} if unbeaten ${atLimit}.`;
  if (term.kind === 'leave') {
    return `${army} win by marching ${Math.round(term.share * 100)}% of their stands off the ${term.edge} edge.`;
  }
  const owner = term.kind === 'kill' ? opponentOf(state, term.side) : term.side;
  const heroes = state.units.flatMap(({ side, hero }) =>
    hero && side === owner && (term.hero ?? hero.id) === hero.id ? [hero.name] : [],
  );
  const who = listed(heroes, 'or') || 'the hero';
  return term.kind === 'kill'
    ? `${army} win if ${who} falls.`
    : `${army} lose if ${who} falls, and otherwise score ${counted(term.points, 'point')} ${atLimit}.`;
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
      return { text: `Move and charge: ${counted(movableUnits(view).length, 'unit')} can still move.` };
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
  const line = { turn: view.turn === 0 ? 'Before battle' : `Turn ${view.turn}`, ...PHASES[view.phase] };
  if (view.verdict) return { ...line, text: verdictInWords(view, view.verdict) };
  const question = questionOf(view);
  if (!question) return line;
  if (side !== null && question.sides.includes(side)) return { ...line, ...asking(view, question.about) };
  const armies = listed(question.sides.map((id) => campOf(view, id).side.name));
  return { ...line, text: `${armies} are ${DOING[question.about]}.` };
}

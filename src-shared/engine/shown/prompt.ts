// The line that says what is next.
import type { Prompt } from '../../core/rules/narration';
import type { SideId } from '../../core/side';
import { counted } from '../../core/words';
import { findUnit, unitOf } from '../../kit/forces';
import { battlePrompt, type PhaseWords } from '../../kit/prompt';
import type { Trigger, WrittenGame } from '../file/game';
import { canAct } from '../rules/offers';
import type { Referee } from '../rules/referee';
import type { State } from '../rules/state';
import { questionOf } from '../rules/turn';

export function phasesOf({ phases }: WrittenGame): Record<string, PhaseWords> {
  return {
    deployment: { phase: 'Deployment', text: 'The armies are drawn up.', rule: 'deployment' },
    ...Object.fromEntries(
      phases.map(({ name }, stage) => [stage, { phase: name, text: 'The battle goes on.', rule: 'turn' }]),
    ),
    closing: { phase: 'End of turn', text: 'The turn ends.', rule: 'turn' },
    over: { phase: 'Battle over', text: 'The battle is over.', rule: 'victory' },
  };
}

function ordersWanted(referee: Referee, view: State): string {
  const active = findUnit(view, view.active ?? '');
  const ready = view.units.filter((unit) => canAct(referee, view, unit));
  if (active && ready.includes(active))
    return `${active.name}: choose ${active.turn.taken.length > 0 ? 'another' : 'an'} action, or finish with them.`;
  switch (referee.game.order.kind) {
    case 'sides':
      return `Give your orders: ${counted(ready.length, 'unit')} can still act.`;
    case 'units':
      return 'Pick one unit to act.';
    case 'draw':
      return 'Your chit is drawn. Pick one unit to act.';
    case 'points':
      return view.points
        ? `Give your orders: ${counted(view.points, 'more unit')} may act.`
        : 'The units that you have chosen may still act.';
    case 'test':
      return 'Pick a unit, and roll to activate it. A failure ends your turn.';
  }
}

const PROVOCATIONS: Record<Trigger, string> = {
  move: 'a move',
  charge: 'a charge is coming',
  aim: 'an attack is coming',
  attack: 'an attack',
};

function answerWanted(view: State): Partial<Prompt> {
  const [task] = view.tasks;
  if (task?.kind === 'reactions')
    return {
      text: `${unitOf(view, task.enemy).name}: ${PROVOCATIONS[task.to]}. Will you react?`,
      rule: 'reactions',
    };
  return task?.kind === 'choice'
    ? { text: `${unitOf(view, task.unit).name}: choose the result.` }
    : { text: 'Play a card.', rule: 'cards' };
}

export function prompt(
  referee: Referee,
  phases: Record<string, PhaseWords>,
  view: State,
  side: SideId | null,
): Prompt {
  const line = battlePrompt(
    view,
    side,
    phases[view.phase === 'battle' ? view.stage : view.phase] as PhaseWords,
    questionOf(referee, view),
    {
      asking: (_, about) =>
        about === 'deployment'
          ? {
              text: 'Your army stands ready. Rearrange it within your zone if you like, then begin the battle.',
            }
          : about === 'orders'
            ? { text: ordersWanted(referee, view) }
            : answerWanted(view),
      doing: {
        deployment: 'deploying',
        orders: 'giving their orders',
        reactions: 'deciding whether to react',
        choice: 'choosing a result',
        card: 'choosing a card',
      },
    },
  );
  const [task] = view.tasks;
  return task?.kind === 'test' && !view.verdict
    ? { ...line, text: `${unitOf(view, task.unit).name}: the ${task.test} test.` }
    : line;
}

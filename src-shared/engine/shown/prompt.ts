// The line that says what is next.
import type { Prompt } from '../../core/rules/narration';
import type { SideId } from '../../core/side';
import { counted, listed, nameKey, sentenceCase } from '../../core/words';
import { findUnit, opponentOf, unitOf } from '../../kit/forces';
import { battlePrompt, type PhaseWords } from '../../kit/prompt';
import { paragraphIn } from '../../kit/rulebook';
import { withPlaying } from '../../kit/whole-turns';
import type { PhaseRule, Trigger, WrittenGame } from '../file/game';
import { formationOf } from '../player/forming';
import { canAct, paragraphOn } from '../rules/offers';
import type { Referee } from '../rules/referee';
import type { Effect, State } from '../rules/state';
import { areTurnsApart, questionOf, type Question } from '../rules/turn';

export function phasesOf({ phases, order, rulebook }: WrittenGame): Record<string, PhaseWords> {
  const paragraphFor = ({ name, kind, actions, tests }: PhaseRule): string => {
    const about = [
      nameKey(name),
      ...actions.map((it) => it.name),
      ...tests,
      kind === 'melees' ? 'melee' : kind,
    ];
    return about.map((it) => paragraphIn(rulebook, it)?.id).find(Boolean) ?? 'turn';
  };
  return {
    deployment: { phase: 'Deployment', text: 'The armies are drawn up.', rule: 'deployment' },
    ...(order.kind === 'initiative' && {
      initiative: { phase: 'Initiative', text: 'Both sides roll for the initiative.', rule: 'initiative' },
    }),
    ...Object.fromEntries(
      phases.map((phase, stage) => [
        `stage ${stage}`,
        { phase: phase.name, text: phase.says || 'The battle goes on.', rule: paragraphFor(phase) },
      ]),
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
    case 'initiative': {
      const { actions } = referee.phaseOf(view);
      if (!actions.some(({ kind }) => kind === 'march'))
        return `Give your orders: ${counted(ready.length, 'unit')} can still act.`;
      const forms = actions.some((action) => formationOf(action) !== null);
      const others = actions.filter((action) => action.kind !== 'march' && formationOf(action) === null);
      const orders = [
        ...(forms ? ['change formation'] : []),
        'move',
        'charge',
        ...others.map(({ name }) => name),
      ];
      return `${sentenceCase(listed(orders))}: ${counted(ready.length, 'unit')} can still ${others.length > 0 ? 'act' : 'move'}.`;
    }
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

function targetsWanted(referee: Referee, view: State): string {
  const button = sentenceCase(referee.phaseOf(view).actions[0]?.name ?? '');
  return `Your troops have picked their targets. Change any that you like, then press ${button}.`;
}

const PROVOCATIONS: Record<Trigger, string> = {
  move: 'a move',
  charge: 'a charge is coming',
  aim: 'an attack is coming',
  attack: 'an attack',
};

/** Follows "They". Null for a result that has no retreat. */
export function retreatInWords(
  referee: Referee,
  { table }: State,
  { retreats, turns }: Effect,
): string | null {
  return retreats > 0
    ? `${turns ? 'turn and run' : 'fall back'} ${referee.groundOf(table).lengthInWords(retreats)}`
    : null;
}

function answerWanted(referee: Referee, view: State): Partial<Prompt> {
  const [task] = view.tasks;
  const name = (id: string | undefined): string => unitOf(view, id ?? '').name;
  if (task?.kind === 'reactions') {
    const reaction = referee.game.reactions.find((it) => it.name === task.only);
    if (!reaction)
      return { text: `${name(task.enemy)}: ${PROVOCATIONS[task.to]}. Will you react?`, rule: 'reactions' };
    const charge = referee.game.wording.plural ? ' are charging' : ': a charge on';
    return {
      text: `${name(task.enemy)}${charge} ${name(task.units[0])}. ${sentenceCase(reaction.name)}, or stand?`,
      rule: paragraphOn(reaction.action),
    };
  }
  if (task?.kind === 'result') {
    const unit = unitOf(view, task.unit);
    const retreat = referee.game.wording.plural && retreatInWords(referee, view, task.effect);
    const fate = retreat
      ? `${unit.name} are about to ${retreat}.`
      : `${unit.name}: the ${task.retry} test has gone badly.`;
    return { text: `${fate} Will ${unit.hero?.name} spend a reroll?`, rule: 'leaders' };
  }
  return task?.kind === 'choice'
    ? { text: `${name(task.unit)}: choose the result.` }
    : { text: 'Play a card.', rule: 'cards' };
}

const ASKED: Partial<Record<Question, string>> = {
  deployment: 'Your army stands ready. Rearrange it within your zone if you like, then begin the battle.',
  order: 'You have the initiative. Will you move first or second?',
};

const DOING: Record<Question, string> = {
  deployment: 'deploying',
  order: 'choosing whether to move first',
  targets: 'choosing their targets',
  orders: 'giving their orders',
  reactions: 'deciding whether to react',
  retry: 'choosing whether to reroll',
  choice: 'choosing a result',
  card: 'choosing a card',
};

export function prompt(
  referee: Referee,
  phases: Record<string, PhaseWords>,
  view: State,
  side: SideId | null,
): Prompt {
  const words = phases[view.phase === 'battle' ? `stage ${view.stage}` : view.phase] as PhaseWords;
  const plain = battlePrompt(view, side, words, questionOf(referee, view), {
    asking: (_, about) => {
      const text =
        about === 'orders'
          ? ordersWanted(referee, view)
          : about === 'targets'
            ? targetsWanted(referee, view)
            : ASKED[about];
      return text === undefined ? answerWanted(referee, view) : { text };
    },
    doing: DOING,
  });
  // A turn's last tests belong to its second half.
  const playing = view.phase === 'closing' ? opponentOf(view, view.first ?? '') : view.playing;
  const line = areTurnsApart(referee) ? withPlaying({ ...view, playing }, plain) : plain;
  const [task] = view.tasks;
  return task?.kind === 'test' && !view.verdict && !(view.phase === 'battle' && referee.phaseOf(view).says)
    ? { ...line, text: `${unitOf(view, task.unit).name}: the ${task.test} test.` }
    : line;
}

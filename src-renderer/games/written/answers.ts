// The buttons and marks for a question that comes up in the midst of play.
import { inches, percent, sentenceCase } from '@shared/core/words';
import { isWithdrawal } from '@shared/engine/file/game';
import { FREE_KEYS } from '@shared/engine/file/read-actions';
import { askedBy, handOf, orderOf, type Answer, type Asked } from '@shared/engine/rules/answers';
import { withdrawalOf } from '@shared/engine/rules/room';
import { meleeForecast } from '@shared/engine/shown/fights';
import { fateOf } from '@shared/engine/shown/forecast';
import { retreatInWords } from '@shared/engine/shown/prompt';
import { cardInWords } from '@shared/engine/shown/rule-words';
import { unitOf } from '@shared/kit/forces';
import { distance, type Pose } from '@shared/space/pose';
import type { TableMark } from '../../stage/battlefield';
import type { PanelButton } from '../../table/battle/choices';
import { ring } from '../../table/battle/marks';
import type { Hand } from './hand';
import { oddsOfAction, oddsOfTest } from './odds';

type Reaction = Extract<Answer, { kind: 'reaction' }>;
type Words = [label: string, detail: string, key?: string];

function askedOf({ referee, state: { value: state }, side }: Hand): Asked | null {
  const asked = askedBy(referee, state, state.tasks[0]);
  return asked?.side === side.value && !asked.forced ? asked : null;
}

function chancesInWords(shares: readonly { label: string; chance: number }[]): string {
  return sentenceCase(
    shares.map(({ label, chance }) => `${label.toLowerCase()} ${percent(chance)}`).join(', '),
  );
}

/** The one reaction that a unit which has been marched into is asked about. */
function reactionToCharge({ state }: Hand, { answers: [first] }: Asked): Reaction | null {
  const [task] = state.value.tasks;
  return task?.kind === 'reactions' && task.only !== undefined && first?.kind === 'reaction' ? first : null;
}

/** Where a reaction would take its unit, if it is one that runs away. */
function refugeOf(
  { referee, state: { value: state } }: Hand,
  { unit: id, reaction: { action } }: Reaction,
): Pose | null {
  if (!isWithdrawal(action)) return null;
  const unit = unitOf(state, id);
  const now = referee.situationOf(state, unit);
  return withdrawalOf(
    referee,
    state,
    unit,
    Math.max(...action.results.map((it) => it.unit?.withdraws.value(now) ?? 0)),
  );
}

function fightInWords({ referee, state, houseRules }: Hand, unit: string, declined?: string): string {
  const odds = meleeForecast(referee, state.value, unit, houseRules.value, declined);
  if (!odds) return '';
  const [win, draw, lose] = (['win', 'draw', 'lose'] as const).map(
    (label) => `${label} ${percent(odds[label])}`,
  );
  return sentenceCase(
    (odds.repulsed > 0 ? [`stops them ${percent(odds.repulsed)}`, win, lose] : [win, draw, lose]).join(', '),
  );
}

function wordsOnCharge(hand: Hand, answer: Reaction, isDeclined: boolean): Words {
  const { unit, name, reaction } = answer;
  const { hotkey } = reaction.action;
  if (isDeclined)
    return [reaction.otherwise ?? 'Stand', fightInWords(hand, unit, name), hotkey === 'H' ? 'N' : 'H'];
  const to = refugeOf(hand, answer);
  const detail = to
    ? `Run ${inches(distance(unitOf(hand.state.value, unit), to))}; the chargers may come on`
    : fightInWords(hand, unit);
  return [sentenceCase(name), detail, hotkey ?? undefined];
}

function wordsOnDeclining({ referee, state: { value: state } }: Hand, { answers: [first] }: Asked): Words {
  const [task] = state.tasks;
  if (task?.kind !== 'result')
    return [
      (first?.kind === 'reaction' && first.reaction.otherwise) || 'Do not react',
      'Let the chance go',
      'N',
    ];
  const retreat = retreatInWords(referee, state, task.effect);
  return ['Keep the reroll', retreat ? `They ${retreat}` : 'The result stands', 'H'];
}

function wordsFor(hand: Hand, asked: Asked, answer: Answer): Words {
  const {
    referee,
    state: { value: state },
    houseRules,
    side,
  } = hand;
  const charge = reactionToCharge(hand, asked);
  if (charge) return wordsOnCharge(hand, charge, answer.kind === 'decline');
  switch (answer.kind) {
    case 'decline':
      return wordsOnDeclining(hand, asked);
    case 'retry':
      return [
        'Reroll',
        chancesInWords(oddsOfTest(referee, state, answer.name, unitOf(state, answer.unit), houseRules.value)),
        'R',
      ];
    case 'choice':
      return [
        sentenceCase(answer.name),
        sentenceCase(fateOf(unitOf(state, answer.unit), answer.effect, 1).words || 'no effect'),
      ];
    case 'card': {
      const held = handOf(state, side.value).filter((name) => name === answer.name).length;
      return [
        held > 1 ? `${answer.name} (${held} in hand)` : answer.name,
        answer.card.about || cardInWords(referee.game, answer.card),
      ];
    }
    case 'reaction': {
      const [unit, { action }] = [unitOf(state, answer.unit), answer.reaction];
      const target = action.kind === 'attack' ? unitOf(state, answer.enemy) : null;
      const { shares } = oddsOfAction(referee, state, action, unit, target, houseRules.value, 'reaction');
      return [
        `${unit.name}: ${answer.name}`,
        shares.map(({ label, chance }) => `${label} ${percent(chance)}`).join(' · '),
      ];
    }
  }
}

export function answerButtons(hand: Hand): PanelButton[] {
  const asked = askedOf(hand);
  if (!asked) return [];
  return asked.answers.map((answer, at) => {
    const [label, detail, key = FREE_KEYS.charAt(at)] = wordsFor(hand, asked, answer);
    return { label, detail, key, role: 'answer', run: () => void hand.give(orderOf(asked.side, answer)) };
  });
}

/** The units that the question concerns, and where one would run to. */
export function questionMarks(hand: Hand): TableMark[] {
  const answers = askedOf(hand)?.answers ?? [];
  const reactions = answers.filter((answer) => answer.kind === 'reaction');
  const flights = reactions.flatMap((answer): TableMark[] => {
    const to = refugeOf(hand, answer);
    return to
      ? [
          { kind: 'ghost', piece: answer.unit, pose: to, tone: 'plain' },
          { kind: 'arrow', points: [unitOf(hand.state.value, answer.unit), to], tone: 'plain' },
        ]
      : [];
  });
  return [
    ...[...new Set(answers.flatMap(({ unit }) => unit ?? []))].map((id) => ring(id, 'good')),
    ...[...new Set(reactions.map(({ enemy }) => enemy))].map((id) => ring(id, 'bad')),
    ...flights,
  ];
}

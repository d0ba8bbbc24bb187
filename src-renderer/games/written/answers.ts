// The buttons and marks for a question that comes up in the midst of play.
import { percent, sentenceCase } from '@shared/core/words';
import { askedBy, handOf, orderOf, type Answer, type Asked } from '@shared/engine/rules/answers';
import { fateOf } from '@shared/engine/shown/forecast';
import { cardInWords } from '@shared/engine/shown/rule-words';
import { unitOf } from '@shared/kit/forces';
import type { TableMark } from '../../stage/battlefield';
import type { PanelButton } from '../../table/battle/choices';
import { ring } from '../../table/battle/marks';
import { FREE_KEYS } from '@shared/engine/file/read-actions';
import type { Hand } from './hand';
import { oddsOfAction } from './odds';

function askedOf({ referee, state: { value: state }, side }: Hand): Asked | null {
  const asked = askedBy(referee, state, state.tasks[0]);
  return asked?.side === side.value && !asked.forced ? asked : null;
}

function wordsFor(
  { referee, state: { value: state }, houseRules, side }: Hand,
  answer: Answer,
): [label: string, detail: string] {
  switch (answer.kind) {
    case 'decline':
      return ['Do not react', 'Let the chance go'];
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
  return (asked?.answers ?? []).map((answer, at) => {
    const [label, detail] = wordsFor(hand, answer);
    const key = answer.kind === 'decline' ? 'N' : FREE_KEYS.charAt(at);
    return {
      label,
      detail,
      key,
      role: 'answer',
      run: () => void hand.give(orderOf(asked?.side ?? '', answer)),
    };
  });
}

/** The units that the question concerns. */
export function questionMarks(hand: Hand): TableMark[] {
  const answers = askedOf(hand)?.answers ?? [];
  const own = new Set(answers.flatMap(({ unit }) => unit ?? []));
  const enemies = new Set(answers.flatMap((answer) => (answer.kind === 'reaction' ? [answer.enemy] : [])));
  return [...[...own].map((id) => ring(id, 'good')), ...[...enemies].map((id) => ring(id, 'bad'))];
}

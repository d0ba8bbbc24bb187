// The computer's answers to the questions that come up in the midst of play.
import { best, total } from '../../core/totals';
import { unitOf, unitsOf } from '../../kit/forces';
import type { CardRule } from '../file/game';
import { orderOf, type Answer, type Asked } from '../rules/answers';
import { evolve } from '../rules/evolve';
import { lossForFallingShort } from '../rules/losses';
import type { Action } from '../rules/state';
import { coursesOf, splashOf } from './courses';
import { worthOfMeeting } from './estimates';
import { Outlook } from './outlook';
import { Places } from './places';

/** In usual attacks: what a second try is worth for being kept. */
const KEPT = 0.2;

function worthOfReaction(
  outlook: Outlook,
  { unit: id, enemy: enemyId, reaction }: Extract<Answer, { kind: 'reaction' }>,
): number {
  const { knowledge, referee, state } = outlook;
  const { worth } = knowledge;
  const [unit, enemy] = [unitOf(state, id), unitOf(state, enemyId)];
  const [[own], other] = [referee.stancesFor(state, unit, null, 'reaction'), referee.stanceOf(state, enemy)];
  const { distance } = referee.attackSituation(state, unit, enemy);
  const { action, to } = reaction;
  if (action.kind === 'attack') {
    const exchange = worth.bestAt([action], own, other, distance, referee.arcOf(enemy, unit), state.turn);
    return exchange ? outlook.gainOf(exchange) + splashOf(outlook, unit, enemy, exchange) : 0;
  }
  // By getting away, it is spared whatever the enemy would gain from coming to grips.
  const charger = other.at(other.site, true, true).given([['charged', 1]]);
  const coming =
    to === 'attack'
      ? null
      : worth.bestAt(worth.attacks, charger, own, worth.contact, referee.arcOf(unit, enemy), state.turn);
  const escapes = total(
    worth.outcomesOf(action, own, distance, state.turn),
    (it) => it.chance * Number(it.unit.retreats > 0),
  );
  return (
    escapes * (coming ? coming.dealt - coming.taken : 0) - worth.harmOf(action, own, distance, state.turn)
  );
}

/** What the units that it orders would gain, the best of them first. */
function worthOfCard({ knowledge, referee, state: before, side }: Outlook, card: CardRule): number {
  const state = evolve(before, { type: 'cardPlayed', side, card: card.name });
  const outlook = new Outlook(knowledge, state, side);
  const gains = unitsOf(state, side)
    .filter((unit) => referee.isOrderedByCard(state, unit))
    .map((unit) => {
      const courses = coursesOf(outlook, unit);
      return (
        (courses[0]?.worth ?? 0) -
        new Places(outlook, unit, outlook.profileOf(unit).pace).weigh(unit, false, knowledge.arsenalOf([]))
          .standing
      );
    })
    .sort((a, b) => b - a);
  const acting = knowledge.usualPoints(card);
  return total([...gains.entries()], ([rank, gain]) => gain * Math.max(0, Math.min(1, acting - rank)));
}

function worthOf(outlook: Outlook, answer: Answer): number {
  const { knowledge, referee, state } = outlook;
  switch (answer.kind) {
    case 'decline':
      return 0;
    case 'retry': {
      const [task] = state.tasks;
      const stance = referee.stanceOf(state, unitOf(state, answer.unit));
      const harm = task?.kind === 'result' ? knowledge.worth.harmTo(stance, task.effect, state.turn) : 0;
      const hoped = knowledge.worth.harmOf(referee.testNamed(answer.name), stance, 1, state.turn);
      return harm - hoped - KEPT * knowledge.worth.scale;
    }
    case 'reaction':
      return referee.game.blocks && answer.reaction.to === 'charge'
        ? worthOfMeeting(
            knowledge,
            state,
            unitOf(state, answer.enemy),
            unitOf(state, answer.unit),
            answer.reaction,
          )
        : worthOfReaction(outlook, answer);
    case 'card':
      return worthOfCard(outlook, answer.card);
    case 'choice': {
      const unit = unitOf(state, answer.unit);
      const { retreats } = answer.effect;
      const from = answer.by === null ? null : unitOf(state, answer.by);
      const short =
        from && retreats > 0 && !referee.game.blocks
          ? outlook.ground.retreat(referee.moverOf(state, unit), from, retreats).short
          : 0;
      const crushed = lossForFallingShort(referee, unit, short);
      return -knowledge.worth.harmTo(
        referee.stanceOf(state, unit),
        { ...answer.effect, loses: answer.effect.loses + crushed },
        state.turn,
      );
    }
  }
}

export function drilledAnswer(outlook: Outlook, { side, answers }: Asked): Action {
  // Declining comes last in the list, and is preferred to a reaction that gains nothing.
  return orderOf(side, best(answers.toReversed(), (answer) => worthOf(outlook, answer)) as Answer);
}

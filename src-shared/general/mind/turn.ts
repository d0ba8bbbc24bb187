// His turn: he looks the battle over, shows what he must, and gives every unit its order.
import { withId } from '../../core/refusal';
import type { Deed, EntryOf, Order, Piece } from '../record/entries';
import { blindsOf, withPieces, type State } from '../record/state';
import { blindDeed, unveil } from './blinds';
import { ownIdea } from './officers';
import { decide } from './orders';
import { Outlook, unasked, type Decision } from './outlook';
import { review } from './review';
import { Situation } from './situation';
import { drawSurprise } from './surprises';

const MOST_QUESTIONS = 3;
/** With so many of his units in the fight the player has losses to mark, and is asked only the weightiest question. */
const BUSY = 5;
/** An officer who has a mind to disobey does so one time in so many. */
const DISOBEYS_ONE_IN = 5;

/** The piece once it has carried out an order. */
export function afterDeed(piece: Piece, { zone, progress }: Deed): Piece {
  return { ...piece, zone, progress, status: zone === null ? 'left' : piece.status };
}

interface Decided {
  it: Outlook;
  decision: Decision;
  disobeyedBy?: string;
}

function decideAll(seen: Situation, halted: string | undefined): Decided[] {
  const given: Deed[] = [];
  return seen.his.map((unit) => {
    const it = new Outlook(seen, unit, [...given]);
    const decision =
      unit.id === halted
        ? it.stay('hold', 'do nothing this turn, except fight back if attacked')
        : decide(it);
    given.push(unasked(decision));
    return { it, decision };
  });
}

/** At most one officer disobeys in a turn, and never the same one two turns running. */
function disobedience(
  seen: Situation,
  decided: readonly Decided[],
): (Decided & { news: string }) | undefined {
  const { deployment, plan, orders } = seen.state;
  const dice = seen.dice('officers');
  const odds = Array.from({ length: DISOBEYS_ONE_IN }, (_, at) => at === 0);
  const restless = deployment.officers.filter(
    ({ name }) => dice.pick(odds) && !orders.some((it) => it.disobeyedBy === name),
  );
  return (plan.stage === 'quit' ? [] : restless).flatMap((officer) =>
    dice
      .shuffle(decided.filter(({ it }) => officer.units.includes(it.unit.id)))
      .flatMap(({ it, decision }) => {
        const idea = ownIdea(officer, it, unasked(decision));
        return idea ? [{ it, decision: idea.deed, disobeyedBy: officer.name, news: idea.news }] : [];
      }),
  )[0];
}

export function takeTurn(before: State): EntryOf<'ordered'> {
  const turn = before.turns.length + 1;
  const reviewed = review(new Situation(before, turn));
  const planned = { ...before, plan: reviewed.plan, pieces: withPieces(before.pieces, reviewed.pieces) };
  const unveiled = unveil(new Situation(planned, turn));
  const seen = new Situation({ ...planned, pieces: withPieces(planned.pieces, unveiled.pieces) }, turn);

  const surprise = drawSurprise(seen);
  const obedient = decideAll(seen, surprise?.halted);
  const wilful = disobedience(
    seen,
    obedient.filter(({ it }) => it.unit.id !== surprise?.halted),
  );
  const decided = obedient.map((one) => (one.it === wilful?.it ? wilful : one));
  const forks = decided.flatMap(({ decision }) => ('question' in decision ? [decision] : []));
  // He does not ask again what he asked last turn.
  const asked = before.turns.at(-1)?.questions ?? [];
  const questions = [
    ...new Set(forks.toSorted((a, b) => b.weight - a.weight).map(({ question }) => question)),
  ]
    .filter((question) => !asked.includes(question))
    .slice(0, seen.his.filter(({ zone }) => seen.gapAt(zone) === 0).length >= BUSY ? 1 : MOST_QUESTIONS);

  const orders = [
    ...decided.map(({ it, decision, disobeyedBy }): Order => {
      const order = {
        ...unasked(decision),
        unit: it.unit.id,
        from: it.unit.zone,
        ...(disobeyedBy && { disobeyedBy }),
      };
      if (!('question' in decision) || !questions.includes(decision.question)) return order;
      return {
        ...order,
        fork: { question: questions.indexOf(decision.question), yes: decision.yes, no: decision.no },
      };
    }),
    ...blindsOf(seen.state).map((blind): Order => ({
      ...blindDeed(seen, blind),
      unit: blind.id,
      from: blind.zone,
    })),
  ];
  const moved = orders.map((order) => afterDeed(withId(seen.state.pieces, order.unit), order));
  return {
    type: 'ordered',
    pieces: [...unveiled.pieces.filter(({ id }) => !moved.some((piece) => piece.id === id)), ...moved],
    plan: reviewed.plan,
    held: reviewed.held,
    news: [...reviewed.news, ...unveiled.news, ...(wilful ? [wilful.news] : [])],
    surprises: surprise ? [{ line: surprise.line, words: surprise.words }] : [],
    questions,
    orders,
  };
}

import type { Dice } from '../../../core/dice/dice';
import { memoized } from '../../../core/memoized';
import { present } from '../../../core/refusal';
import { refuse, type Decision } from '../../../core/rules/rules';
import type { SideId } from '../../../core/side';
import { deployed, reinforcements } from '../../../kit/deployment';
import { isFighting, opponentOf, unitOf, unitsOf } from '../../../kit/forces';
import { canStillMove, marchAll } from '../../../kit/march/march';
import { leavesMelee, isInMelee, meleesIn } from '../../../kit/melee';
import { verdictOf } from '../../../kit/victory';
import { beginNextPhase, beginPhase, goOnWithPhase, type Sequence } from '../../../kit/phases';
import { fightMelee, shoot, shotsIn } from './combat';
import { awaitsOrder, divisionsFor, giveOrder, lead, payerFor, pointsFor, postsOf, ride } from './command';
import { ambushesIn, bid, layAmbush, showBids, sprungAt, swap } from './deployment';
import { Recorder } from './evolve';
import { findMourners, mourn, suffer, testMorale } from './morale';
import { MOVEMENT_RULES } from './movement';
import { standingsOf } from './standings';
import type { Action, Event, State, Task } from './state';
import { hasOffers, usePower } from './usable-powers';

export type Question = 'bid' | 'deployment' | 'stratagems' | 'order' | 'movement' | 'inspire';

function hasMoreToDo(state: State, side: SideId): boolean {
  const free = unitsOf(state, side).some(
    (unit) => canStillMove(MOVEMENT_RULES, state, unit) || awaitsOrder(state, unit),
  );
  return (
    free || postsOf(state, side).length > 0 || ambushesIn(state, side).length > 0 || hasOffers(state, side)
  );
}

/** What is being asked, and of whom; null when the game goes on by itself. */
export const questionOf = memoized((state: State): { about: Question; sides: SideId[] } | null => {
  const { phase, waiting, wavering, options } = state;
  const waverer = wavering?.open && unitOf(state, wavering.unit);
  if (waverer)
    return isFighting(waverer) && payerFor(state, waverer, options.inspireCost)
      ? { about: 'inspire', sides: [waverer.side] }
      : null;
  const [side] = waiting;
  if (side === undefined) return null;
  if (phase === 'bids') return { about: 'bid', sides: waiting };
  if (phase === 'stratagems')
    return (state.purses[side] ?? 0) >= Math.max(1, Math.min(options.swapCost, options.ambushCost))
      ? { about: phase, sides: [side] }
      : null;
  if (phase === 'movement') return hasMoreToDo(state, side) ? { about: phase, sides: [side] } : null;
  return { about: phase === 'deployment' ? phase : 'order', sides: [side] };
});

const ANSWERS: Partial<Record<Action['type'], Question>> = {
  bid: 'bid',
  deploy: 'deployment',
  beginBattle: 'deployment',
  swap: 'stratagems',
  ambush: 'stratagems',
  endStratagems: 'stratagems',
  chooseOrder: 'order',
  inspire: 'inspire',
};

const OUT_OF_TURN: Record<Question, string> = {
  bid: 'Each side bids once, before either deploys.',
  deployment: 'The loser of the bid deploys, and then the winner.',
  stratagems: 'Swaps and ambushes come after both sides have deployed.',
  order: 'The winner of the bid picks who moves first, before the first turn.',
  movement: 'A side moves and uses its powers only in its own part of the movement phase.',
  inspire: 'A general inspires only a unit that has just failed on the chart.',
};

function inspire(state: State, reroll: boolean, dice: Dice): Event[] {
  const wavering = present(state.wavering, 'result');
  if (!reroll) return [{ type: 'moraleSettled', unit: wavering.unit, suffered: false }];
  const { inspireCost: cost } = state.options;
  const { hero } = present(payerFor(state, unitOf(state, wavering.unit), cost), 'general');
  return [
    { type: 'powerUsed', power: 'inspire', general: hero.id, unit: wavering.unit, other: null, cost },
    testMorale(state, wavering, true, dice),
  ];
}

export function decide(state: State, action: Action, dice: Dice): Decision<Event> {
  const [question, about, { side }] = [questionOf(state), ANSWERS[action.type] ?? 'movement', action];
  if (question?.about !== about || !question.sides.includes(side))
    return refuse('out-of-turn', OUT_OF_TURN[about], 'turn');
  switch (action.type) {
    case 'bid':
      return bid(state, action);
    case 'deploy':
      return deployed(MOVEMENT_RULES, state, side, action.placements);
    case 'swap':
      return swap(state, action);
    case 'ambush':
      return layAmbush(state, action);
    case 'chooseOrder':
      return {
        events: [{ type: 'firstChosen', side, first: action.moveFirst ? side : opponentOf(state, side) }],
      };
    case 'move':
      return marchAll(MOVEMENT_RULES, state, action);
    case 'usePower':
      return usePower(state, action, dice);
    case 'spring': {
      const placement = sprungAt(state, side, action.unit, action.marker);
      return 'refusal' in placement ? placement : { events: [{ type: 'ambushSprung', ...placement }] };
    }
    case 'order':
      return giveOrder(state, action, dice);
    case 'ride':
      return ride(state, action);
    case 'lead':
      return lead(state, action);
    case 'inspire':
      return { events: inspire(state, action.reroll, dice) };
    case 'beginBattle':
    case 'endStratagems':
    case 'endMovement':
      return { events: [{ type: 'sideFinished', side }] };
  }
}

/** The side that is named comes second. */
function endingWith(state: State, side: SideId | null): SideId[] {
  return [opponentOf(state, side ?? ''), side ?? ''];
}

const PREPARATIONS: Sequence<State, Recorder> = {
  bids: () => ({}),
  deployment: (state) => ({ waiting: endingWith(state, state.bidder) }),
  stratagems: (state) => ({ waiting: endingWith(state, state.bidder) }),
  'first-move': ({ bidder }) => ({ waiting: [bidder ?? ''] }),
};

const TURN: Sequence<State, Recorder> = {
  movement: (state) => ({ waiting: endingWith(state, state.first ?? state.bidder).reverse() }),
  shooting: (state) => ({ tasks: shotsIn(state) }),
  melee: (state) => ({ tasks: meleesIn(state).map(({ id }) => ({ kind: 'melee', unit: id })) }),
  morale: ({ beaten }) => ({ tasks: beaten.map((defeat) => ({ kind: 'morale', ...defeat })) }),
};

function beginTurn(recorder: Recorder): void {
  recorder.record({ type: 'turnBegan', turn: recorder.state.turn + 1, points: pointsFor(recorder.state) });
  for (const placement of reinforcements(MOVEMENT_RULES, recorder.state))
    recorder.record({ type: 'unitArrived', ...placement });
  const divisions = divisionsFor(recorder.state);
  if (Object.keys(divisions).length > 0) recorder.record({ type: 'divisionsFormed', divisions });
  beginPhase(recorder, TURN, 'movement');
}

function nextPhase(recorder: Recorder, dice: Dice): void {
  const { state } = recorder;
  if (state.bidder === null) return recorder.record(showBids(state, dice));
  if (beginNextPhase(recorder, PREPARATIONS) || beginNextPhase(recorder, TURN)) return;
  const verdict =
    state.turn > 0 && verdictOf(state.victory, standingsOf(state), state.turn >= state.turnLimit);
  if (verdict) recorder.record({ type: 'battleEnded', verdict });
  else beginTurn(recorder);
}

/** Both sides shoot at once, so all the shots are one step, aimed from the table as it began. */
function carryOut(recorder: Recorder, task: Task, dice: Dice): void {
  const { state } = recorder;
  const unit = unitOf(state, task.unit);
  for (const shot of state.tasks.filter((it) => task.kind === 'shoot' && it.kind === 'shoot')) {
    if (
      shot.kind === 'shoot' &&
      isFighting(unitOf(state, shot.unit)) &&
      !dice.leaves({ unit: shot.unit, target: shot.target, kind: 'shooting' })
    )
      shoot(recorder, state, shot.unit, shot.target, dice);
    recorder.record({ type: 'taskDone' });
  }
  if (task.kind === 'shoot') return;
  recorder.record({ type: 'taskDone' });
  if (task.kind === 'mourn' && isFighting(unit)) mourn(recorder, unit.id, dice);
  if (task.kind === 'melee' && !leavesMelee(state, unit, dice)) fightMelee(recorder, unit.id, dice);
  if (task.kind === 'morale' && isInMelee(state, unit)) recorder.record(testMorale(state, task, false, dice));
}

export function step(state: State, dice: Dice): Event[] {
  const recorder = new Recorder(state);
  const { wavering } = state;
  if (wavering) suffer(recorder, wavering.unit, wavering.result);
  else if (!goOnWithPhase<State>(recorder, (task) => carryOut(recorder, task, dice)))
    nextPhase(recorder, dice);
  findMourners(recorder, state);
  return recorder.events;
}

import type { Dice } from '../../core/dice/dice';
import { drawCards, marginOver } from '../../core/dice/fate-deck';
import { present } from '../../core/refusal';
import { EventRecorder } from '../../core/rules/event-recorder';
import type { Pending } from '../../core/rules/rules';
import { canDeal, isWrestling, slownessOf } from './blows';
import { blowOf, menderOf, openContest } from './contest';
import { DISTANCES, ringOf } from './distance';
import type { Contest, Duel, DuelEvent, Fencer, Precedence } from './duel';
import { evolve } from './evolve';
import { deckOf, fencerOf, foeOf, hasOpenHand, isDown } from './fencers';
import { drag, dyingCurse, readSky } from './haunted-hall';
import { withCards } from './rolls';
import { flipDamage, judge, land } from './wounds';

const STEP: Pending = { kind: 'step' };

export function pendingOf(duel: Duel): Pending {
  const { phase, fencers } = duel;
  if (phase === 'over') return { kind: 'over' };
  const chooser = duel.placer ?? menderOf(duel);
  if (chooser !== null) return { kind: 'choice', sides: [chooser] };
  if (phase !== 'declare' && phase !== 'hands') return STEP;
  const sides = fencers
    .filter(({ ready, hand }) => !ready && (phase === 'declare' || hand.length > 0))
    .map(({ id }) => id);
  if (sides.length === 0) return STEP;
  const mayRevise = phase === 'declare' ? fencers.filter(({ ready }) => ready).map(({ id }) => id) : [];
  return { kind: 'choice', sides, mayRevise };
}

/** The end, if either is down. */
export function fallOf(duel: Duel): DuelEvent[] {
  if (!duel.fencers.some(isDown)) return [];
  return [
    ...dyingCurse(duel),
    { type: 'ended', ending: 'fallen', winner: duel.fencers.find((one) => !isDown(one))?.id ?? null },
  ];
}

function beginRound(duel: Duel, dice: Dice): DuelEvent[] {
  const sky = readSky(duel, dice);
  if (sky.length > 0) return sky;
  if (duel.round >= duel.options.rounds) return [{ type: 'ended', ending: 'time', winner: null }];
  const began: DuelEvent = { type: 'roundBegan', round: duel.round + 1 };
  return withCards(duel) && duel.round % duel.options.turnRounds === 0
    ? [began, { type: 'shuffled' }, { type: 'phaseBegan', phase: 'hands' }]
    : [began, { type: 'phaseBegan', phase: 'declare' }];
}

function deal(duel: Duel, dice: Dice): DuelEvent[] {
  const deals = duel.fencers.map((fencer): DuelEvent => {
    const { id: side, hand } = fencer;
    const purpose = { name: 'open-hand.deal', side, roller: side };
    return {
      type: 'dealt',
      side,
      cards: drawCards(dice, deckOf(fencer), duel.options.handSize - hand.length, purpose),
    };
  });
  return [...deals, { type: 'phaseBegan', phase: 'declare' }];
}

function settleStrike(duel: Duel, [attack, defense]: Contest['rolls'], dice: Dice): DuelEvent[] {
  const by = attack.side ?? '';
  const verdict = judge(duel, blowOf(duel, by), attack, defense);
  const harm =
    'edge' in verdict ? flipDamage(duel, by, verdict.edge, dice) : { result: verdict.result, damage: null };
  return [{ type: 'judged', by, margin: verdict.margin, trigger: verdict.trigger, ...harm }];
}

function settleDistance(duel: Duel, [one, other]: Contest['rolls']): DuelEvent[] {
  const margin = marginOver(one, other);
  const side = margin === 0 ? null : (margin > 0 ? one : other).side;
  if (side === null) return [{ type: 'distanceWon', side }];
  const foe = foeOf(duel, side);
  const breaking: DuelEvent[] = foe.holding ? [{ type: 'released', side: foe.id }] : [];
  return [{ type: 'distanceWon', side }, ...breaking, ...drag(duel, side)];
}

function landAll(duel: Duel): DuelEvent[] {
  const recorder = new EventRecorder(duel, evolve);
  // Two grapples that fall together cancel, and neither has the hold.
  const clinch = duel.landing.filter(({ result }) => result === 'held').length > 1;
  for (const hit of clinch ? [] : duel.landing) recorder.record(...land(recorder.state, hit));
  recorder.record({ type: 'landed' });
  recorder.record(...fallOf(recorder.state));
  return recorder.events;
}

/** The next blow or blows at this ring; or else the measure closes by one; or else the round's blows are over. */
function close(duel: Duel): DuelEvent[] {
  const ring = ringOf(duel.distance);
  const wish = (fencer: Fencer): number => ringOf(present(fencer.intent, 'intent').distance);
  const toStrike = duel.fencers.filter(({ id, struck }) => !struck && blowOf(duel, id) !== 'guard');
  const arrived = toStrike.filter((fencer) => wish(fencer) >= ring);
  if (arrived.length === 0) {
    const to = duel.fencers.some((fencer) => wish(fencer) < ring) ? DISTANCES[ring - 1] : undefined;
    return [to ? { type: 'closed', to } : { type: 'phaseBegan', phase: 'distance' }];
  }
  const helpless = arrived.find((fencer) => !canDeal(fencer, blowOf(duel, fencer.id)));
  if (helpless) return [{ type: 'blowLost', side: helpless.id }];

  const slowness = (fencer: Fencer): number => slownessOf(fencer, blowOf(duel, fencer.id));
  const first = arrived.filter((fencer) => slowness(fencer) === Math.min(...arrived.map(slowness)));
  const why: Precedence =
    first.length > 1 ? 'together' : arrived.length > 1 ? 'speed' : toStrike.length > 1 ? 'reach' : 'alone';
  const drops = first
    .filter((fencer) => isWrestling(blowOf(duel, fencer.id)) && !hasOpenHand(fencer))
    .map(({ id }): DuelEvent => ({ type: 'dropped', side: id }));
  return [{ type: 'blowsCame', sides: first.map(({ id }) => id), why }, ...drops];
}

export function step(duel: Duel, dice: Dice): DuelEvent[] {
  const { contest, phase, due, fencers } = duel;
  if (contest)
    return contest.kind === 'strike'
      ? settleStrike(duel, contest.rolls, dice)
      : settleDistance(duel, contest.rolls);
  if (phase === 'between') return beginRound(duel, dice);
  if (phase === 'hands') return deal(duel, dice);
  if (phase === 'declare')
    return [{ type: 'revealed', intents: fencers.map(({ intent }) => present(intent, 'intent')) }];
  if (phase === 'distance') return [openContest(duel, 'distance', present(fencers[0], 'fencer').id, dice)];
  if (due[0] !== undefined) return [openContest(duel, 'strike', fencerOf(duel, due[0]).id, dice)];
  return duel.landing.length > 0 ? landAll(duel) : close(duel);
}

import { within, type Clock, type Tween } from '../clock';
import { IMPACT, poseOf } from './gestures';
import type { RaceScene } from './race-scene';
import { BREAK, breakaway, direct } from './routes';
import type { RaceEffect, Pack } from './types';

/** Dice, callouts and whatever else begins with the move. */
function announce(board: RaceScene, pack: Pack, raceEffects: readonly RaceEffect[], ms: number): void {
  for (const [id, piece] of board.pieces) {
    const own = raceEffects.filter((raceEffect) => 'racer' in raceEffect && raceEffect.racer === id);
    const rolls = own.filter((raceEffect) => raceEffect.kind === 'dice');
    if (rolls.length > 0) board.notices.dice(piece, rolls, ms);
    for (const raceEffect of own) {
      if (raceEffect.kind === 'callout') board.notices.callout(piece, raceEffect.text, raceEffect.tone, ms);
      if (raceEffect.kind === 'surge') board.effects.streaks(piece, ms);
      const target = raceEffect.kind === 'whip' && board.pieces.get(raceEffect.target);
      if (target) board.effects.whip(piece, target, ms * IMPACT * 2);
    }
  }
  const finish = raceEffects.find((raceEffect) => raceEffect.kind === 'finish');
  const winner = pack.racers.find(({ id }) => id === finish?.winner);
  if (winner) board.effects.celebrate(board.view.layout, winner.colour);
}

/** The moment when blows land and wrecks come apart. */
function strike(board: RaceScene, raceEffects: readonly RaceEffect[]): void {
  for (const raceEffect of raceEffects) {
    if (!('target' in raceEffect) || !raceEffect.landed) continue;
    const [attacker, target] = [board.pieces.get(raceEffect.racer), board.pieces.get(raceEffect.target)];
    if (attacker && target)
      board.effects.clash(raceEffect.kind === 'bash' ? attacker : target, target, raceEffect.kind === 'bash');
  }
  for (const piece of board.pieces.values()) {
    if (piece.racer.wrecked && !piece.gone) board.effects.wreck(piece, board.view.layout);
    piece.gone = piece.racer.wrecked;
  }
}

/** Takes every piece from where it is to its racer's square, acting out the effects on the way. */
export function move(
  board: RaceScene,
  clock: Clock,
  pack: Pack,
  raceEffects: readonly RaceEffect[],
  ms: number,
): Tween {
  const starts = new Map([...board.pieces].map(([id, piece]) => [id, piece.place]));
  // Racers that trade blows change squares only after them.
  const setOff = raceEffects.some((raceEffect) => 'target' in raceEffect) ? IMPACT : 0;
  const breaking = raceEffects.some(({ kind }) => kind === 'breakaway');
  const journeys = [...board.pieces.values()].map((piece) => ({
    piece,
    from: piece.place,
    to: piece.racer.wrecked ? piece.place : piece.racer,
  }));
  const routes = journeys.map((journey) => ({
    ...journey,
    route: (breaking ? breakaway : direct)(journey, journeys),
  }));
  let struck = false;
  announce(board, pack, raceEffects, ms);

  return clock.tween(ms, (t) => {
    if (!struck && t >= IMPACT) {
      struck = true;
      strike(board, raceEffects);
    }
    const progress = within(t, setOff, 1);
    const crossing = breaking ? within(t, BREAK.strungOut, BREAK.crossed) : progress;
    for (const { piece, from, to, route } of routes) {
      piece.place = route(progress);
      piece.pose = poseOf(piece.racer.id, raceEffects, t, starts);
      const lanes = Math.max(-2, Math.min(2, to.lane - from.lane));
      piece.pose.turn += 0.22 * lanes * Math.sin(Math.PI * crossing);
      // A tag that trails its vehicle would be run over by those that cross behind it.
      const tucked = breaking && board.view.tagsBehind;
      piece.tag.alpha = tucked ? 1 - within(t, 0.2, BREAK.strungOut) + within(t, 0.85, 1) : 1;
    }
  });
}

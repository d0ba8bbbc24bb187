import { within, type Clock, type Tween } from '../clock';
import type { Board } from './board';
import { IMPACT, poseOf } from './gestures';
import { BREAK, breakaway, direct } from './routes';
import type { RaceEffect, Pack } from './types';

/** Dice, callouts and whatever else begins with the move. */
function announce(board: Board, pack: Pack, flourishes: readonly RaceEffect[], ms: number): void {
  for (const [id, piece] of board.pieces) {
    const own = flourishes.filter((flourish) => 'racer' in flourish && flourish.racer === id);
    const rolls = own.filter((flourish) => flourish.kind === 'dice');
    if (rolls.length > 0) board.notices.dice(piece, rolls, ms);
    for (const flourish of own) {
      if (flourish.kind === 'callout') board.notices.callout(piece, flourish.text, flourish.tone, ms);
      if (flourish.kind === 'surge') board.effects.streaks(piece, ms);
      const target = flourish.kind === 'whip' && board.pieces.get(flourish.target);
      if (target) board.effects.whip(piece, target, ms * IMPACT * 2);
    }
  }
  if (flourishes.some((flourish) => flourish.kind === 'finish')) {
    const leader = pack.racers.filter((racer) => !racer.wrecked).toSorted((a, b) => b.row - a.row)[0];
    if (leader) board.effects.celebrate(board.view.layout, leader.colour);
  }
}

/** The moment when blows land and wrecks come apart. */
function strike(board: Board, flourishes: readonly RaceEffect[]): void {
  for (const flourish of flourishes) {
    if (!('target' in flourish) || !flourish.landed) continue;
    const [attacker, target] = [board.pieces.get(flourish.racer), board.pieces.get(flourish.target)];
    if (attacker && target)
      board.effects.clash(flourish.kind === 'bash' ? attacker : target, target, flourish.kind === 'bash');
  }
  for (const piece of board.pieces.values()) {
    if (piece.racer.wrecked && !piece.gone) board.effects.wreck(piece, board.view.layout);
    piece.gone = piece.racer.wrecked;
  }
}

/** Takes every piece from where it is to its racer's square, acting out the flourishes on the way. */
export function move(
  board: Board,
  clock: Clock,
  pack: Pack,
  flourishes: readonly RaceEffect[],
  ms: number,
): Tween {
  const starts = new Map([...board.pieces].map(([id, piece]) => [id, piece.place]));
  // Racers that trade blows change squares only after them.
  const setOff = flourishes.some((flourish) => 'target' in flourish) ? IMPACT : 0;
  const breaking = flourishes.some(({ kind }) => kind === 'breakaway');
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
  announce(board, pack, flourishes, ms);

  return clock.tween(ms, (t) => {
    if (!struck && t >= IMPACT) {
      struck = true;
      strike(board, flourishes);
    }
    const progress = within(t, setOff, 1);
    const crossing = breaking ? within(t, BREAK.strungOut, BREAK.crossed) : progress;
    for (const { piece, from, to, route } of routes) {
      piece.place = route(progress);
      piece.pose = poseOf(piece.racer.id, flourishes, t, starts);
      const lanes = Math.max(-2, Math.min(2, to.lane - from.lane));
      piece.pose.turn += 0.22 * lanes * Math.sin(Math.PI * crossing);
      // A tag that trails its vehicle would be run over by those that cross behind it.
      const tucked = breaking && board.view.tagsBehind;
      piece.tag.alpha = tucked ? 1 - within(t, 0.2, BREAK.strungOut) + within(t, 0.85, 1) : 1;
    }
  });
}

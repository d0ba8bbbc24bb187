import { easeInOut, lerp, within, type Clock, type Tween } from '../clock';
import type { Board } from './board';
import { IMPACT, poseOf } from './gestures';
import type { Flourish, Pack } from './types';

/** Dice, callouts and whatever else begins with the move. */
function announce(board: Board, pack: Pack, flourishes: readonly Flourish[], ms: number): void {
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
function strike(board: Board, flourishes: readonly Flourish[]): void {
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
  flourishes: readonly Flourish[],
  ms: number,
): Tween {
  const starts = new Map([...board.pieces].map(([id, piece]) => [id, piece.place]));
  // Racers that trade blows change squares only after them.
  const setOff = flourishes.some((flourish) => 'target' in flourish) ? IMPACT : 0;
  let struck = false;
  announce(board, pack, flourishes, ms);

  return clock.tween(ms, (t) => {
    if (!struck && t >= IMPACT) {
      struck = true;
      strike(board, flourishes);
    }
    const progress = within(t, setOff, 1);
    for (const [id, piece] of board.pieces) {
      const from = starts.get(id) ?? piece.racer;
      const to = piece.racer.wrecked ? from : piece.racer;
      const along = easeInOut(progress);
      piece.place = { row: lerp(from.row, to.row, along), lane: lerp(from.lane, to.lane, along) };
      piece.pose = poseOf(id, flourishes, t, starts);
      piece.pose.turn += 0.22 * Math.sign(to.lane - from.lane) * Math.sin(Math.PI * progress);
    }
  });
}

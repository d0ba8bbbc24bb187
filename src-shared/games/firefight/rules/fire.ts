import { Dice } from '../../../core/dice/dice';
import { best } from '../../../core/totals';
import { weaken } from '../../../kit/bodies/body';
import { isFighting, opponentOf, unitOf } from '../../../kit/forces';
import { distance } from '../../../space/pose';
import type { Cover } from '../ground/cover';
import { mayReact, opposed, tryToSpot, watchersOf } from './dice-pools';
import { Recorder } from './evolve';
import { armorOf, resolveShot, type Shot } from './shot';
import { canShootAtCoverOf, coverDice, coverSeen, isFar, sees, type Stance } from './sight';
import { isSuppressed, spottedBy, type Man, type ShotKind, type State } from './state';

export type Firing = Exclude<ShotKind, 'grenade'>;

export function rateOf({ options }: State, { troop }: Man, kind: Firing): number {
  return kind === 'aimed'
    ? 1
    : kind === 'suppressing'
      ? troop.rateOfFire
      : Math.max(1, troop.rateOfFire - options.snapLoss);
}

/** A burst is dealt round its targets, a pair of dice at a time. */
export function shareOf(rate: number, targets: number, place: number): number {
  return Math.ceil((rate - place) / targets);
}

export function mayFireAt(state: State, shooter: Stance, target: Man, kind: Firing): boolean {
  if (!target.spotted || !isFighting(target)) return false;
  return (
    sees(state, shooter, target) || (kind === 'suppressing' && canShootAtCoverOf(state, shooter, target))
  );
}

/** By his standing answer, if he had spotted the shooter and can see him. One who is suppressed has nothing to lose by it. */
export function dives(state: State, shooter: Man, target: Man, cover: Cover | null, kind: Firing): boolean {
  const { dive } = target.answers;
  if (cover === null || !shooter.spotted || target.troop.vehicle || dive === 'never') return false;
  const dice = coverDice(state, cover) + Number(isFar(state, shooter, target));
  const helps = dice + armorOf(state.options, target) > 0 || kind !== 'aimed';
  return dive === 'always' || (helps && (dice < 2 || isSuppressed(state, target)));
}

export function shotAt(state: State, shooter: Man, target: Man, kind: Firing, rate: number): Shot {
  const cover = coverSeen(state, target, shooter);
  return {
    kind,
    rate,
    cover: cover && coverDice(state, cover),
    dived: dives(state, shooter, target, cover, kind),
    far: isFar(state, shooter, target),
  };
}

export function strike(
  recorder: Recorder,
  shooter: Man,
  target: Man,
  shot: Shot,
  cover: Cover | null,
  dice: Dice,
): void {
  const { state } = recorder;
  const unseen = [shooter, target].filter(({ spotted }) => state.options.hiddenMen && !spotted);
  const fight = {
    unit: shooter.id,
    target: target.id,
    kind: shot.kind === 'grenade' ? 'grenade' : `${shot.kind} fire`,
  };
  const struck = dice.leaves(
    fight,
    unseen.map(({ side }) => opponentOf(state, side)),
  )
    ? { rolls: [], hits: 0, fate: 'missed' as const }
    : resolveShot(state.options, shooter, target, shot, dice);
  // What a shot does to a man lasts to the end of the next turn.
  const until = state.turn + 1;
  if (shot.dived) recorder.record({ type: 'manDived', unit: target.id, suppressedUntil: until });
  recorder.record({
    type: 'shotFired',
    unit: shooter.id,
    target: target.id,
    kind: shot.kind,
    cover: cover ?? 'unseen',
    ...struck,
    effects: {
      underFireUntil: until,
      ...((struck.fate === 'suppressed' || struck.fate === 'wounded') && { suppressedUntil: until }),
      ...(struck.fate === 'wounded' && { wounded: true }),
    },
  });
  if (struck.fate === 'down') weaken(recorder, target.id, 1, shooter.id);
}

/** A man who fires unspotted may give himself away, and draw a reaction. That ends, since each reacts once a turn. */
export function fire(recorder: Recorder, id: string, ids: readonly string[], kind: Firing, dice: Dice): void {
  const { state } = recorder;
  const shooter = unitOf(state, id);
  const rate = rateOf(state, shooter, kind);
  const targets = ids
    .map((it) => unitOf(state, it))
    .filter((it) => mayFireAt(state, shooter, it, kind))
    .slice(0, rate);
  for (const [place, target] of targets.entries())
    strike(
      recorder,
      shooter,
      target,
      shotAt(state, shooter, target, kind, shareOf(rate, targets.length, place)),
      coverSeen(state, target, shooter),
      dice,
    );
  if (targets.length > 0 && !shooter.spotted) lookFor(recorder, id, dice);
}

/** The best placed enemy tries to spot him, and tells the rest. */
export function lookFor(recorder: Recorder, id: string, dice: Dice): void {
  const man = unitOf(recorder.state, id);
  const [looker] = watchersOf(recorder.state, man);
  if (looker && tryToSpot(recorder, looker, man, dice) && mayReact(recorder.state, looker))
    fire(recorder, looker.id, [id], 'reaction', dice);
}

/** What the enemy makes of a spotted man's action, before he can finish it. */
export function drawReactions(recorder: Recorder, id: string, dice: Dice): void {
  const { state } = recorder;
  const ready = watchersOf(state, unitOf(state, id)).filter((it) => mayReact(state, it));
  for (const watcher of ready.slice(0, state.options.reactors)) {
    const man = unitOf(recorder.state, id);
    if (!mayFireAt(recorder.state, watcher, man, 'reaction')) return;
    const { rolls, won } = opposed(recorder.state, 'react', watcher, man, dice);
    recorder.record({ type: 'reactionTested', unit: watcher.id, target: id, rolls, won });
    if (won) fire(recorder, watcher.id, [id], 'reaction', dice);
  }
}

/** Of the spotted enemies that he sees, the one with least cover, and then the nearest. */
export function likeliestTarget(
  state: State,
  man: Stance & Pick<Man, 'side'>,
  among: readonly Man[] = spottedBy(state, man.side),
): Man | undefined {
  return best(among, (enemy) => {
    const cover = coverSeen(state, enemy, man);
    return cover === null
      ? -Infinity
      : -100 * (coverDice(state, cover) + armorOf(state.options, enemy) + Number(isFar(state, man, enemy))) -
          distance(man, enemy);
  });
}

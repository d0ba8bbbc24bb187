import { present } from '@shared/core/refusal';
import { total } from '@shared/core/totals';
import type { TableGame } from '@shared/kit/tabletop';
import type { Piece } from '@shared/scene/table/piece';
import { clamp } from '@shared/space/pose';
import type { BattleEffect } from '../../stage/battlefield';
import { phaseOf, piecesIn, stagingOf, type EventAnimator, type StagedStep, type Step } from './staging';

/** A run of steps is hurried to fit this time, as far as it can be and still be read. */
const RUN_MS = 5000;
const MOST_HASTE = 0.5;
/** More shots, blows and tests than this at once cannot be followed. */
const MOST_AT_ONCE = 4;
const HANDFUL = 3;

/** A scene, and the beat in which it is played beside others. */
interface Slot<State> {
  scene: StagedStep<State>;
  /** The index of its step. */
  step: number;
  cast: Set<string>;
  beat: number;
}

/** The pieces that have moved, come or gone. */
function displaced(before: readonly Piece[], after: readonly Piece[]): string[] {
  const places = Map.groupBy([...before, ...after], ({ id, x, y, facing }) => `${id} ${x} ${y} ${facing}`);
  return [...places.values()].flatMap(([piece, same]) => (piece && !same ? piece.id : []));
}

function isFight({ effects }: StagedStep): boolean {
  return effects.some(({ kind }) => kind !== 'caption');
}

/** The dice of several fights at once would bury them. The log has them all. */
function isHandful(effect: BattleEffect): boolean {
  return effect.kind === 'dice' && effect.dice.length > HANDFUL;
}

/** Each scene goes in the first beat of its phase that is after all that its pieces have done before. */
function slotsOf<G extends TableGame>(
  animator: EventAnimator<G>,
  steps: readonly Step<G>[],
  opening: readonly Piece[],
): Slot<G['state']>[] {
  const slots: Slot<G['state']>[] = [];
  const busyUntil = new Map<string, number>();
  const fights: number[] = [];
  let [first, end, lastMove, phase] = [0, 0, 0, ''];
  for (const [index, step] of steps.entries()) {
    for (const scene of stagingOf(animator, step)) {
      const moved = displaced(slots.at(-1)?.scene.pieces ?? opening, scene.pieces);
      const cast = new Set([...scene.cast, ...moved]);
      // A roll that is no unit's, such as for the initiative, decides what follows it.
      const alone = cast.size === 0 && scene.effects.length > 0;
      const now = phaseOf(animator, step.before);
      if (alone || now !== phase) [first, phase] = [end, now];
      // Moves keep their order, since one may be into the room that another has left.
      const earliest = moved.length > 0 ? lastMove : cast.size === 0 ? end - 1 : 0;
      let beat = Math.max(first, earliest, ...[...cast].map((id) => busyUntil.get(id) ?? 0));
      if (isFight(scene)) {
        while (fights[beat] === MOST_AT_ONCE) beat++;
        fights[beat] = (fights[beat] ?? 0) + 1;
      }
      for (const id of cast) busyUntil.set(id, beat + 1);
      if (moved.length > 0) lastMove = beat;
      end = Math.max(end, beat + 1);
      if (alone) first = end;
      slots.push({ scene, step: index, cast, beat });
    }
  }
  return slots;
}

/** The scenes of one beat as one. The table is as the scenes played in order leave it, but for those played early. */
function beatOf<State>(slots: readonly Slot<State>[], beat: number): StagedStep<State> {
  const waiting = slots.findIndex((slot) => slot.beat > beat);
  const inOrder = present(slots.at(waiting < 0 ? -1 : waiting - 1), 'scene');
  const early = waiting < 0 ? [] : slots.slice(waiting).filter((slot) => slot.beat <= beat);
  const scenes = slots.filter((slot) => slot.beat === beat).map(({ scene }) => scene);
  const effects = scenes.flatMap((scene) => scene.effects);
  return {
    state: inOrder.scene.state,
    pieces: early.reduce(
      (pieces, { scene, cast }) => [
        ...pieces.filter(({ id }) => !cast.has(id)),
        ...scene.pieces.filter(({ id }) => cast.has(id)),
      ],
      inOrder.scene.pieces,
    ),
    cast: scenes.flatMap(({ cast }) => cast),
    routes: Object.fromEntries(scenes.flatMap(({ routes }) => Object.entries(routes))),
    flying: scenes.flatMap(({ flying = [] }) => flying),
    effects: scenes.filter(isFight).length > 1 ? effects.filter((it) => !isHandful(it)) : effects,
    ms: Math.max(...scenes.map(({ ms }) => ms)),
    focus: scenes.find(({ focus }) => focus)?.focus ?? null,
  };
}

/** The steps to schedule at once: all of them, or a turn at a time where they go on for long, as in a replay. */
export function runOf<S extends Step<TableGame>>(steps: readonly S[]): S[] {
  const turn = steps[0]?.before.turn ?? 0;
  const spansTurns = steps.some(({ before }) => before.turn > turn + 1);
  return steps.filter(({ before }) => !spansTurns || before.turn === turn);
}

/**
 * What to play for each of a run of steps. Scenes that have no piece in common are played together, so a step may have
 * been shown already by the time that it comes.
 */
export function scheduleOf<G extends TableGame>(
  animator: EventAnimator<G>,
  steps: readonly Step<G>[],
): StagedStep<G['state']>[][] {
  const slots = steps[0] ? slotsOf(animator, steps, piecesIn(animator, steps[0].before)) : [];
  let played = 0;
  const schedule = steps.map((_, index) => {
    const beats: StagedStep<G['state']>[] = [];
    for (const { step, beat } of slots)
      while (step === index && played <= beat) beats.push(beatOf(slots, played++));
    return beats;
  });
  const ms = total(schedule.flat(), (beat) => beat.ms);
  const haste = clamp(RUN_MS / ms, MOST_HASTE, 1);
  return schedule.map((beats) => beats.map((beat) => ({ ...beat, ms: beat.ms * haste })));
}

import type { Roll } from '@shared/core/dice/roll';
import { campOf, type TableState } from '@shared/kit/forces';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import { tableRulesOf } from '@shared/kit/rule-sets/table-rule-set';
import type { TableGame } from '@shared/kit/tabletop';
import { headcountOf, pieceAmong, type Piece } from '@shared/scene/table/piece';
import { remainsOf } from '@shared/scene/table/regiment';
import { bearing, towards, type Point, type Pose } from '@shared/space/pose';
import { scatter } from '@shared/space/scatter';
import type { AnimationStep, BattleEffect, Fallen, MarkTone } from '../../stage/battlefield';
import type { Frame } from '../match/play-surface';

/** How one event is shown. Neighbouring moves are played together, and so are neighbouring losses. */
export interface Cue {
  kind: 'move' | 'roll' | 'loss';
  ms: number;
  /** The unit to bring into view. */
  about: string | null;
  effects?: BattleEffect[];
  routes?: Record<string, readonly Pose[]>;
  flying?: readonly string[];
  /** The stands or models that the event takes from the unit that it is about are left lying there. */
  slain?: boolean;
}

/** How one rule set's events are shown. */
export interface EventAnimator<G extends TableGame> {
  rules: RuleSet<G>;
  /** Null for an event with nothing to show. `before` is the state just before it. */
  cueOf(event: G['event'], before: G['state']): Cue | null;
}

/** A scene, with the point of the table that should be in view for it. */
export interface StagedStep<State = unknown> extends AnimationStep {
  focus: Point | null;
  /** The pieces that take part in it. */
  cast: string[];
  /** The battle as far as this scene tells it, so that the panel does not give away what is to come. */
  state: State;
}

export type Step<G extends TableGame> = Pick<Frame<G>, 'before' | 'events'>;

export function piecesIn<G extends TableGame>(
  { rules }: Pick<EventAnimator<G>, 'rules'>,
  state: G['state'],
): Piece[] {
  return tableRulesOf<G>(rules)?.tabletop.pieces(state) ?? [];
}

export function caption(at: Point, text: string, tone: MarkTone): BattleEffect {
  return { kind: 'caption', at: { x: at.x, y: at.y }, text, tone };
}

/** Dice land by their roller, on the side away from the enemy. `pieces` are the state's. */
export function diceOf(state: TableState, pieces: readonly Piece[], roll: Roll): BattleEffect[] {
  if (roll.side === null || roll.faces.length === 0) return [];
  const { side, zone } = campOf(state, roll.side);
  const dice = roll.faces.map((face, index) => ({ face, counts: roll.each?.[index] ?? true }));
  const middle = { x: state.table.width / 2, y: state.table.depth / 2 };
  const home = { x: zone.x + zone.width / 2, y: zone.y + zone.depth / 2 };
  const [roller, target] = [pieceAmong(pieces, roll.roller), pieceAmong(pieces, roll.target)];
  const at = roller
    ? towards(
        roller,
        target && target !== roller ? bearing(target, roller) : roller.facing + 180,
        roller.depth / 2 + 0.9,
      )
    : towards(middle, bearing(middle, home), 1.2);
  return [{ kind: 'dice', at, colour: side.colour, sides: roll.sides, dice }];
}

function castOf({ about, routes = {}, effects = [] }: Cue): (string | null)[] {
  const struck = effects.flatMap((it) => ('from' in it ? [it.from, it.to] : 'piece' in it ? [it.piece] : []));
  return [about, ...Object.keys(routes), ...struck];
}

/** One step of a battle as the animations that show it, in order. */
export function stagingOf<G extends TableGame>(
  animator: EventAnimator<G>,
  { before, events }: Step<G>,
): StagedStep<G['state']>[] {
  const scenes: StagedStep<G['state']>[] = [];

  const opening = piecesIn(animator, before);
  let state = before;
  let lastGroup: string | null = null;
  for (const event of events) {
    const cue = animator.cueOf(event, state);
    state = animator.rules.evolve(state, event);
    if (!cue) continue;
    const group = cue.kind === 'roll' ? null : cue.kind;
    const joined = group !== null && group === lastGroup ? scenes.pop() : undefined;
    const pieces = piecesIn(animator, state);
    lastGroup = group;
    const routes = { ...joined?.routes };
    for (const [unit, route] of Object.entries(cue.routes ?? {}))
      routes[unit] = [...(routes[unit] ?? []), ...route];
    const known = [...pieces, ...opening];
    scenes.push({
      state,
      pieces,
      routes,
      cast: [...(joined?.cast ?? []), ...castOf(cue).flatMap((unit) => pieceAmong(known, unit)?.id ?? [])],
      flying: [...(joined?.flying ?? []), ...(cue.flying ?? [])],
      effects: [...(joined?.effects ?? []), ...(cue.effects ?? [])],
      ms: Math.max(joined?.ms ?? 0, cue.ms),
      focus: joined?.focus ?? pieceAmong(known, cue.about) ?? null,
    });
  }
  return scenes;
}

/** The turn and the phase that a state is in, as a key. */
export function phaseOf<G extends TableGame>({ rules }: EventAnimator<G>, state: G['state']): string {
  return `${state.turn} ${rules.prompt(state, null).phase}`;
}

/** Those who fell in one step, lying about where their units stood. */
export function fallenIn<G extends TableGame>(
  animator: EventAnimator<G>,
  { before, events }: Step<G>,
): Fallen[] {
  const fallen: Fallen[] = [];
  let state = before;
  for (const event of events) {
    const [cue, was] = [animator.cueOf(event, state), state];
    state = animator.rules.evolve(state, event);
    const [piece, left] = cue?.slain
      ? [was, state].map((at) => piecesIn(animator, at).find(({ id }) => id === cue.about))
      : [];
    if (!piece) continue;
    const chance = scatter(`${piece.id} ${headcountOf(piece)} ${piece.x}`);
    for (let count = headcountOf(piece); count > (left ? headcountOf(left) : 0); count--) {
      fallen.push({
        ...towards(piece, chance.between(0, 360), chance.between(0.1, 0.45) * piece.width),
        facing: chance.between(0, 360),
        colour: piece.livery.colour,
        remains: remainsOf(piece),
      });
    }
  }
  return fallen;
}

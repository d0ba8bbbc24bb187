// Picking a plan, and looking it over once a turn: is it time to commit everyone, or has it failed?
import type { Dice } from '../../core/dice/dice';
import type { BattlePlan, PlanKind, UnitTask } from '../../core/rules/battle-plan';
import type { Character } from '../../core/rules/computer-play';
import type { SideId } from '../../core/side';
import { listed } from '../../core/words';
import { findUnit, type TableState } from '../forces';
import { isInMelee } from '../melee';
import { assess } from './assessment';
import {
  ALL_PLANS,
  choosePlan,
  chooseWing,
  FAILED,
  JOINED,
  PATIENCE,
  planInWords,
  wantsReserve,
} from './doctrine';
import type { Strengths } from './estimates';
import { Field, isDefender, mustGetAway } from './field';
import { appraise, CASTS, withReserve } from './plan-kinds';
import { sketchOf } from './sketch';
import { isWaiting, tasksFor } from './tasks';

/** A beginner knows only what the victory terms tell him. */
function plainKindFor<S extends TableState>({ state, side }: Field<S>): PlanKind[] {
  if (mustGetAway(state, side)) return ['race'];
  if (isDefender(state, side)) return ['hold', 'advance'];
  return state.victory.some(({ kind }) => kind === 'break') ? ['advance'] : ['race', 'advance'];
}

function newPlan<S extends TableState>(
  field: Field<S>,
  { temperament, isSimple }: Character,
  dice: Dice | null,
  failed: PlanKind[],
): BattlePlan {
  const seen = assess(field);
  const open = (isSimple ? plainKindFor(field) : ALL_PLANS).filter((kind) => !failed.includes(kind));
  const { kind, why } = choosePlan(appraise(field, seen), open, temperament, dice);
  const wing = chooseWing(seen.strongWing, dice);
  const cast = CASTS[kind](field, seen, wing);
  const { turn } = field.state;
  const isThrifty = wantsReserve(kind, temperament, dice);
  const keepsReserve = !isSimple && failed.length === 0 && isThrifty;
  return {
    kind,
    why,
    wing,
    ...(temperament && { temperament }),
    turn,
    outset: outsetOf(field),
    stage: turn === 0 && !isSimple ? 'deploying' : 'opening',
    midway: false,
    failed,
    tasks: keepsReserve ? withReserve(field, seen, cast, temperament) : cast,
  };
}

function outsetOf<S extends TableState>({ state, slain, lost, gap }: Field<S>): BattlePlan['outset'] {
  return { turn: state.turn, lead: slain - lost, gap: Math.round(gap) };
}

/** Why the plan has to be given up, if it has. */
function failureOf<S extends TableState>(
  field: Field<S>,
  { kind, outset, stage }: BattlePlan,
): string | null {
  const { state, side, gap, pace } = field;
  const [turns, lead] = [state.turn - outset.turn, field.slain - field.lost - outset.lead];
  if (kind === 'advance' || mustGetAway(state, side) || turns < 2) return null;
  const isPassive =
    (kind === 'hold' || kind === 'skirmish') && (stage === 'opening' || isDefender(state, side));
  if (isDefender(state, side))
    return isPassive && !field.isAhead && 2 * state.turn > state.turnLimit
      ? 'Waiting will no longer win'
      : null;
  if (lead < -FAILED) return 'That has cost too much';
  const isComing = outset.gap - gap > (turns * pace) / 2;
  return isPassive && turns >= PATIENCE && lead <= 0 && !isComing ? 'They will not come to us' : null;
}

function isJoined<S extends TableState>(field: Field<S>, { kind }: BattlePlan): boolean {
  const { state, own } = field;
  const isBloody =
    kind === 'skirmish' ? field.slain > 2 * JOINED : Math.max(field.lost, field.slain) >= JOINED;
  const met = own.filter((unit) => isInMelee(state, unit) && !field.shoots(unit)).length;
  return isBloody || met > 0 || 2 * state.turn > state.turnLimit;
}

/** Those who were held back go in. A defender keeps his posts. */
function committed<S extends TableState>(field: Field<S>, plan: BattlePlan): BattlePlan {
  const keepsPosts = isDefender(field.state, field.side);
  const isReleased = (task: UnitTask): boolean => isWaiting(task) && task.role !== 'guard' && !keepsPosts;
  const released = plan.tasks.filter(
    (task) => isReleased(task) && findUnit(field.state, task.unit)?.status === 'fighting',
  );
  const names = listed(released.map(({ unit }) => findUnit(field.state, unit)?.name ?? unit));
  const news = released.some(({ role }) => role === 'post')
    ? 'Now the counter-attack.'
    : `Sending in ${names}, who were held back until the armies met.`;
  return {
    ...plan,
    stage: 'committed',
    tasks: plan.tasks.map((task) => (isReleased(task) ? { unit: task.unit, role: 'strike' } : task)),
    ...(released.length > 0 && { news }),
  };
}

function directed<S extends TableState>(field: Field<S>, plan: BattlePlan): BattlePlan {
  return { ...plan, turn: field.state.turn, tasks: tasksFor(field, plan) };
}

/** The plan of one who has none, and no lot to draw: it is the same whenever it is asked for. */
export function plainPlan<S extends TableState>(
  strengths: Strengths<S>,
  view: S,
  side: SideId,
  temperament?: Character['temperament'],
): BattlePlan {
  const field = new Field(strengths, view, side);
  return directed(field, { ...newPlan(field, { temperament, isSimple: true }, null, []), midway: true });
}

/** The plan for this turn. It is the very one that he holds, once he has looked it over. */
export function reviewed<S extends TableState>(
  strengths: Strengths<S>,
  view: S,
  side: SideId,
  held: BattlePlan | undefined,
  character: Character,
  dice: Dice,
): BattlePlan {
  if (held?.turn === view.turn) return held;
  const field = new Field(strengths, view, side);
  const told = (plan: BattlePlan, opening: string = ''): BattlePlan => {
    const text = plan.news ?? `${opening}${planInWords(plan)}, since ${plan.why}.`;
    return view.turn === 0 ? plan : { ...plan, sketch: sketchOf(field, plan, text) };
  };
  if (!held || held.turn > view.turn || held.temperament !== character.temperament)
    return told(directed(field, { ...newPlan(field, character, dice, []), midway: view.turn > 0 }));

  const { sketch: _sketch, news: _news, ...rest } = held;
  const plan = { ...rest, midway: false };
  if (held.turn === 0) return told(directed(field, { ...plan, stage: 'opening', outset: outsetOf(field) }));

  const failure = failureOf(field, plan);
  if (failure) {
    const next = told(
      directed(field, newPlan(field, character, dice, [...plan.failed, plan.kind])),
      `${failure}. `,
    );
    return { ...next, news: `${failure}, so we change our plan.` };
  }
  if (plan.stage === 'committed' || !isJoined(field, plan)) return directed(field, plan);
  const next = directed(field, committed(field, plan));
  return next.news ? told(next) : next;
}

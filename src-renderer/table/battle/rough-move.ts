import { scriptedDice } from '@shared/core/dice/dice';
import { DiceWanted } from '@shared/core/dice/scripted';
import type { Placement } from '@shared/kit/deployment';
import { enemiesOf, isFighting, unitOf, type TableUnit } from '@shared/kit/forces';
import { wheeled, type Line } from '@shared/kit/line';
import { areTouching } from '@shared/kit/real-table/moves';
import { enemyMeant, roughPlacing } from '@shared/kit/real-table/placing';
import type { TableRules } from '@shared/kit/rule-sets/table-rule-set';
import type { TableGame } from '@shared/kit/tabletop';
import { blockAt, gapBetween, nearestPoint } from '@shared/space/block';
import { settled } from '@shared/space/grid';
import { bearing, distance, poseOf, shifted, towards, turnBetween } from '@shared/space/pose';
import type { TableMark } from '../../stage/battlefield';
import { refusedPreview, type MoveRequest, type OrderPreview } from './order-preview';

// At a real table a drag says where figures have ended, so it is never refused for being a little too long.

/** A legal move that ends within so many inches and degrees of where the figures are will do. */
const NEAR_ENOUGH = { inches: 1, degrees: 10 };
/** The inches by which a move that is too long is tried shorter, and a charge is helped along. */
const LEEWAY = [0.25, 0.5, 1];

type Dragged = Exclude<MoveRequest, { kind: 'march' }>;
type Preview<G extends TableGame> = OrderPreview<G['action']>;
/** The order that the game makes of a request. */
type Drafting<G extends TableGame> = (state: G['state'], request: MoveRequest) => Preview<G> | null;

function wantedBy(line: Line<TableUnit>, request: Dragged): Placement[] {
  const [lead] = line;
  const poses =
    request.kind === 'wheel'
      ? wheeled(line, request.degrees)
      : line.map(({ x, y, facing }) =>
          request.kind === 'turn'
            ? { x, y, facing: request.facing }
            : {
                x: x + request.to.x - lead.x,
                y: y + request.to.y - lead.y,
                facing: facing + request.degrees,
              },
        );
  return line.map((unit, index) => ({ unit: unit.id, to: poseOf(poses[index] ?? unit) }));
}

function ghostsIn(state: TableGame['state'], line: Line<TableUnit>): TableMark[] {
  return line.map(({ id }) => ({ kind: 'ghost', piece: id, pose: unitOf(state, id), tone: 'chosen' }));
}

/** The table after an order. Null where the order only sets a move going, or plots it. */
function stateAfter<G extends TableGame>(
  rules: TableRules<G>,
  state: G['state'],
  line: Line<TableUnit>,
  action: G['action'],
): G['state'] | null {
  try {
    const decision = rules.decide(state, action, scriptedDice([]));
    const after = 'events' in decision ? decision.events.reduce(rules.evolve, state) : state;
    const hasMoved = ({ id }: TableUnit): boolean => {
      const [was, now] = [unitOf(state, id), unitOf(after, id)];
      return distance(was, now) > 0 || was.facing !== now.facing;
    };
    return line.some(hasMoved) ? after : null;
  } catch (error) {
    if (error instanceof DiceWanted) return null;
    throw error;
  }
}

/** No order, but the umpire's placing of the units where they were dragged. */
export function placingPreview<G extends TableGame>(
  rules: TableRules<G>,
  state: G['state'],
  line: Line<TableUnit>,
  request: MoveRequest,
  why?: string | null,
): Preview<G> | null {
  if (request.kind === 'march') return null;
  const wanted = wantedBy(line, request);
  const at = wanted[0]?.to ?? line[0];
  const placed = roughPlacing(rules, state, wanted);
  if ('refusal' in placed) return refusedPreview(at, placed.refusal);
  const notes = [why ?? '', 'It is no order, so the log will say that the umpire did it.'].filter(Boolean);
  const marks = ghostsIn(placed.after, line);
  return {
    action: null,
    placings: { before: placed.edit },
    marks,
    at,
    title: 'Place here',
    notes,
    problem: null,
    forecasts: [],
  };
}

/** A charge that the rules allow, if need be after the umpire has brought the unit up to an inch nearer. */
function chargeOn<G extends TableGame>(
  rules: TableRules<G>,
  state: G['state'],
  unit: TableUnit,
  enemy: TableUnit,
  request: MoveRequest,
  draft: Drafting<G>,
): Preview<G> | null {
  for (const inches of [0, ...LEEWAY]) {
    const to = shifted(unit, bearing(unit, nearestPoint(enemy, unit)), inches);
    const helped =
      inches > 0 ? roughPlacing(rules, state, [{ unit: unit.id, to }]) : { after: state, edit: undefined };
    if ('refusal' in helped) return null;
    const preview = draft(helped.after, request);
    if (!preview?.action) continue;
    const after = stateAfter(rules, helped.after, [unit], preview.action);
    if (after && !areTouching(unitOf(after, unit.id), enemy)) continue;
    if (!helped.edit) return preview;
    return {
      ...preview,
      placings: { before: helped.edit },
      notes: [...preview.notes, 'It is just short, so the umpire lets it reach.'],
    };
  }
  return null;
}

/** A line that is brought nearly up to the enemy goes the rest of the way. */
function pressedHome(state: TableGame['state'], line: Line<TableUnit>, request: Dragged): Dragged {
  if (request.kind !== 'carry' || line.length === 1) return request;
  const gaps = wantedBy(line, request).flatMap(({ unit: id, to }) => {
    const enemy = enemyMeant(state, unitOf(state, id), to);
    return enemy ? [gapBetween(blockAt(unitOf(state, id), to), enemy) + 0.1] : [];
  });
  return {
    ...request,
    to: towards(request.to, bearing(line[0], request.to), Math.min(1, Math.max(0, ...gaps))),
  };
}

function nearestLegal<G extends TableGame>(
  state: G['state'],
  lead: TableUnit,
  request: Dragged,
  draft: Drafting<G>,
): Preview<G> | null {
  const asked = draft(state, request);
  if (asked?.action || request.kind !== 'carry' || state.table.grid) return asked;
  for (const inches of LEEWAY) {
    const shorter = draft(state, { ...request, to: towards(request.to, bearing(request.to, lead), inches) });
    if (shorter?.action) return shorter;
  }
  return asked;
}

/** The legal order that comes nearest to a drag, with the umpire's placing of any unit that it leaves far from its figures. */
export function roughMove<G extends TableGame>(
  rules: TableRules<G>,
  state: G['state'],
  line: Line<TableUnit>,
  request: MoveRequest,
  draft: Drafting<G>,
): Preview<G> | null {
  if (request.kind === 'march') return draft(state, request);
  const [lead] = line;
  const wanted = wantedBy(line, request);
  if (request.kind === 'carry' && line.length === 1 && !rules.tabletop.singleMen && !state.table.grid) {
    const enemy = request.enemy
      ? unitOf(state, request.enemy)
      : enemyMeant(state, lead, wanted[0]?.to ?? lead);
    const at = enemy && { ...request, to: nearestPoint(enemy, request.to), enemy: enemy.id };
    const charge = enemy && at && chargeOn(rules, state, lead, enemy, at, draft);
    if (charge) return charge;
  }
  const legal = nearestLegal(state, lead, pressedHome(state, line, request), draft);
  if (!legal?.action) return placingPreview(rules, state, line, request, legal?.problem);
  const after = stateAfter(rules, state, line, legal.action);
  // On a grid, a drag onto an enemy means the cell beside him.
  if (!after || (state.table.grid && request.kind === 'carry' && request.enemy)) return legal;

  const strays = wanted.flatMap(({ unit: id, to }): Placement[] => {
    const unit = unitOf(after, id);
    const pose = settled(state.table, { ...to, facing: request.kind === 'carry' ? unit.facing : to.facing });
    const isNear =
      distance(unit, pose) <= NEAR_ENOUGH.inches &&
      Math.abs(turnBetween(unit.facing, pose.facing)) <= NEAR_ENOUGH.degrees;
    const isEngaged =
      !state.table.grid && enemiesOf(after, unit.side).some((enemy) => areTouching(unit, enemy));
    return isNear || isEngaged || !isFighting(unit) ? [] : [{ unit: id, to: pose }];
  });
  const placed = strays.length > 0 ? roughPlacing(rules, after, strays) : null;
  if (!placed || 'refusal' in placed) return legal;
  const notes = ['The rules do not take it all the way, so the umpire will place it here.'];
  const marks = ghostsIn(placed.after, line);
  return {
    ...legal,
    placings: { after: placed.edit },
    marks,
    at: unitOf(placed.after, lead.id),
    notes,
    problem: null,
  };
}

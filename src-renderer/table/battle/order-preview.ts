import { scriptedDice } from '@shared/core/dice/dice';
import type { Refusal } from '@shared/core/refusal';
import type { TableUnit } from '@shared/kit/forces';
import type { GroupEdit } from '@shared/kit/group-edit';
import { redeployed, wheeled, withinZone, type Line } from '@shared/kit/line';
import type { TableRules } from '@shared/kit/rule-sets/table-rule-set';
import type { TableGame } from '@shared/kit/tabletop';
import { settled } from '@shared/space/grid';
import type { Point } from '@shared/space/pose';
import type { TableMark } from '../../stage/battlefield';

/** What the player is asking of the selection, whose first unit leads. Degrees are positive to the right. */
export type MoveRequest =
  /** `enemy` is the unit under the pointer, which he means to charge. */
  | { kind: 'carry'; to: Point; degrees: number; enemy: string | null }
  /** One unit, by its knob. */
  | { kind: 'turn'; facing: number }
  /** By the keys. */
  | { kind: 'march'; degrees: number; inches: number }
  /** Several units, as a line. */
  | { kind: 'wheel'; degrees: number };

/** The chances of what an order leads to, as a bar. */
export interface OddsSummary {
  title: string;
  shares: { label: string; chance: number; tone: 'good' | 'fair' | 'plain' | 'bad' }[];
  note?: string;
  /** The house rules that came into it. */
  withRules?: string;
  /** False if it was sampled. */
  exact: boolean;
  /** That of a thousand samples unless given. */
  margin?: number;
}

/** What would come of a request: the order to give, if any is legal, and how to show it. */
export interface OrderPreview<Action = unknown> {
  action: Action | null;
  /** At a real table, the umpire's placings that come before the order and after it. The first may be all that there is. */
  placings?: { before?: GroupEdit; after?: GroupEdit };
  marks: TableMark[];
  at: Point;
  title: string;
  notes: string[];
  problem: string | null;
  forecasts: OddsSummary[];
}

export function refusedPreview(
  at: Point,
  { message }: Refusal,
  marks: TableMark[] = [],
): OrderPreview<never> {
  return { action: null, marks, at, title: '', notes: [], problem: message, forecasts: [] };
}

export function turnInWords(degrees: number): string {
  return `${Math.abs(degrees)}° ${degrees > 0 ? 'right' : 'left'}`;
}

export function deploymentPreview<G extends TableGame>(
  rules: TableRules<G>,
  state: G['state'],
  line: Line<TableUnit>,
  moveRequest: MoveRequest,
): OrderPreview<G['action']> {
  const [leader] = line;
  const placements =
    moveRequest.kind === 'wheel'
      ? withinZone(state, line, wheeled(line, moveRequest.degrees))
      : moveRequest.kind === 'carry'
        ? redeployed(state, line, settled(state.table, { ...moveRequest.to, facing: 0 }), moveRequest.degrees)
        : redeployed(
            state,
            line,
            leader,
            moveRequest.kind === 'turn' ? moveRequest.facing - leader.facing : moveRequest.degrees,
          );
  const action = { type: 'deploy', side: leader.side, placements };
  const decision = rules.decide(state, action, scriptedDice([]));
  const tone = 'refusal' in decision ? 'bad' : 'plain';
  const marks = placements.map(({ unit, to }): TableMark => ({
    kind: 'ghost',
    piece: unit,
    pose: settled(state.table, to),
    tone,
  }));
  const at = placements[0]?.to ?? leader;
  if ('refusal' in decision) return refusedPreview(at, decision.refusal, marks);
  const title =
    moveRequest.kind === 'wheel'
      ? `Wheel ${turnInWords(moveRequest.degrees)}`
      : placements.length > line.length
        ? 'Change places'
        : 'Deploy here';
  return { action, marks, at, title, notes: [], problem: null, forecasts: [] };
}

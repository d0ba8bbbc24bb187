import type { HouseRule } from '@shared/core/dice/roll';
import { memoized } from '@shared/core/memoized';
import { percent } from '@shared/core/words';
import {
  bodyOf,
  chanceOfOrder,
  foresee,
  orderInWords,
  type TurnForecast,
  type State,
  type Unit,
} from '@shared/games/madison-hill';
import { unitOf, unitsOf } from '@shared/kit/forces';
import { frontOf } from '@shared/space/block';
import { distance, type Point, type Pose } from '@shared/space/pose';
import type { TableMark, MarkTone } from '../../stage/battlefield';

/** The turn as it will go if every order that he knows of is obeyed. */
export const foreseen = memoized((state: State): TurnForecast => foresee(state, state.commands));

/** From its front edge now to where that edge will be. */
function routeOf(unit: Unit, path: readonly Pose[]): Point[] {
  const points = [unit, ...path].map((pose) => frontOf({ ...unit, ...pose }));
  const [start, end] = [points[0], points.at(-1)];
  if (!start || !end || distance(start, end) < 0.5) return [];
  // A wheel on the spot would put a hook in the arrow.
  const poses = [unit, ...path];
  return [
    start,
    ...points.filter(
      (_, index) => index > 0 && distance(poses[index - 1] ?? unit, poses[index] ?? unit) > 0.3,
    ),
  ].concat(path.length === 1 ? [end] : []);
}

function intentOf(state: State, seen: TurnForecast, unit: Unit, tone: MarkTone, label?: string): TableMark[] {
  const named = label === undefined ? {} : { label };
  const points = routeOf(bodyOf(state, unit) ?? unit, seen.paths.get(unit.id) ?? []);
  if (points.length > 1) return [{ kind: 'arrow', points, tone, ...named }];
  const volley = seen.volleys.find((it) => it.unit === unit.id);
  if (volley)
    return [
      {
        kind: 'line',
        points: [frontOf(unit), unitOf(state, volley.target)],
        tone: tone === 'faint' ? tone : 'fire',
        ...named,
      },
    ];
  return label === undefined
    ? []
    : [{ kind: 'label', at: frontOf(bodyOf(state, unit) ?? unit), text: label, tone }];
}

/**
 * A faint arrow for what each of his units will do if left alone; a bold one, with its chance, for each order that he
 * has given; and a red one for each that the enemy has declared.
 */
export function intentMarks(state: State, side: string, houseRules: readonly HouseRule[]): TableMark[] {
  const seen = foreseen(state);
  const own = state.commands.filter((command) => command.side === side);
  const unheeded =
    own.length > 0 && state.phase === 'orders'
      ? foresee(
          state,
          state.commands.filter((it) => it.side !== side),
        )
      : null;
  const faint = unitsOf(state, side).flatMap((unit) => {
    const isOrdered = own.some((command) => command.unit === unit.id);
    return isOrdered
      ? unheeded
        ? intentOf(state, unheeded, unit, 'faint')
        : []
      : intentOf(state, seen, unit, 'faint');
  });
  const bold = state.commands.flatMap(({ unit: id, order, side: whose, stage }) => {
    const unit = unitOf(state, id);
    const chance = stage === 'obeyed' ? 1 : chanceOfOrder(state, unit, houseRules);
    const words =
      'target' in order && order.kind !== 'join'
        ? orderInWords(state, order).replace(/ .*/, '')
        : orderInWords(state, order);
    return bodyOf(state, unit)
      ? intentOf(
          state,
          seen,
          unit,
          whose === side ? 'chosen' : 'bad',
          chance < 1 ? `${words} ${percent(chance)}` : words,
        )
      : [];
  });
  return [...faint, ...bold];
}

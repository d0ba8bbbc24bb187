import type { Refusal } from '../../core/refusal';
import { best } from '../../core/totals';
import { blockAt, gapBetween, overlaps } from '../../space/block';
import { arcOf, squareUp } from '../../space/contact';
import { distance, poseOf, shifted, type Pose } from '../../space/pose';
import type { Placement } from '../deployment';
import { enemiesOf, lifted, unitOf, type TableState, type TableUnit } from '../forces';
import type { GroupEdit } from '../group-edit';
import type { TableGame } from '../tabletop';
import { areTouching, type RealTableRules } from './moves';

/** A unit that is brought this many inches from an enemy is meant to be in contact. */
const SNAP = 0.75;
/** Where there is no room, it is tried so many inches away, in twelve directions. */
const ASIDE = [0.25, 0.5, 1, 1.5];

/** The enemy that a unit is meant to be touching, if it is put down at this pose. */
export function enemyMeant(state: TableState, unit: TableUnit, pose: Pose): TableUnit | undefined {
  if (state.table.grid) return undefined;
  const block = blockAt(unit, pose);
  const gapTo = (enemy: TableUnit): number => (overlaps(block, enemy) ? 0 : gapBetween(block, enemy));
  const near = enemiesOf(state, unit.side).filter(
    (enemy) =>
      gapTo(enemy) === 0 ||
      (gapTo(enemy) <= SNAP && gapTo(enemy) < gapBetween(unit, enemy) && !areTouching(unit, enemy)),
  );
  return best(near, (enemy) => -distance(block, enemy));
}

/** The umpire's placing of units roughly where they are wanted: in contact if they are nearly so, and wherever there is room. */
export function roughPlacing<G extends TableGame>(
  rules: RealTableRules<G>,
  start: G['state'],
  wanted: readonly Placement[],
): { edit: GroupEdit; after: G['state'] } | { refusal: Refusal } {
  let state = lifted(
    start,
    wanted.map(({ unit }) => unit),
  );
  const edits: GroupEdit['edits'] = [];
  for (const { unit: id, to } of wanted) {
    const unit = unitOf(start, id);
    const tried = (pose: Pose): ReturnType<typeof rules.edit> =>
      rules.edit(state, { type: 'placeUnit', unit: id, to: poseOf(pose) } as G['edit']);
    const fits = (pose: Pose): boolean => 'events' in tried(pose);
    const enemy = rules.tabletop.singleMen ? undefined : enemyMeant(state, unit, to);
    // A unit that is dropped on top of an enemy meets the edge that it came from.
    const arc =
      enemy &&
      arcOf(enemy, overlaps(blockAt(unit, to), enemy) && distance(to, enemy) < enemy.depth ? unit : to);
    const contact = enemy && arc ? squareUp(blockAt(unit, to), enemy, arc, fits, 0.5) : null;
    const aside = (state.table.grid ? [] : ASIDE).flatMap((inches) =>
      Array.from({ length: 12 }, (_, hour) => shifted(to, 30 * hour, inches)),
    );
    const pose = poseOf(contact ?? [to, ...aside].find(fits) ?? to);
    const decision = tried(pose);
    if ('refusal' in decision) return decision;
    state = decision.events.reduce(rules.evolve, state);
    edits.push({ type: 'placeUnit', unit: id, to: pose });
  }
  const edit: GroupEdit = { type: 'editGroup', edits, together: true };
  const decision = rules.edit(start, edit as G['edit']);
  return 'refusal' in decision ? decision : { edit, after: decision.events.reduce(rules.evolve, start) };
}

import { z } from 'zod';
import type { Decision, Rules } from '../core/rules/rules';
import { distance } from '../space/pose';
import { lifted, unitOf } from './forces';
import type { TableGame } from './tabletop';
import { placingSchema, removingSchema } from './umpire';

const groupEditSchema = z.object({
  type: z.literal('editGroup'),
  edits: z
    .array(z.discriminatedUnion('type', [placingSchema, removingSchema]))
    .min(1)
    .max(500),
  /** All are lifted before any is put down, as a line is that shuffles along. */
  together: z.literal(true).optional(),
});

/** Several units moved or taken off by one ruling of the umpire's, which is one step to undo. */
export type GroupEdit = z.infer<typeof groupEditSchema>;

type Editing<G extends TableGame> = Pick<Rules<G>, 'edit' | 'evolve' | 'schemas'>;

/** A unit that ends further than this many inches from where it was put has been squared up to an enemy. */
const NUDGED = 0.02;

/**
 * A unit may be going where another of the group still stands, or next to it. So each time, it makes the first edit
 * that can be made just as it is asked, and failing that the first that can be made at all.
 */
function editGroup<G extends TableGame>(
  rules: Editing<G>,
  start: G['state'],
  { edits, together }: GroupEdit,
): Decision<G['event']> {
  const events: G['event'][] = [];
  const waiting = new Set(edits);
  let state = together
    ? lifted(
        start,
        edits.map(({ unit }) => unit),
      )
    : start;
  // Taking a unit off can end the battle, and then there is nothing left to rule on.
  while (waiting.size > 0 && !(state.verdict && events.length > 0)) {
    let next: { edit: GroupEdit['edits'][number]; events: G['event'][]; after: G['state'] } | undefined;
    let refused: Decision<G['event']> = { events: [] };
    for (const edit of waiting) {
      const decision = rules.edit(state, edit);
      if ('refusal' in decision) {
        refused = decision;
        continue;
      }
      const after = decision.events.reduce(rules.evolve, state);
      const isExact = edit.type === 'removeUnit' || distance(unitOf(after, edit.unit), edit.to) <= NUDGED;
      if (isExact || !next) next = { edit, events: decision.events, after };
      if (isExact) break;
    }
    if (!next) return refused;
    events.push(...next.events);
    waiting.delete(next.edit);
    state = next.after;
  }
  return { events };
}

function isGroupEdit(edit: { type: string }): edit is GroupEdit {
  return edit.type === 'editGroup';
}

/** Lets any table's umpire make a `GroupEdit`, out of the rule set's own edits. */
export function withGroupEdits<G extends TableGame>(rules: Editing<G>): Pick<Rules<G>, 'edit' | 'schemas'> {
  // A plain union would no longer say which field of a bad edit is wrong.
  const editSchema = z.looseObject({ type: z.string() }).transform((edit, context) => {
    const parsed = (isGroupEdit(edit) ? groupEditSchema : rules.schemas.edit).safeParse(edit);
    for (const issue of parsed.error?.issues ?? []) context.addIssue({ ...issue });
    return parsed.data ?? z.NEVER;
  });
  return {
    schemas: { ...rules.schemas, edit: editSchema as z.ZodType<G['edit']> },
    edit: (state, edit) => (isGroupEdit(edit) ? editGroup(rules, state, edit) : rules.edit(state, edit)),
  };
}

import { withHouseRules } from '../../core/rules/house-rules';
import type { SideId } from '../../core/side';
import { verdictInWords } from '../briefing';
import { findUnit } from '../forces';
import { withGroupEdits } from '../group-edit';
import type { PhaseWords } from '../prompt';
import { roundingOf } from '../real-table/rounding';
import type { TableGame, Tabletop } from '../tabletop';
import type { RuleSet } from './rule-set';

/** What a side is being asked. `mayRevise` are those who have answered, and may still change their minds. */
interface Asked {
  sides: readonly SideId[];
  mayRevise?: readonly SideId[];
}

type Parts<G extends TableGame> = Omit<TableRules<G>, 'noun' | 'sides' | 'nameOf' | 'phases' | 'pending'> & {
  phases: Readonly<Record<string, PhaseWords>>;
  /** Null when the game goes on by itself. */
  questionOf(state: G['state']): Asked | null;
};

/** A rule set for battles on a table, with all that they have in common filled in. */
export function tableRuleSet<G extends TableGame>({ phases, questionOf, ...own }: Parts<G>): RuleSet<G> {
  const editing = withGroupEdits<G>(own);
  return withHouseRules<RuleSet<G>>({
    ...own,
    ...editing,
    rounding: (before, events, play) => roundingOf<G>({ ...own, ...editing }, before, events, play),
    noun: 'battle',
    sides: ({ camps }) => camps.map(({ side }) => side),
    nameOf: (view, piece) => findUnit(view, piece)?.name,
    phases: [...new Set(Object.values(phases).map(({ phase }) => phase))],
    prompt(view, side) {
      const line = own.prompt(view, side);
      return view.verdict
        ? { ...line, text: verdictInWords(view, view.verdict, own.tabletop.standings(view)) }
        : line;
    },
    pending(state) {
      if (state.verdict) return { kind: 'over' };
      const question = questionOf(state);
      if (!question) return { kind: 'step' };
      const { sides, mayRevise } = question;
      return mayRevise ? { kind: 'choice', sides, mayRevise } : { kind: 'choice', sides };
    },
  });
}

export type TableRules<G extends TableGame = TableGame> = RuleSet<G> & { tabletop: Tabletop<G['state']> };

/** The same rule set with its table's types, or null if it is not fought on one. */
export function tableRulesOf<G extends TableGame = TableGame>(rules: RuleSet): TableRules<G> | null {
  return rules.tabletop ? (rules as unknown as TableRules<G>) : null;
}

import { isSameJson } from '../../core/same-json';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { leagueEnding } from '../club/league';
import { UMPIRES_WORD } from '../course/course';
import { strengthOf } from '../record/books';
import {
  rulesAt,
  unitOf,
  type Campaign,
  type RowChange,
  type Hero,
  type LogEntry,
  type Unit,
} from '../record/campaign';
import { reinforce, standingAt } from '../record/enlisting';
import { withChange, type LogWriter } from '../record/log-writer';

type Fields = Record<string, unknown>;

/** The old books on either side of one entry. */
export interface Span {
  before: Campaign;
  after: Campaign;
}

function rowIn(campaign: Campaign, { table, id }: RowChange): Fields | undefined {
  const rows: readonly { id: string }[] = table === 'course' ? [] : campaign[table];
  return rows.find((row) => row.id === id);
}

/** What turned `was` into `became`, done to `is`: a count moves by as much, and a list gains and loses the same items. */
function shifted(field: string, was: unknown, became: unknown, is: unknown): unknown {
  if (isSameJson(was, is)) return became;
  if (field === 'experience') return Math.max(0, Number(is) + Number(became) - Number(was));
  if (field === 'counters') {
    const count = (counters: unknown, id: string): number => Number((counters as Fields)[id] ?? 0);
    const ids = Object.keys({ ...(was as Fields), ...(became as Fields), ...(is as Fields) });
    return Object.fromEntries(ids.map((id) => [id, count(is, id) + count(became, id) - count(was, id)]));
  }
  if (field !== 'marks' && field !== 'honours') return became;
  const lacks = (list: unknown, item: unknown): boolean =>
    !(list as unknown[]).some((other) => isSameJson(other, item));
  return [
    ...(is as unknown[]).filter((item) => lacks(was, item) || !lacks(became, item)),
    ...(became as unknown[]).filter((item) => lacks(was, item) && lacks(is, item)),
  ];
}

function restateCourse(
  catalog: Catalog,
  writer: LogWriter,
  old: Campaign,
  set: Partial<Campaign['course']>,
): void {
  const { campaign } = writer;
  const byTable = campaign.template.shape === 'open' && set.ending && set.ending.name !== UMPIRES_WORD;
  if (!byTable) return writer.steer(set);
  // Books that were closed already only had their ending brought up to date.
  if (!old.course.ending || campaign.course.ending) writer.steer({ ending: leagueEnding(catalog, campaign) });
}

function restateChange(
  catalog: Catalog,
  writer: LogWriter,
  old: Campaign,
  change: RowChange,
  byUmpire: boolean,
): void {
  if (change.table === 'course') return restateCourse(catalog, writer, old, change.set);
  const { campaign } = writer;
  const [was, is] = [rowIn(old, change), rowIn(campaign, change)];
  if (!was || !change.set) return writer.change(change);
  if (!is) return;
  const fields = Object.entries(change.set).map(([field, to]) => [
    field,
    shifted(field, was[field], to, is[field]),
  ]);
  const set = Object.fromEntries(fields) as Partial<Unit & Hero>;
  if (change.table === 'units' && set.experience !== undefined) {
    // What replacements cost a unit is worked out again as they are posted.
    if (!byUmpire && set.experience <= Number(is.experience)) return;
    const unit = unitOf(campaign, change.id);
    Object.assign(set, standingAt(catalog, campaign, rulesAt(campaign).tables, unit, set.experience));
  }
  if (change.table === 'heroes' && ('status' in set || 'captor' in set)) {
    const { status, captor } = { ...was, ...set };
    Object.assign(set, { status, captor });
  }
  writer.set(change.table, change.id, set);
}

/** Says which units lost their quality to replacements. A strength that the umpire set stays as he set it. */
function restatePostings(
  catalog: Catalog,
  writer: LogWriter,
  { before, after }: Span,
  byUmpire: boolean,
): string[] {
  const diluted: string[] = [];
  for (const { unit, kind, amount } of after.ledger.slice(before.ledger.length)) {
    const known = before.units.some(({ id }) => id === unit);
    if (known && byUmpire) {
      const gain = strengthOf(after, unit) - strengthOf(writer.campaign, unit);
      writer.post(unit, gain < 0 ? 'lost' : 'returned', Math.abs(gain));
    } else if (!known) writer.post(unit, kind, amount);
    else {
      // In a club the unit may now have another strength than the event found it with.
      const [left, { fullStrength }] = [strengthOf(writer.campaign, unit), unitOf(writer.campaign, unit)];
      if (kind !== 'recruited') writer.post(unit, kind, kind === 'lost' ? Math.min(amount, left) : amount);
      else if (reinforce(catalog, writer, unit, Math.min(amount, fullStrength - left))) diluted.push(unit);
    }
  }
  for (const { id, fullStrength } of byUmpire ? writer.campaign.units : [])
    writer.post(id, 'lost', Math.max(0, strengthOf(writer.campaign, id) - fullStrength));
  return diluted;
}

/** Writes an entry that no rule can work out again, such as orders or a ruling, on top of corrected books. */
export function restate(
  catalog: Catalog,
  writer: LogWriter,
  { kind, changes, facts }: LogEntry,
  span: Span,
): void {
  const { before, after } = span;
  let old = before;
  for (const change of changes) {
    restateChange(catalog, writer, old, change, kind === 'ruling');
    old = withChange(old, change);
  }
  const diluted = restatePostings(catalog, writer, span, kind === 'ruling');
  for (const payment of after.treasury.slice(before.treasury.length))
    writer.pay(payment.side, payment.kind, payment.amount);
  for (const fact of facts)
    writer.note(
      fact.type === 'ranksFilled'
        ? { ...fact, diluted: fact.diluted.filter((id) => diluted.includes(id)) }
        : fact,
    );
}

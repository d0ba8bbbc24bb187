import { isSameJson } from '../../core/same-json';
import type { SideId } from '../../core/side';
import { ACCOUNTS, PURSES } from './books';
import type {
  Campaign,
  CampaignProgress,
  LogEntry,
  Payment,
  RowChange,
  Rows,
  StrengthPosting,
} from './campaign';
import type { Fact } from './facts';

/** It holds no rules, so that old books read the same after a rule has changed. */
export function withChange(campaign: Campaign, { table, id, set }: RowChange): Campaign {
  if (table === 'course') return { ...campaign, course: { ...campaign.course, ...set } };
  const rows: readonly { id: string }[] = campaign[table];
  const index = rows.findIndex((row) => row.id === id);
  if (set === null) return { ...campaign, [table]: rows.filter((row) => row.id !== id) };
  const changed = index < 0 ? [...rows, set] : rows.with(index, { id, ...rows[index], ...set });
  return { ...campaign, [table]: changed };
}

/** The campaign with its rows as these entries alone give them. */
export function rewritten(campaign: Campaign, log: readonly LogEntry[]): Campaign {
  // The founding entry sets the whole course.
  const blank: Campaign = {
    ...campaign,
    course: {} as CampaignProgress,
    sides: [],
    units: [],
    heroes: [],
    forces: [],
    places: [],
    log,
  };
  return log.flatMap(({ changes }) => changes).reduce(withChange, blank);
}

/** Writes one entry in the books, keeping the campaign up to date for the rules that come later in it. */
export class LogWriter {
  private readonly facts: Fact[] = [];
  private readonly changes: RowChange[] = [];

  /** An entry that is written again after a correction keeps its old `number`. */
  constructor(
    public campaign: Campaign,
    readonly number: number = (campaign.log.at(-1)?.number ?? 0) + 1,
  ) {}

  add<Table extends keyof Rows>(table: Table, row: Rows[Table]): Rows[Table] {
    this.change({ table, id: row.id, set: row });
    return row;
  }

  /** Only what differs is written. */
  set<Table extends keyof Rows>(table: Table, id: string, fields: Partial<Rows[Table]>): void {
    const row = (this.campaign[table] as readonly Rows[Table][]).find((known) => known.id === id);
    const differing = Object.entries(fields).filter(
      ([key, value]) => value !== undefined && !isSameJson(value, row?.[key as keyof Rows[Table]]),
    );
    if (row && differing.length > 0) this.change({ table, id, set: Object.fromEntries(differing) });
  }

  remove(table: 'forces', id: string): void {
    this.change({ table, id, set: null });
  }

  steer(set: Partial<CampaignProgress>): void {
    this.change({ table: 'course', id: '', set });
  }

  post(unit: string, kind: StrengthPosting['kind'], amount: number): void {
    if (amount === 0) return;
    const ledger = ACCOUNTS.appended(this.campaign.ledger, { entry: this.number, unit, kind, amount });
    this.campaign = { ...this.campaign, ledger };
  }

  pay(side: SideId, kind: Payment['kind'], amount: number): void {
    if (amount === 0) return;
    const treasury = PURSES.appended(this.campaign.treasury, { entry: this.number, side, kind, amount });
    this.campaign = { ...this.campaign, treasury };
  }

  note(fact: Fact): void {
    this.facts.push(fact);
  }

  close(kind: LogEntry['kind'], battle: number | null = null): Campaign {
    const { number, facts, changes, campaign } = this;
    return { ...campaign, log: [...campaign.log, { number, kind, battle, facts, changes }] };
  }

  get isBlank(): boolean {
    return this.changes.length + this.facts.length === 0;
  }

  change(change: RowChange): void {
    this.changes.push(change);
    this.campaign = withChange(this.campaign, change);
  }
}

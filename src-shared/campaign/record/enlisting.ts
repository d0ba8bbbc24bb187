import { seededDice } from '../../core/dice/dice';
import { HUMAN } from '../../core/match/record';
import type { Side, SideId } from '../../core/side';
import { TEMPERAMENTS } from '../../core/temperament';
import type { Entry } from '../../kit/armoury';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { checkedEntry, campaignSupportOf } from '../rule-sets';
import { rungOf, type Tables } from '../tables';
import type { UnitGrade } from './battle-record';
import { strengthOf } from './books';
import { rulesAt, sideOf, unitOf, type Campaign, type Hero, type CampaignSide, type Unit } from './campaign';
import type { LogWriter } from './log-writer';

/** An id that nothing in the campaign has, since units and heroes meet in one battle. */
export function freeId({ units, heroes, forces, sides }: Campaign, wanted: string): string {
  const taken = new Set([...units, ...heroes, ...forces, ...sides].map(({ id }) => id));
  const stem = wanted.slice(0, 44);
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
  return id;
}

export function addSide(writer: LogWriter, side: Side, more: Partial<CampaignSide> = {}): CampaignSide {
  const blank = { commander: HUMAN, player: '', retired: false, leader: null, successors: [] };
  return writer.add('sides', { ...side, ...blank, tags: [], counters: {}, ...more });
}

/** The rungs that troops of this quality climb. */
export function ladderOf(catalog: Catalog, { template }: Campaign, quality: string): readonly string[] {
  const { qualities, otherLadders } = campaignSupportOf(catalog, template);
  return otherLadders?.find((ladder) => ladder.includes(quality)) ?? qualities;
}

export function standingAt(
  catalog: Catalog,
  campaign: Campaign,
  tables: Tables,
  unit: UnitGrade,
  experience: number,
): UnitGrade {
  const qualities = ladderOf(catalog, campaign, unit.quality);
  const rung = Math.min(rungOf(tables.qualities, experience), qualities.length - 1);
  return { quality: qualities[rung] ?? '', experience };
}

/** The least experience that a quality needs. */
export function experienceFor(catalog: Catalog, campaign: Campaign, quality: string): number {
  const ladder = rulesAt(campaign).tables.qualities;
  return ladder[ladderOf(catalog, campaign, quality).indexOf(quality)] ?? ladder.at(-1) ?? 0;
}

export interface Joining {
  side: SideId;
  force?: string | null;
  kind?: 'initial' | 'recruited';
}

export function enlistUnit(
  catalog: Catalog,
  writer: LogWriter,
  entry: Entry,
  { side, force = null, kind }: Joining,
): Unit | null {
  const { campaign } = writer;
  const { unit } = campaignSupportOf(catalog, campaign.template).enrol(
    checkedEntry(catalog, campaign.template, entry),
  );
  if (!unit) return null;
  const { strength, ...rest } = unit;
  const id = freeId(campaign, unit.id);
  const record = {
    experience: experienceFor(catalog, campaign, unit.quality),
    honours: [],
    tags: [],
    counters: {},
  };
  const row = writer.add('units', { ...rest, id, origin: unit.id, side, force, ...record });
  writer.post(id, kind ?? 'recruited', strength);
  return row;
}

/** A side's first hero leads it. */
export function enlistHero(
  catalog: Catalog,
  writer: LogWriter,
  entry: Entry,
  unit: Unit | null,
  joining: Joining,
): Hero | null {
  const { campaign } = writer;
  const { side, force = null } = joining;
  const { hero } = campaignSupportOf(catalog, campaign.template).enrol(
    checkedEntry(catalog, campaign.template, entry),
  );
  if (!hero) return null;
  const lore = campaign.template.lore.find((known) => known.hero === hero.id);
  const party = sideOf(campaign, side);
  const row = writer.add('heroes', {
    ...hero,
    id: freeId(campaign, hero.id),
    origin: hero.id,
    side,
    force,
    unit: unit?.id ?? null,
    epithet: lore?.epithet ?? '',
    emblem: lore?.emblem ?? party.emblem,
    temperament: lore?.temperament ?? seededDice(hero.name).pick(TEMPERAMENTS),
    status: 'fit',
    captor: null,
    experience: 0,
    tags: [],
    counters: {},
    heir: null,
    marks: lore?.marks ?? [],
    bane: lore?.bane ?? null,
  });
  if (party.leader === null) writer.set('sides', side, { leader: row.id });
  return row;
}

/** Enters units and their heroes in the books, and gives the ids of the units. */
export function enlist(
  catalog: Catalog,
  writer: LogWriter,
  entries: readonly Entry[],
  joining: Joining,
): string[] {
  return entries.flatMap((entry) => {
    const unit = enlistUnit(catalog, writer, entry, joining);
    enlistHero(catalog, writer, entry, unit, joining);
    return unit ? [unit.id] : [];
  });
}

/**
 * Adds replacements, and says whether they cost the unit its quality. With heavy replacements it keeps only the share
 * of its experience that its old hands make up.
 */
export function reinforce(catalog: Catalog, writer: LogWriter, id: string, amount: number): boolean {
  const { campaign } = writer;
  const { tables } = rulesAt(campaign);
  const [unit, old] = [unitOf(campaign, id), strengthOf(campaign, id)];
  writer.post(id, 'recruited', amount);
  if (unit.honours.some(({ perk }) => perk?.proud)) return false;
  if (amount === 0 || amount < (old + amount) * tables.dilutedAt || tables.off.includes('experience'))
    return false;
  const standing = standingAt(
    catalog,
    campaign,
    tables,
    unit,
    Math.floor((unit.experience * old) / (old + amount)),
  );
  writer.set('units', id, standing);
  return standing.quality !== unit.quality;
}

/** Gives each unit its replacements, and notes them. */
export function fillRanks(
  catalog: Catalog,
  writer: LogWriter,
  side: SideId,
  shares: ReadonlyMap<string, number>,
  secret = false,
): void {
  const diluted = [...shares]
    .filter(([id, amount]) => reinforce(catalog, writer, id, amount))
    .map(([id]) => id);
  const amount = [...shares.values()].reduce((sum, share) => sum + share, 0);
  if (amount > 0)
    writer.note({ type: 'ranksFilled', side, amount, diluted, ...(secret && { secret: side }) });
}

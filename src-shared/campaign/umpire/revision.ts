import { isSameJson } from '../../core/same-json';
import type { SideId } from '../../core/side';
import { counted, listed, nameKey } from '../../core/words';
import type { Ruling } from '../corrections/ruling';
import type { Card, PaperUnit } from '../real-table';
import { strengthOf } from '../record/books';
import type { Campaign, Hero, Unit } from '../record/campaign';

/** Marks whoever a revised list left out, so that a later one can bring him back. */
const STOOD_DOWN = 'Off the list';

/** One change that a revised list makes to a side, and its words. */
export interface Revision {
  ruling: Ruling;
  words: string;
}

type Member = Unit | Hero;

/** By name; failing that by the id that it joined under, since it may have been renamed in the campaign. */
function paired(members: readonly Member[], list: readonly PaperUnit[]): Map<PaperUnit, Member> {
  const pairs = new Map<PaperUnit, Member>();
  const free = new Set(members);
  const tests = [
    (entry: PaperUnit, member: Member) => nameKey(entry.name) === nameKey(member.name),
    (entry: PaperUnit, member: Member) => /[a-z]/.test(entry.id) && entry.id === member.origin,
  ];
  for (const same of tests)
    for (const entry of list.filter((it) => !pairs.has(it))) {
      const member = [...free].find((it) => same(entry, it));
      if (member && free.delete(member)) pairs.set(entry, member);
    }
  return pairs;
}

function revising(campaign: Campaign, member: Member, entry: PaperUnit): Revision[] {
  const { id, name, kind } = member;
  const card = member.profile as Card;
  const back = member.tags.includes(STOOD_DOWN);
  const tags = member.tags.filter((tag) => tag !== STOOD_DOWN);
  const isUnit = 'fullStrength' in member;
  const growth = isUnit ? entry.strength - member.fullStrength : 0;
  const changes = [
    back && 'back on the list',
    isUnit &&
      growth !== 0 &&
      `from ${member.fullStrength} to ${counted(entry.strength, 'model')} at full strength`,
    card.points !== entry.points && `from ${card.points ?? 0} to ${counted(entry.points ?? 0, 'point')}`,
    !isSameJson(card.stats, entry.stats) && 'other profiles or equipment',
  ].filter((change) => change !== false);
  if (changes.length === 0) return [];
  const words = `${name}: ${listed(changes)}.`;
  const same = { ...entry, kind, isHero: !isUnit };
  if (!isUnit) return [{ ruling: { type: 'hero', id, entry: same, set: { tags } }, words }];
  // New models join it, and its losses stay lost.
  const strength = back
    ? entry.strength
    : Math.min(entry.strength, strengthOf(campaign, id) + Math.max(0, growth));
  return [{ ruling: { type: 'unit', id, entry: same, set: { tags, strength } }, words }];
}

function standingDown(campaign: Campaign, member: Member): Revision[] {
  const { id, name } = member;
  const tags = [...member.tags, STOOD_DOWN];
  const gone = 'fullStrength' in member ? strengthOf(campaign, id) === 0 : member.status === 'dead';
  if (gone || member.tags.includes(STOOD_DOWN)) return [];
  const ruling: Ruling =
    'fullStrength' in member
      ? { type: 'unit', id, set: { tags, strength: 0 } }
      : { type: 'hero', id, set: { tags } };
  return [{ ruling, words: `${name}: no longer listed.` }];
}

/** What brings a side into line with a revised list. Units keep their ids, and so their records and honours. */
export function revisionsFor(campaign: Campaign, side: SideId, list: readonly PaperUnit[]): Revision[] {
  const members = [...campaign.units, ...campaign.heroes].filter((member) => member.side === side);
  const pairs = paired(members, list);
  const kept = new Set(pairs.values());
  return [
    ...list.flatMap((entry): Revision[] => {
      const member = pairs.get(entry);
      if (member) return revising(campaign, member, entry);
      return [{ ruling: { type: 'enlist', side, units: [entry] }, words: `${entry.name}: added.` }];
    }),
    ...members.filter((member) => !kept.has(member)).flatMap((member) => standingDown(campaign, member)),
  ];
}

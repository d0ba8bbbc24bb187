import { present } from '../../core/refusal';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { draftAftermath, writeAftermath } from '../aftermath/aftermath';
import { writeDuel } from '../aftermath/duel';
import { battleInHand, withBattle } from '../battle/battle';
import { canBeBoughtBack, payForUnit } from '../club/buying-back';
import { campsOf } from '../club/fixture';
import { armedSides, hasRunItsLength, leagueEnding } from '../club/league';
import type { Amendments } from '../record/amendments';
import type { CampaignBattle, CampaignArmy } from '../record/battle-record';
import { strengthOf } from '../record/books';
import { heroOf, unitOf, type Campaign, type LogEntry } from '../record/campaign';
import type { Fact } from '../record/facts';
import { payRansom } from '../record/heroes';
import { rewritten, LogWriter, withChange } from '../record/log-writer';
import { restate, type Span } from './reapply-entry';

const membersOf = ({ units, heroes, resting }: CampaignArmy): string[] => [...units, ...heroes, ...resting];

/** Who stayed away by choice. Nobody can be added to a battle that was fought on screen. */
function absentFrom(catalog: Catalog, old: Campaign, { camps, matchId }: CampaignBattle): string[] {
  const stored = camps.flatMap(({ absent = [] }) => absent);
  if (camps.some(({ brought }) => brought)) return stored;
  const able =
    matchId === null
      ? campsOf(catalog, old, { camps: camps.map(({ sides }) => sides), absent: [] }).flatMap(membersOf)
      : [...old.units, ...old.heroes].map(({ id }) => id);
  const there = camps.flatMap(membersOf);
  return [...stored, ...able.filter((id) => !there.includes(id))];
}

/** A club's battle with those who can now take part. `was` is the battle as the `old` books had it. */
function musteredAgain(
  catalog: Catalog,
  now: Campaign,
  battle: CampaignBattle,
  old: Campaign,
  was: CampaignBattle,
): CampaignBattle {
  if (now.template.shape !== 'open') return battle;
  const camps = campsOf(catalog, now, {
    camps: battle.camps.map(({ sides }) => sides),
    absent: absentFrom(catalog, old, was),
  });
  if (battle.matchId === null) return { ...battle, camps };
  const strengths = was.camps.flatMap(({ units, brought }) =>
    brought ? Object.entries(brought) : units.map((id) => [id, strengthOf(old, id)] as const),
  );
  const broughtBy = ({ sides }: CampaignArmy): CampaignArmy['brought'] =>
    Object.fromEntries(strengths.filter(([id]) => sides.includes(unitOf(old, id).side)));
  return { ...battle, camps: camps.map((camp) => ({ ...camp, brought: broughtBy(camp) })) };
}

/** In a chain or on a map, later marches and battles were made by the men who came back, so their number stays. */
function withReturnsKept({ amendments, aftermath }: CampaignBattle): Amendments {
  const units = (aftermath?.units ?? []).map(({ unit, returned }) => ({
    ...amendments.units.find((line) => line.unit === unit),
    unit,
    returned,
  }));
  return { ...amendments, units };
}

/** A ransom or a purchase is made again if there is still a captive or a lost unit, even on credit. */
function payAgain(catalog: Catalog, writer: LogWriter, fact: Fact): void {
  const { campaign } = writer;
  const hero = fact.type === 'heroRansomed' ? heroOf(campaign, fact.hero) : null;
  const unit = fact.type === 'unitBoughtBack' ? unitOf(campaign, fact.unit) : null;
  if (hero?.captor) payRansom(writer, hero, hero.captor);
  else if (unit && canBeBoughtBack(catalog, campaign, unit)) payForUnit(catalog, writer, unit);
  else writer.note({ ...fact, needless: true });
}

function writeAgain(
  catalog: Catalog,
  writer: LogWriter,
  entry: LogEntry,
  span: Span,
  corrected: CampaignBattle,
): void {
  const { campaign } = writer;
  const isClub = campaign.template.shape === 'open';
  const [first] = entry.facts;
  if (entry.kind === 'aftermath') {
    const was = present(span.before.battles[(entry.battle ?? 0) - 1], 'battle');
    const battle = musteredAgain(
      catalog,
      campaign,
      was.number === corrected.number ? corrected : was,
      span.before,
      was,
    );
    const drafted = isClub ? battle : { ...battle, amendments: withReturnsKept(battle) };
    writeAftermath(catalog, writer, battle, draftAftermath(catalog, campaign, drafted));
  } else if (first?.type === 'duelFought')
    writeDuel(catalog, writer, present(span.before.duels[first.duel - 1], 'duel'));
  else if (first?.type === 'heroRansomed' || first?.type === 'unitBoughtBack')
    for (const fact of entry.facts) payAgain(catalog, writer, fact);
  else if (!isClub || entry.kind !== 'turn') restate(catalog, writer, entry, span);
  else if (hasRunItsLength(campaign) || armedSides(campaign).length < 2)
    writer.steer({ ending: leagueEnding(catalog, campaign) });
}

/**
 * The books as they would be had this battle been entered as it now stands. Its aftermath and every entry after it are
 * written again under their old numbers: by the rules and the same dice where they can be, and otherwise as they were.
 */
export function rewrittenFrom(catalog: Catalog, campaign: Campaign, corrected: CampaignBattle): Campaign {
  const { log, ledger, treasury, battles, duels } = campaign;
  const from = log.findIndex(({ kind, battle }) => kind === 'aftermath' && battle === corrected.number);
  const earlier = log.slice(0, from);
  const isEarlier = ({ entry }: { entry: number }): boolean => entry <= (earlier.at(-1)?.number ?? 0);
  const postings = Map.groupBy(ledger, ({ entry }) => entry);
  const payments = Map.groupBy(treasury, ({ entry }) => entry);

  let before = rewritten(
    { ...campaign, ledger: ledger.filter(isEarlier), treasury: treasury.filter(isEarlier) },
    earlier,
  );
  let now: Campaign = {
    ...before,
    battles: battles.slice(0, corrected.number - 1),
    duels: duels.slice(0, earlier.filter(({ kind }) => kind === 'duel').length),
  };
  for (const entry of log.slice(from)) {
    const after = {
      ...entry.changes.reduce(withChange, before),
      ledger: before.ledger.concat(postings.get(entry.number) ?? []),
      treasury: before.treasury.concat(payments.get(entry.number) ?? []),
    };
    const writer = new LogWriter(now, entry.number);
    writeAgain(catalog, writer, entry, { before, after }, corrected);
    [now, before] = [writer.close(entry.kind, entry.battle), after];
  }
  now = { ...now, duels: [...now.duels, ...duels.slice(now.duels.length)] };
  const inHand = battleInHand(campaign);
  return inHand ? withBattle(now, musteredAgain(catalog, now, inHand, campaign, inHand)) : now;
}

import { Refused } from '../../core/refusal';
import { isSameJson } from '../../core/same-json';
import type { SideId } from '../../core/side';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { applyAftermath } from '../aftermath/aftermath';
import { takeBack, whyFinal, whyKept } from '../aftermath/take-back';
import { campOf, fieldHolderOf, isStruck, recordOf, withBattle } from '../battle/battle';
import { coloursOf } from '../battle/line-up';
import { fixtureName, requireEachOnce, type Fixture } from '../club/fixture';
import type { CampaignBattle } from '../record/battle-record';
import { unitOf, type Campaign, type RowChange, type StrengthPosting } from '../record/campaign';
import { rewritten } from '../record/log-writer';
import { rewrittenFrom } from './rewriting';
import type { RulingOn } from './ruling';

/** Whether nothing has been done since a battle of a chain or a map, so that another winner can take another road. */
export function isRoadOpen(campaign: Campaign, { number }: CampaignBattle): boolean {
  const { log, battles } = campaign;
  const since = log.slice(log.findLastIndex(({ kind }) => kind === 'aftermath'));
  const untouched = since.every(({ kind }) => kind !== 'orders' && kind !== 'ransom');
  return number === battles.length && untouched && !whyFinal(campaign);
}

/** A player who joined after a battle can be put into it, so his side and first roster are moved to the founding. */
function enrolledBefore(campaign: Campaign, { number }: CampaignBattle, side: SideId): Campaign {
  const { log } = campaign;
  const isHis = ({ table, id }: RowChange): boolean =>
    table === 'sides'
      ? id === side
      : (table === 'units' || table === 'heroes') &&
        campaign[table].some((it) => it.id === id && it.side === side);
  const joined = log.find(({ changes }) => changes.some(isHis));
  const fought = log.find(({ kind, battle }) => kind === 'aftermath' && battle === number);
  const [founding] = log;
  if (!joined || !fought || !founding || joined.number < fought.number) return campaign;
  const moved = (posting: StrengthPosting): StrengthPosting =>
    posting.entry === joined.number && unitOf(campaign, posting.unit).side === side
      ? { ...posting, entry: founding.number }
      : posting;
  return rewritten(
    { ...campaign, ledger: campaign.ledger.map(moved).sort((a, b) => a.entry - b.entry) },
    log
      .with(0, { ...founding, changes: [...founding.changes, ...joined.changes.filter(isHis)] })
      .with(log.indexOf(joined), { ...joined, changes: joined.changes.filter((change) => !isHis(change)) }),
  );
}

function withPlayers(campaign: Campaign, battle: CampaignBattle, camps: Fixture['camps']): CampaignBattle {
  const old = battle.camps.map(({ sides }) => sides);
  if (isSameJson(camps, old)) return battle;
  if (battle.matchId !== null)
    throw new Refused(
      'has-replay',
      `${battle.name} was fought on screen by these armies. Strike it out, and enter the right one.`,
    );
  requireEachOnce(campaign, camps);
  const name = battle.name === fixtureName(campaign, old) ? fixtureName(campaign, camps) : battle.name;
  return { ...battle, name, camps: camps.map((sides) => campOf(sides, [], [])) };
}

function verdictInWords(campaign: Campaign, { camps }: CampaignBattle, winner: SideId | null): string {
  const victors = camps.find(({ sides }) => sides[0] === winner);
  return victors ? `a victory for ${coloursOf(campaign, victors).name}` : 'a draw';
}

/** What a battle's replay and report must say, if the books no longer count it as it was played. */
export function overrulingOf(campaign: Campaign, matchId: number): string | null {
  const battle = campaign.battles.find((it) => it.matchId === matchId);
  if (!battle?.result) return null;
  if (isStruck(battle)) return 'The umpire has struck this battle out, and it counts for nothing.';
  const { winner } = recordOf(campaign, battle);
  return winner === battle.result.outcome.winner
    ? null
    : `The umpire has ruled this battle ${verdictInWords(campaign, battle, winner)}.`;
}

/** A battle's new record, carried through all that followed from the old one, and the words for what changed. */
export function corrected(
  catalog: Catalog,
  campaign: Campaign,
  ruling: RulingOn<'record'>,
): { campaign: Campaign; lines: string[] } {
  const old = campaign.battles[ruling.battle - 1];
  if (!old?.aftermath || !old.result)
    throw new Refused('not-found', `Battle ${ruling.battle} is not in the books.`);
  const isClub = campaign.template.shape === 'open';
  if (!isClub && (ruling.struck || ruling.camps))
    throw new Refused('not-open', 'Only a club’s battle can be struck out or given other players.');
  const { date, struck = isStruck(old) } = ruling;
  const recast = ruling.camps ? withPlayers(campaign, old, ruling.camps) : old;
  const victors = recast.camps.find(({ sides }) => ruling.winner !== null && sides.includes(ruling.winner));
  if (ruling.winner !== null && !victors)
    throw new Refused('not-there', `The winner must be a side that fought in ${recast.name}.`);
  const [was, winner] = [recordOf(campaign, old), victors?.sides[0] ?? null];
  const rerouted = !isClub && winner !== was.winner && isRoadOpen(campaign, old) && !whyKept(campaign);
  const field = isClub || rerouted ? winner : fieldHolderOf(old);
  const battle: CampaignBattle = {
    ...recast,
    date,
    result: { ...old.result, correction: { winner, field, struck } },
  };

  const players = recast.camps.map((camp) => coloursOf(campaign, camp).name).join(' against ');
  const carried = [
    recast !== old && `The battle entered as “${old.name}” was fought by ${players}.`,
    winner !== was.winner && `${battle.name} now counts as ${verdictInWords(campaign, battle, winner)}.`,
    struck !== isStruck(old) && `${battle.name} ${struck ? 'was struck out' : 'counts again'}.`,
  ].filter((line) => line !== false);
  const dated = date === was.date ? [] : [`${battle.name} is now ${date ? `dated ${date}` : 'undated'}.`];
  const lines = [...carried, ...dated];

  if (carried.length === 0)
    return { campaign: dated.length > 0 ? withBattle(campaign, battle) : campaign, lines };
  if (rerouted)
    return {
      campaign: applyAftermath(catalog, withBattle(takeBack(campaign), { ...battle, aftermath: null })),
      lines,
    };
  const enrolled = battle.camps
    .flatMap(({ sides }) => sides)
    .reduce((now, side) => enrolledBefore(now, old, side), campaign);
  return { campaign: rewrittenFrom(catalog, enrolled, battle), lines };
}

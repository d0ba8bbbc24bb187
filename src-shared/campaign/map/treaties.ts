import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import { sideOf, type Campaign } from '../record/campaign';
import type { LogWriter } from '../record/log-writer';
import type { Motive, Proposal, Relation, TreatyKind } from '../record/statecraft';
import type { WarMap } from '../template/map';
import { relationOf, setRelation, wouldBetray, type Politics } from './relations';
import { sendTrespassersHome } from './retreat';
import { rulerOf, styleOf } from './rulers';
import { takeReports } from './sight';

/** The turns for which a peace is sworn, and tribute paid. */
export const TRUCE = 6;
/** The turns of truce that follow an alliance which is given up. */
export const NOTICE = 2;

/** The treaties that two nations could make, as they stand. */
export function treatiesOpen(politics: Politics, a: SideId, b: SideId): TreatyKind[] {
  const { state, passage, tribute } = relationOf(politics, a, b);
  if (state === 'war') return ['peace', 'offer-tribute', 'demand-tribute'];
  if (state === 'alliance') return [];
  return [
    'alliance',
    ...(passage ? [] : (['passage'] as const)),
    ...(tribute ? [] : (['demand-tribute'] as const)),
  ];
}

/** A fifth of what the payer's land gave when the war began, which every nation knows. */
export function tributeFrom({ places }: WarMap, payer: SideId): number {
  return Math.max(1, Math.round(total(places, ({ holder, income }) => (holder === payer ? income : 0)) / 5));
}

export function payerOf({ from, to, kind }: Omit<Proposal, 'motive'>): SideId | null {
  return kind === 'offer-tribute' ? from : kind === 'demand-tribute' ? to : null;
}

/** Who acted for a nation, for the chronicle. */
export function spokesmanOf(campaign: Campaign, map: WarMap, side: SideId): string {
  const ruler = rulerOf(campaign.course, map, side);
  return ruler ? styleOf(ruler) : sideOf(campaign, side).name;
}

function dropProposals(writer: LogWriter, a: SideId, b: SideId): void {
  const { proposals = [] } = writer.campaign.course;
  const others = proposals.filter(({ from, to }) => !([a, b].includes(from) && [a, b].includes(to)));
  if (others.length < proposals.length) writer.steer({ proposals: others });
}

export function declareWar(writer: LogWriter, map: WarMap, side: SideId, on: SideId, motive: Motive): void {
  const { campaign } = writer;
  const { turn, oathbreakers = [] } = campaign.course;
  const { state } = relationOf(campaign.course, side, on);
  const broke = !wouldBetray(campaign.course, side, on) ? null : state === 'alliance' ? 'alliance' : 'truce';
  setRelation(writer, { sides: [side, on], state: 'war', since: turn, wronged: on });
  if (broke && !oathbreakers.includes(side)) writer.steer({ oathbreakers: [...oathbreakers, side] });
  dropProposals(writer, side, on);
  writer.note({ type: 'warDeclared', side, on, by: spokesmanOf(campaign, map, side), motive, broke });
}

export function endAlliance(
  writer: LogWriter,
  map: WarMap,
  side: SideId,
  ally: SideId,
  motive: Motive,
): void {
  const { campaign } = writer;
  const { turn } = campaign.course;
  setRelation(writer, { sides: [side, ally], state: 'peace', since: turn, truceUntil: turn + NOTICE - 1 });
  writer.note({ type: 'allianceEnded', side, ally, by: spokesmanOf(campaign, map, side), motive });
  sendTrespassersHome(writer, map);
}

function relationAfter(politics: Politics, map: WarMap, proposal: Proposal): Relation {
  const { from, to, kind } = proposal;
  const [was, { turn }] = [relationOf(politics, from, to), politics];
  if (kind === 'passage') return { ...was, passage: true };
  if (kind === 'alliance') return { sides: was.sides, state: 'alliance', since: turn };
  const [payer, until] = [payerOf(proposal), turn + TRUCE];
  return {
    ...was,
    state: 'peace',
    since: was.state === 'war' ? turn : was.since,
    truceUntil: until,
    ...(payer !== null && { tribute: { payer, amount: tributeFrom(map, payer), until } }),
  };
}

/** `answer` is why it was accepted or refused. */
export function answerProposal(
  writer: LogWriter,
  map: WarMap,
  proposal: Proposal,
  accepted: boolean,
  answer: Motive,
): void {
  const { campaign } = writer;
  const { from, to, kind } = proposal;
  const was = relationOf(campaign.course, from, to);
  dropProposals(writer, from, to);
  writer.note({
    type: 'proposalAnswered',
    ...proposal,
    accepted,
    answer,
    by: [spokesmanOf(campaign, map, from), spokesmanOf(campaign, map, to)],
    endsWar: was.state === 'war',
    ...(!accepted && { secret: from, witnesses: [to] }),
  });
  if (!accepted) {
    if (kind === 'demand-tribute' && was.state === 'peace') setRelation(writer, { ...was, wronged: from });
    return;
  }
  setRelation(writer, relationAfter(campaign.course, map, proposal));
  sendTrespassersHome(writer, map);
  takeReports(writer, map);
}

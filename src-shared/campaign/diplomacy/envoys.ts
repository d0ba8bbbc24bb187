import { z } from 'zod';
import { seededDice } from '../../core/dice/dice';
import { HUMAN } from '../../core/match/record';
import { Refused } from '../../core/refusal';
import { idSchema } from '../../core/schemas';
import type { SideId } from '../../core/side';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { answerTo, resolvesOf, type Resolve } from '../computer/council';
import { situationOf } from '../computer/situation';
import { requireGivingOrders, warMapOf } from '../map/orders';
import { hasFallen, nationsLeft, relationOf } from '../map/relations';
import { answerProposal, declareWar, endAlliance, treatiesOpen } from '../map/treaties';
import { sideOf, type Campaign } from '../record/campaign';
import { LogWriter } from '../record/log-writer';
import { TREATY_KINDS, type Proposal } from '../record/statecraft';
import type { WarMap } from '../template/map';

/** What a nation says to another: a declaration, a proposal, or the answer to one. */
export const envoySchema = z.object({
  to: idSchema,
  act: z.enum(['war', 'renounce', ...TREATY_KINDS, 'accept', 'refuse']),
});
export type Envoy = z.infer<typeof envoySchema>;

export function proposalBetween({ course }: Campaign, from: SideId, to: SideId): Proposal | undefined {
  return course.proposals?.find((it) => it.from === from && it.to === to);
}

export function hasSentTo({ course }: Campaign, side: SideId, to: SideId): boolean {
  return course.envoys?.some((pair) => pair[0] === side && pair[1] === to) ?? false;
}

/** All that a nation could say to another now. It may make one proposal a turn, and declare itself at any time. */
export function actsOpen(campaign: Campaign, map: WarMap, side: SideId, to: SideId): Envoy['act'][] {
  const { course } = campaign;
  if (!map.diplomacy || side === to || hasFallen(course, to)) return [];
  const { state } = relationOf(course, side, to);
  const asked = proposalBetween(campaign, to, side) !== undefined;
  const waiting = asked || hasSentTo(campaign, side, to) || proposalBetween(campaign, side, to);
  return [
    ...(asked ? (['accept', 'refuse'] as const) : []),
    ...(waiting ? [] : treatiesOpen(course, side, to)),
    ...(state === 'alliance' ? (['renounce'] as const) : []),
    ...(state === 'war' ? [] : (['war'] as const)),
  ];
}

function answerByComputer(catalog: Catalog, writer: LogWriter, map: WarMap, proposal: Proposal): void {
  const { accepted, motive } = answerTo(situationOf(catalog, writer.campaign, map, proposal.to), proposal);
  answerProposal(writer, map, proposal, accepted, motive);
}

/** The computer answers a proposal at once, and a person before he ends his turn. */
function act(
  catalog: Catalog,
  writer: LogWriter,
  map: WarMap,
  from: SideId,
  { to, act, motive }: Resolve,
): void {
  if (act === 'war') return declareWar(writer, map, from, to, motive);
  if (act === 'renounce') return endAlliance(writer, map, from, to, motive);
  const { envoys = [], proposals = [] } = writer.campaign.course;
  const proposal = { from, to, kind: act, motive };
  if (sideOf(writer.campaign, from).commander === HUMAN) writer.steer({ envoys: [...envoys, [from, to]] });
  if (sideOf(writer.campaign, to).commander === HUMAN) writer.steer({ proposals: [...proposals, proposal] });
  else answerByComputer(catalog, writer, map, proposal);
}

export function sendEnvoy(catalog: Catalog, campaign: Campaign, side: SideId, envoy: Envoy): Campaign {
  const map = warMapOf(campaign);
  requireGivingOrders(campaign, side);
  const { name } = sideOf(campaign, envoy.to);
  if (!actsOpen(campaign, map, side, envoy.to).includes(envoy.act))
    throw new Refused(
      'no-envoy',
      hasSentTo(campaign, side, envoy.to)
        ? `An envoy has already gone to ${name} this turn.`
        : `That cannot be said to ${name}, as things stand between you.`,
      'diplomacy',
    );
  const writer = new LogWriter(campaign);
  const proposal = proposalBetween(campaign, envoy.to, side);
  if (envoy.act !== 'accept' && envoy.act !== 'refuse')
    act(catalog, writer, map, side, { to: envoy.to, act: envoy.act, motive: { why: 'will' } });
  else if (proposal) answerProposal(writer, map, proposal, envoy.act === 'accept', { why: 'will' });
  return writer.close('orders');
}

/** A proposal that a person leaves unanswered when he ends his turn is refused. */
export function refuseUnanswered(writer: LogWriter, map: WarMap, side: SideId): void {
  for (const proposal of writer.campaign.course.proposals ?? [])
    if (proposal.to === side) answerProposal(writer, map, proposal, false, { why: 'will' });
}

/** The rulers of these nations answer what waits for them, and do what they have resolved. Each turn another is first. */
export function holdCouncils(
  catalog: Catalog,
  campaign: Campaign,
  map: WarMap,
  sides: readonly SideId[],
): Campaign {
  if (!map.diplomacy || campaign.course.ending) return campaign;
  const { seed, turn } = campaign.course;
  const writer = new LogWriter(campaign);
  const dice = seededDice(`${seed}/councils/${turn}`);
  for (const side of dice.shuffle(nationsLeft(campaign.course, map)).filter((it) => sides.includes(it))) {
    for (const proposal of writer.campaign.course.proposals ?? [])
      if (proposal.to === side) answerByComputer(catalog, writer, map, proposal);
    const situation = situationOf(catalog, writer.campaign, map, side);
    for (const resolve of resolvesOf(situation, seededDice(`${seed}/council/${turn}/${side}`)))
      if (actsOpen(writer.campaign, map, side, resolve.to).includes(resolve.act))
        act(catalog, writer, map, side, resolve);
  }
  return writer.isBlank ? campaign : writer.close('council');
}

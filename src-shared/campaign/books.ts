import { enterAftermath } from './aftermath/aftermath';
import { lossOf } from './aftermath/unit-fate';
import { frontOf, POSTINGS, strengthOf, type Campaign, type Posting } from './campaign';
import { newCampaign } from './founding';

export type Account = Record<Posting['kind'] | 'strength', number>;

export function accountOf(campaign: Campaign, unit: string): Account {
  const account = { strength: strengthOf(campaign, unit), initial: 0, lost: 0, returned: 0, recruited: 0 };
  for (const posting of campaign.ledger) if (posting.unit === unit) account[posting.kind] += posting.amount;
  return account;
}

/** The campaign as its first muster and its aftermaths give it, with whatever they do not agree on. */
function retraced({ chain, name, battles }: Campaign): { campaign: Campaign; problems: string[] } {
  let campaign = newCampaign(chain, name);
  const problems: string[] = [];
  for (const battle of battles) {
    const { number, stage, result, aftermath } = battle;
    const front = frontOf(campaign);
    if (front?.stage.id !== stage || front.number !== number)
      problems.push(`battle ${number} does not follow from those before it`);
    if (!aftermath) continue;
    const agrees = aftermath.units.every(
      ({ unit, fielded, lost, returned }) =>
        result &&
        fielded === strengthOf(campaign, unit) &&
        lost === lossOf(result.outcome, unit, fielded) &&
        returned <= lost,
    );
    if (!agrees) problems.push(`the aftermath of battle ${number} does not match its losses`);
    campaign = enterAftermath(campaign, battle, aftermath);
  }
  return { campaign, problems };
}

/** Whatever does not add up, in words. */
export function problemsInBooks(campaign: Campaign): string[] {
  const { campaign: due, problems } = retraced(campaign);
  if (due.units.length !== campaign.units.length) problems.push('its units are not those that it mustered');
  for (const unit of campaign.units) {
    const [kept, owed] = [accountOf(campaign, unit.id), accountOf(due, unit.id)];
    for (const kind of POSTINGS.filter((posted) => kept[posted] !== owed[posted]))
      problems.push(
        `the ledger has ${kept[kind]} ${kind} for ${unit.name}, and its battles give ${owed[kind]}`,
      );
    if (kept.strength < 0 || kept.strength > unit.fullStrength)
      problems.push(
        `the ledger gives ${unit.name} a strength of ${kept.strength} out of ${unit.fullStrength}`,
      );
    const earned = due.units.find(({ id }) => id === unit.id);
    if (earned?.experience !== unit.experience || earned.quality !== unit.quality)
      problems.push(`the experience of ${unit.name} is not what its battles give`);
  }
  const record = ({ heroes }: Campaign): string =>
    JSON.stringify(heroes.map((it) => [it.id, it.status, it.experience, it.wounds.length, it.traits.length]));
  if (record(campaign) !== record(due)) problems.push('its heroes are not as its battles left them');
  return problems;
}

import type { SideId } from '../../core/side';
import { counted, within } from '../../core/words';
import { sideOf, type Campaign } from '../record/campaign';
import type { Motive, Proposal } from '../record/statecraft';
import { placeOf, powerOf, type WarMap } from '../template/map';
import { moneyOf } from '../template/periods';
import type { Character, WarAim } from '../template/rulers';
import { payerOf, tributeFrom, TRUCE } from './treaties';

export const CHARACTER_HINTS: Record<Character, string> = {
  ambitious: 'Quick to make war, and slow to tire of it.',
  cautious: 'Seldom attacks, soon makes peace, and pays when pressed.',
  honourable: 'Stands by an ally, and never breaks a truce.',
  treacherous: 'Breaks a truce or an alliance when it pays.',
  vengeful: 'Never forgets an attack, and cannot be bought off.',
  greedy: 'Asks for tribute before fighting, and will sell a peace.',
};

/** "to hold Ashford". */
export function aimInWords(map: WarMap, aim: WarAim): string {
  switch (aim.kind) {
    case 'claim':
      return `to hold ${placeOf(map, aim.place).name}`;
    case 'humble':
      return `to make ${within(powerOf(map, aim.side).side.name)} pay tribute`;
    case 'grow':
      return `to rule ${counted(aim.places, 'place')}`;
    case 'keep':
      return 'to keep the realm whole';
  }
}

/** A clause that can follow what was done to `other`, with its comma. It is empty where a person chose. */
export function motiveInWords(
  campaign: Campaign,
  map: WarMap,
  { why, about = '' }: Motive,
  other: SideId,
): string {
  const nation = (id: string): string => within(sideOf(campaign, id).name);
  const words: Record<Motive['why'], () => string> = {
    will: () => '',
    claim: () => `pressing an old claim to ${placeOf(map, about).name}`,
    humble: () => `having sworn to humble ${nation(other)}`,
    land: () => 'being hungry for land',
    distracted: () => `seeing its armies busy with ${nation(about)}`,
    revenge: () => 'to avenge an earlier attack',
    defied: () => 'having been defied once too often',
    ally: () => `in aid of ${nation(about)}`,
    passage: () => `in order to reach ${nation(about)}`,
    league: () => `for fear that ${nation(other)} would soon rule all`,
    'common-enemy': () => `to make common cause against ${nation(about)}`,
    weary: () => 'being weary of the war',
    beaten: () => 'being much the weaker',
    content: () => 'having gained what was wanted',
    gold: () => 'for the sake of the money',
    fear: () => `having more to fear from ${nation(about)}`,
    friendly: () => 'having no quarrel',
    winning: () => 'believing the war all but won',
    distrust: () => `putting no trust in ${nation(other)}`,
    proud: () => 'being too proud to give way',
    'no-need': () => 'seeing nothing to gain by it',
    'too-soon': () => 'since the war had hardly begun',
  };
  const clause = words[why]();
  return clause && `, ${clause}`;
}

/** What is proposed, as the object of "offers" or "asks for". */
export function termsInWords(map: WarMap, proposal: Omit<Proposal, 'motive'>, endsWar: boolean): string {
  const payer = payerOf(proposal);
  if (payer === null)
    return { peace: 'peace', alliance: 'an alliance' }[proposal.kind as string] ?? 'passage for its armies';
  const tribute = `${tributeFrom(map, payer)} ${moneyOf(map)} a turn for ${TRUCE} turns`;
  return endsWar ? `${tribute} as the price of peace` : `a tribute of ${tribute}`;
}

export function verbOf({ kind }: Pick<Proposal, 'kind'>): [present: string, past: string] {
  if (kind === 'demand-tribute') return ['demands of', 'demanded of'];
  return kind === 'passage' ? ['asks of', 'asked of'] : ['offers', 'offered'];
}

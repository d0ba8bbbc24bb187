import type { SideId } from '../../core/side';
import { listed, sentenceCase, within } from '../../core/words';
import { coloursOf } from '../battle/line-up';
import type { CampaignBattle } from '../record/battle-record';
import { holdingOf, sideOf, type Campaign, type Force } from '../record/campaign';
import { dateOf } from '../template/calendar';
import { placeOf, type WarMap } from '../template/map';
import { moneyOf } from '../template/periods';
import { isCrossing } from '../template/roads';
import { columnsAt } from './battlefield';
import { motiveInWords } from './motives';
import { rulerOf, styleOf } from './rulers';

/** How the war between two nations began, if it was declared. */
function quarrelOf(campaign: Campaign, map: WarMap, pair: readonly SideId[]): string {
  for (const { facts } of campaign.log.toReversed())
    for (const fact of facts)
      if (fact.type === 'warDeclared' && pair.includes(fact.side) && pair.includes(fact.on))
        return `${fact.by} began this war${motiveInWords(campaign, map, fact.motive, fact.on)}.`;
  return '';
}

function stakeOf(campaign: Campaign, map: WarMap, { place, camps }: CampaignBattle): string {
  const { id, name, income } = placeOf(map, place);
  const { holder, besiegedIn } = holdingOf(campaign, id);
  const owner = holder === null ? '' : within(sideOf(campaign, holder).name);
  const claimant = camps
    .flatMap(({ sides }) => sides.flatMap((side) => rulerOf(campaign.course, map, side) ?? []))
    .find(({ aim }) => aim.kind === 'claim' && aim.place === id);
  if (besiegedIn !== null && camps[0]?.sides.includes(holder ?? ''))
    return `They have come to raise the siege.`;
  if (map.powers.some(({ side, capital }) => capital === id && side.id === holder))
    return `At stake is the capital of ${owner}.`;
  if (claimant) return `${styleOf(claimant)} has sworn to hold ${name}.`;
  return income > 0 ? `At stake are ${name} and its ${income} ${moneyOf(map)} a turn.` : '';
}

/** Who met, why they fight, and what hangs on it. */
export function meetingStory(campaign: Campaign, map: WarMap, battle: CampaignBattle): string {
  const { place, where, camps } = battle;
  const [attackers = [], defenders = []] = camps.map(({ sides }) => columnsAt(campaign, place ?? '', sides));
  const names = (forces: Force[]): string => listed(forces.map(({ name }) => within(name)));
  const roads = [...new Set(attackers.flatMap(({ from }) => from ?? []))].map(
    (from) => `${placeOf(map, from).name}${isCrossing(map, from, place ?? '') ? ' by sea' : ''}`,
  );
  const hungry = camps.filter(({ cutOff }) => cutOff).map((camp) => within(coloursOf(campaign, camp).name));
  return [
    map.firstYear !== undefined && `${dateOf(map, campaign.course.turn)}.`,
    quarrelOf(
      campaign,
      map,
      camps.map(({ sides }) => sides[0]),
    ),
    `${sentenceCase(names(attackers))} came${roads.length > 0 ? ` from ${listed(roads)}` : ''} to ${where}, and found ${names(defenders)} in the way.`,
    stakeOf(campaign, map, battle),
    hungry.length > 0 && `Being cut off from home, ${listed(hungry)} will get none of their losses back.`,
  ]
    .filter(Boolean)
    .join(' ');
}

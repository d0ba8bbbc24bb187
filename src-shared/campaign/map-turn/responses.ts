import { HUMAN } from '../../core/match/record';
import { Refused } from '../../core/refusal';
import type { SideId } from '../../core/side';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { battleInHand } from '../battle/battle';
import { answerMeetings } from '../computer/meetings';
import { carryOn } from '../course/course';
import { unitsIn } from '../map/forces';
import { helpFor, sendForHelp, withdraw, withdrawalOf } from '../map/meeting';
import { occupy } from '../map/occupation';
import { warMapOf } from '../map/orders';
import { battleToFight, type NextBattle } from '../next-battle/next-battle';
import type { CampaignBattle } from '../record/battle-record';
import { sideOf, type Campaign } from '../record/campaign';
import { LogWriter } from '../record/log-writer';

/** What a side that is met can do, besides stand and fight. */
export const RESPONSES = ['withdraw', 'help'] as const;
export type MeetingResponse = (typeof RESPONSES)[number];

function closed(catalog: Catalog, writer: LogWriter, answersFor: (side: SideId) => boolean): Campaign {
  const map = warMapOf(writer.campaign);
  answerMeetings(catalog, writer, map, answersFor);
  if (writer.isBlank) return writer.campaign;
  occupy(catalog, writer, map);
  return carryOn(catalog, writer.close('meeting'));
}

/** A side's response at the next battle, before it is begun. The computer's commanders then think again. */
export function respond(
  catalog: Catalog,
  campaign: Campaign,
  side: SideId,
  response: MeetingResponse,
): Campaign {
  const map = warMapOf(campaign);
  const { camps, place: where, name } = battleToFight(catalog, campaign);
  const [place, who] = [where ?? '', sideOf(campaign, side).name];
  if (battleInHand(campaign)) throw new Refused('under-way', `${name} has been begun. Call it off first.`);
  if (!camps.some(({ sides }) => sides.includes(side)))
    throw new Refused('not-there', `No force of ${who} is at ${name}.`);
  if (response === 'withdraw' && !withdrawalOf(campaign, map, place, side))
    throw new Refused('no-refuge', 'Every road is held by the enemy, so there is no withdrawing.', 'meeting');
  if (response === 'help' && helpFor(campaign, map, place, side).length === 0)
    throw new Refused('no-help', 'No force that could still be sent for is one road away.', 'meeting');
  const writer = new LogWriter(campaign);
  (response === 'help' ? sendForHelp : withdraw)(writer, map, place, side);
  return closed(catalog, writer, (other) => sideOf(campaign, other).commander !== HUMAN);
}

/** The computer responds for people too, at every meeting whose battle is still to be begun. */
export function respondForAll(catalog: Catalog, campaign: Campaign): Campaign {
  const { course, sides } = campaign;
  const due = course.marched && !course.ending && !battleInHand(campaign);
  const hasPeople = sides.some(({ commander }) => commander === HUMAN);
  return due && hasPeople ? closed(catalog, new LogWriter(campaign), () => true) : campaign;
}

export function responsesOpen(campaign: Campaign, { camps, place }: CampaignBattle): NextBattle['responses'] {
  const { template: map } = campaign;
  if (map.shape !== 'map' || place === null || battleInHand(campaign)) return {};
  const people = camps
    .flatMap(({ sides }) => sides)
    .filter((side) => sideOf(campaign, side).commander === HUMAN);
  return Object.fromEntries(
    people.map((side) => {
      const help = helpFor(campaign, map, place, side).map(({ id }) => unitsIn(campaign, id).length);
      return [side, { withdrawal: withdrawalOf(campaign, map, place, side), help }];
    }),
  );
}

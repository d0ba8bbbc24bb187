// Whose eyes the screen has.
import { HUMAN } from '../../core/match/record';
import type { SideId } from '../../core/side';
import type { Campaign } from '../record/campaign';
import { LogWriter } from '../record/log-writer';
import { hasFallen } from './relations';

/** The sides still in the war that people command, or under fog the one that a person last did before he gave it to the computer. */
export function peopleIn(campaign: Campaign): SideId[] {
  const { template, sides, course } = campaign;
  const people = template.shape === 'open' ? [] : sides.filter(({ commander }) => commander === HUMAN);
  const ids =
    people.length === 0 && course.watcher && isFogbound(campaign)
      ? [course.watcher]
      : people.map(({ id }) => id);
  return ids.filter((id) => !hasFallen(course, id));
}

/** The side whose secrets may be shown with no curtain before them, as on paper. Null where two people have secrets. */
export function soleViewerOf(campaign: Campaign): SideId | null {
  return isScreenShared(campaign) ? null : (peopleIn(campaign)[0] ?? null);
}

/** The side whose eyes the screen has: the first person whose orders are not in. Null for an onlooker, and while two settle a battle. */
export function viewerOf(campaign: Campaign): SideId | null {
  const { ready, marched } = campaign.course;
  return marched
    ? soleViewerOf(campaign)
    : (peopleIn(campaign).find((id) => !ready.includes(id)) ?? soleViewerOf(campaign));
}

/** Notes that a person has seen the war as this side, so that its fog stays down whoever commands it afterwards. */
export function watchedBy(campaign: Campaign, side: SideId | null): Campaign {
  if (side === null || campaign.template.shape !== 'map' || campaign.course.watcher === side) return campaign;
  const writer = new LogWriter(campaign);
  writer.steer({ watcher: side });
  return writer.close('clerical');
}

export function isFogbound({ course }: Campaign): boolean {
  return course.fog && !course.ending;
}

/** Two or more people have the one screen, and each has something to hide. */
export function isScreenShared(campaign: Campaign): boolean {
  return isFogbound(campaign) && peopleIn(campaign).length > 1;
}

/** Whether fog hides a side's gold, supply and whereabouts from the viewer. */
export function isVeiled(campaign: Campaign, viewer: SideId | null, side: SideId): boolean {
  return viewer === null ? isScreenShared(campaign) : isFogbound(campaign) && side !== viewer;
}

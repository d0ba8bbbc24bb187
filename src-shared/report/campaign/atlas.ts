// The maps of a war's history. They need the whole log, so they are made before the campaign is cut down to a view.
import type { Campaign } from '../../campaign/record/campaign';
import { historyOf, type HistoryFrame } from '../../campaign/running/playback';
import type { SideId } from '../../core/side';
import type { Catalog } from '../../kit/rule-sets/catalog';

/** The map as the viewer knew it at the end of a turn. Turn 0 is the eve of the war. */
export interface Plate extends Pick<HistoryFrame, 'seats' | 'banners'> {
  turn: number;
}

export function atlasOf(catalog: Catalog, campaign: Campaign, viewer: SideId | null): Plate[] {
  const { template } = campaign;
  if (template.shape !== 'map') return [];
  return historyOf(catalog, campaign, template, viewer).map(({ seats, banners }, turn) => ({
    turn,
    seats,
    banners,
  }));
}

export function placesOf({ seats }: Plate, side: SideId): number {
  return seats.filter(({ holder }) => holder?.id === side).length;
}

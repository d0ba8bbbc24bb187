import type { SideId } from '../../core/side';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { chronicleOf, type Chapter } from '../chronicle/chronicle';
import { isFogbound, isScreenShared } from '../map/audience';
import { statesByTurn } from '../map/history';
import { viewFor } from '../map/view';
import { bannersOf, seatsOf, type Seat } from '../pictures/map';
import type { Banner } from '../pictures/map-banners';
import type { Campaign } from '../record/campaign';
import { rewritten } from '../record/log-writer';
import { dateOf } from '../template/calendar';
import type { WarMap } from '../template/map';

/** The map at the end of one turn, with what the chronicle says of that turn. */
export interface HistoryFrame {
  title: string;
  /** In the order of the map's places. Those where the turn's battles were fought are `contested`. */
  seats: Omit<Seat, 'place'>[];
  banners: Banner[];
  chapters: Pick<Chapter, 'kind' | 'title' | 'paragraphs'>[];
}

/** The chapters of each turn, by its number. The opening is turn 0's. */
function byTurn(chapters: readonly Chapter[]): Chapter[][] {
  const turns: Chapter[][] = [[]];
  for (const chapter of chapters) {
    if (chapter.kind === 'turn') turns.push([]);
    turns.at(-1)?.push(chapter);
  }
  return turns;
}

/**
 * The war from its eve to the present. While fog lies on it, each frame has only what `viewer` knew at the time. Once it
 * is over, or the fog is lifted, the frames have everything.
 */
export function historyOf(
  catalog: Catalog,
  campaign: Campaign,
  map: WarMap,
  viewer: SideId | null,
): HistoryFrame[] {
  const fog = isFogbound(campaign) && (viewer !== null || isScreenShared(campaign));
  const told = byTurn(chronicleOf(catalog, viewFor(campaign, viewer)));
  const founding = campaign.log.slice(0, 1);
  const eve = {
    ...rewritten(campaign, founding),
    ledger: campaign.ledger.filter(({ entry }) => entry === founding[0]?.number),
  };
  return [eve, ...statesByTurn(campaign)].map((state, turn): HistoryFrame => {
    const view = viewFor(
      {
        ...state,
        course: { ...state.course, fog: fog && state.course.fog },
        // Those who share the screen now decide what may be shown, whoever had the sides then.
        sides: state.sides.map((side, seat) => ({
          ...side,
          commander: campaign.sides[seat]?.commander ?? side.commander,
        })),
        log: [],
        battles: [],
      },
      viewer,
    );
    const chapters = told[turn] ?? [];
    return {
      title: turn === 0 ? 'The eve of war' : dateOf(map, turn),
      seats: seatsOf(view, map, viewer).map(({ place, ...seat }) => ({
        ...seat,
        contested: seat.contested || chapters.some(({ battle }) => battle?.place === place.id),
      })),
      banners: bannersOf(view, map, viewer),
      chapters: chapters.map(({ kind, title, paragraphs }) => ({ kind, title, paragraphs })),
    };
  });
}

import { computed, type ComputedRef } from 'vue';
import { useRoute, useRouter, type RouteLocationRaw } from 'vue-router';

/** Where in a campaign the screen is. It is kept in the address, so that Back works. */
export interface CampaignPage {
  tab?: string;
  side?: string;
  hero?: string;
  unit?: string;
}

export function pageLink(page: CampaignPage): RouteLocationRaw {
  return {
    query: { ...((page.hero ?? page.unit ?? page.side) !== undefined && { tab: 'Armies' }), ...page },
  };
}

export function replayLink(matchId: number): string {
  return `/match/${matchId}?open=replay`;
}

export function usePage(): { page: ComputedRef<CampaignPage>; turnTo(page: CampaignPage): Promise<unknown> } {
  const [route, router] = [useRoute(), useRouter()];
  return {
    page: computed(() => route.query as CampaignPage),
    turnTo: (page) => router.replace(pageLink(page)),
  };
}

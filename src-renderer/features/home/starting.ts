import type { Router } from 'vue-router';
import { FIRST_SEASON } from '@shared/games/first-screen';
import { ask } from '../../client/ask';
import { pathOf } from '../../items/items';

/** The ways to begin that need no form. */
export async function startSeason(router: Router): Promise<void> {
  await router.push(pathOf((await ask('season.create', { ...FIRST_SEASON, story: true })).item));
}

export async function startCampaign(router: Router): Promise<void> {
  await router.push(pathOf((await ask('campaign.create', {})).item));
}

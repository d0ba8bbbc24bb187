import { newCampaign } from '../campaign/course/founding';
import { trialOf, type Trial } from '../campaign/running/trial';
import { HUMAN } from '../core/match/record';
import { Refused } from '../core/refusal';
import type { SideId } from '../core/side';
import type { Catalog } from '../kit/rule-sets/catalog';
import { templateOf, type TemplateRequest } from '.';

export interface TrialBatch {
  template: string;
  request: TemplateRequest;
  options: Readonly<Record<string, unknown>>;
  /** A side that only holds. */
  idle?: SideId | undefined;
  seed: string;
  from: number;
  games: number;
}

/** Each game has a seed of its own, for its map as for its dice, so it is the same however the games are dealt out. */
export function campaignTrials(catalog: Catalog, batch: TrialBatch): Trial[] {
  const { options, idle } = batch;
  return Array.from({ length: batch.games }, (_, index) => {
    const seed = `${batch.seed}/${batch.from + index}`;
    const template = templateOf(catalog, batch.template, { ...batch.request, seed });
    if (idle && template.shape !== 'map')
      throw new Refused('no-map', 'Only a side on a map can be left idle.');
    const commanders = idle ? { [idle]: HUMAN } : {};
    return trialOf(catalog, newCampaign(catalog, template, { seed, options, commanders }), idle);
  });
}

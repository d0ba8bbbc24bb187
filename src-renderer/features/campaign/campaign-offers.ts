import { clubTemplate } from '@shared/campaign/club/template';
import type { Template } from '@shared/campaign/template/template';
import type { ArmyList } from '@shared/kit/armoury';
import { READY_MADE, templateOf } from '@shared/ready-campaigns';
import { useCatalog } from '../../client/catalog';

/** What the user has chosen for a campaign that is made to order. */
interface CampaignWishes {
  rules: string;
  armies: ArmyList[];
  seed: string;
}

export interface CampaignOffer {
  key: string;
  title: string;
  /** One line on what kind of campaign it is. */
  kind: string;
  /** What there is to choose, besides a side. */
  asks: 'nothing' | 'armies' | 'club';
  template(wishes: CampaignWishes): Template;
}

const KINDS = { map: 'A war on a map', chain: 'A chain of battles', open: 'A league' };

export const BUILT_IN_OFFERS: readonly CampaignOffer[] = [
  ...READY_MADE.map(({ id, name, shape }): CampaignOffer => ({
    key: id,
    title: name,
    kind: KINDS[shape],
    asks: 'nothing',
    template: () => templateOf(useCatalog(), id),
  })),
  {
    key: 'map',
    title: 'A new map',
    kind: 'For any two armies',
    asks: 'armies',
    template: (wishes) => templateOf(useCatalog(), 'map', wishes),
  },
  {
    key: 'club',
    title: 'A club’s books',
    kind: 'Any players, any game',
    asks: 'club',
    template: ({ rules, armies }) => clubTemplate(useCatalog(), rules, armies),
  },
];

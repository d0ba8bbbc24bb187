import { clubTemplate } from '@shared/campaign/club/template';
import { REAL_TABLE } from '@shared/campaign/real-table';
import type { Template } from '@shared/campaign/template/template';
import { READY_MADE, templateOf, type TemplateRequest } from '@shared/ready-campaigns';
import { useCatalog } from '../../client/catalog';

export interface CampaignOffer {
  key: string;
  title: string;
  /** One line on what kind of campaign it is. */
  kind: string;
  /** What there is to choose, besides a side. */
  asks: 'nothing' | 'armies' | 'realms' | 'club';
  template(wishes: TemplateRequest): Template;
}

const KINDS = { map: 'A war on a map', chain: 'A chain of battles', open: 'A league' };

export const BUILT_IN_OFFERS: readonly CampaignOffer[] = [
  ...READY_MADE.map((template): CampaignOffer => ({
    key: template.id,
    title: template.name,
    kind:
      template.shape === 'map' && template.powers.length > 2
        ? `A war of ${template.powers.length} nations`
        : KINDS[template.shape],
    asks: 'nothing',
    template: () => templateOf(useCatalog(), template.id),
  })),
  {
    key: 'realms',
    title: 'Realms',
    kind: '2 to 8 nations, any rules',
    asks: 'realms',
    template: (wishes) => templateOf(useCatalog(), 'realms', wishes),
  },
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
    template: ({ rules = REAL_TABLE, armies }) => clubTemplate(useCatalog(), rules, armies),
  },
];

export function mapNumber(): string {
  return String(Math.floor(Math.random() * 100_000));
}

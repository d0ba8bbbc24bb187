import type { NameStyle } from '../campaign/atlas/names';
import { clubTemplate } from '../campaign/club/template';
import { generatedMap } from '../campaign/map/generate';
import { REAL_TABLE } from '../campaign/real-table';
import { checkedTemplate } from '../campaign/template/faults';
import type { Template, WrittenTemplate } from '../campaign/template/template';
import { Refused } from '../core/refusal';
import { listed, nameKey } from '../core/words';
import type { ArmyList } from '../kit/armoury';
import type { Catalog } from '../kit/rule-sets/catalog';
import { AMBER_CROWN } from './amber-crown';
import { DEAD_MARCH } from './dead-march';
import { generatedRealms } from './realms';
import { SEA_PEOPLES } from './sea-peoples';

/** The campaigns that are ready to play. */
export const READY_MADE: readonly WrittenTemplate[] = [DEAD_MARCH, SEA_PEOPLES, AMBER_CROWN];

export const FIRST_TEMPLATE = SEA_PEOPLES.id;

/** The ids of those, and of those that are made to order. */
export const TEMPLATE_IDS = [...READY_MADE.map(({ id }) => id), 'realms', 'map', 'open', REAL_TABLE];

/** For a template that is made to order. Whatever is left out is the first that there is. */
export interface TemplateRequest {
  rules?: string;
  armies?: readonly ArmyList[];
  seed?: string;
  length?: number;
  nations?: number;
  places?: number;
  style?: NameStyle;
  /** For realms, in place of `armies`: by seat, with gaps. */
  seated?: readonly (ArmyList | undefined)[];
}

/** A fresh copy, checked as a user's own would be. */
export function templateOf(catalog: Catalog, id: string, commission: TemplateRequest = {}): Template {
  const { armies = [], seed = '1', length = null } = commission;
  const key = nameKey(id);
  const isMadeToOrder = key === 'open' || key === 'map' || key === 'realms';
  const rules = (isMadeToOrder && (commission.rules ?? catalog.firstCampaignGame?.id)) || REAL_TABLE;
  if (key === REAL_TABLE || (key === 'open' && rules === REAL_TABLE))
    return checkedTemplate(catalog, clubTemplate(catalog, REAL_TABLE, armies, length));
  if (key === 'realms') {
    const { nations = Math.max(5, armies.length), places, style = 'english', seated = armies } = commission;
    return checkedTemplate(
      catalog,
      generatedRealms(catalog, { rules, seed, nations, places, style, armies: seated }),
    );
  }
  if (isMadeToOrder) {
    const { lists } = catalog.armoury(rules);
    // In a game with a single army, that one fights itself.
    const spare = [...lists.filter((list) => !armies.includes(list)), ...lists];
    const [first, second, ...more] = [...armies, ...spare.slice(0, Math.max(0, 2 - armies.length))];
    if (!first || !second || (key === 'map' && more.length > 0))
      throw new Refused('two-armies', 'A map is fought over by exactly two armies.');
    return checkedTemplate(
      catalog,
      key === 'map'
        ? generatedMap(catalog, rules, [first, second], seed)
        : clubTemplate(catalog, rules, [first, second, ...more], length),
    );
  }
  const written = READY_MADE.find((template) => template.id === key);
  if (written) return checkedTemplate(catalog, written);
  throw new Refused(
    'not-found',
    `There is no campaign template "${id}". Choose ${listed(TEMPLATE_IDS, 'or')}.`,
  );
}

import { Refused } from '../core/refusal';
import { idFrom, listed, nameKey } from '../core/words';
import type { ArmyList } from '../kit/armoury';
import { DEAD_MARCH } from '../ready-campaigns/dead-march';
import { SEA_PEOPLES } from '../ready-campaigns/sea-peoples';
import { armouryOf } from '../sandbox/armouries';
import { generatedMap } from './map/generate';
import { TABLETOP } from './paper';
import { CAMPAIGN_RULES, rulesOf } from './rule-sets';
import { STANDARD_TABLES, TABLE_NAMES } from './tables';
import { soundTemplate } from './template/faults';
import { USUAL_POINTS, type Club, type Template, type WrittenTemplate } from './template/template';

/** The campaigns that are ready to play. */
export const READY_MADE: readonly WrittenTemplate[] = [DEAD_MARCH, SEA_PEOPLES];
export const FIRST_TEMPLATE = SEA_PEOPLES.id;
/** The ids of those, and of the three that are made to order. */
export const TEMPLATE_IDS = [...READY_MADE.map(({ id }) => id), 'map', 'open', TABLETOP];

/** A club's books. Under rules that Sandtable does not have, the aftermath's tables start switched off. */
export function clubTemplate(
  rules: string,
  armies: readonly ArmyList[] = [],
  length: number | null = null,
): Club {
  const members = armies.map(({ side, units }, index) => {
    const repeated = armies.some((other, at) => at < index && idFrom(other.side.name) === idFrom(side.name));
    const name = repeated ? `${side.name.slice(0, 110)} ${index + 1}` : side.name;
    return { side: { ...side, name, id: idFrom(name).slice(0, 100) }, player: '', units };
  });
  return {
    ...{
      shape: 'open',
      id: rulesOf({ rules }) ? 'open' : TABLETOP,
      name: 'The Club’s Books',
      description: '',
      rules,
    },
    tables: { ...STANDARD_TABLES, off: rulesOf({ rules }) ? [] : [...TABLE_NAMES] },
    ...{ options: {}, lore: [], counters: [], members, points: USUAL_POINTS, length },
  };
}

/** For a template that is made to order. Whatever is left out is the first that there is. */
export interface Commission {
  rules?: string;
  armies?: readonly ArmyList[];
  seed?: string;
  length?: number;
}

/** A fresh copy, checked as a user's own would be. */
export function templateOf(id: string, commission: Commission = {}): Template {
  const { rules = CAMPAIGN_RULES[0]?.id ?? TABLETOP, armies = [], seed = '1', length = null } = commission;
  const key = nameKey(id);
  if (key === TABLETOP || (key === 'open' && rules === TABLETOP))
    return soundTemplate(clubTemplate(TABLETOP, armies, length));
  if (key === 'open' || key === 'map') {
    const spare = armouryOf(rules).lists.filter((list) => !armies.includes(list));
    const [first, second, ...more] = [...armies, ...spare.slice(0, Math.max(0, 2 - armies.length))];
    if (!first || !second || (key === 'map' && more.length > 0))
      throw new Refused('two-armies', 'A map is fought over by exactly two armies.');
    return soundTemplate(
      key === 'map'
        ? generatedMap(rules, [first, second], seed)
        : clubTemplate(rules, [first, second, ...more], length),
    );
  }
  const written = READY_MADE.find((template) => template.id === key);
  if (written) return soundTemplate(written);
  throw new Refused(
    'not-found',
    `There is no campaign template "${id}". Choose ${listed(TEMPLATE_IDS, 'or')}.`,
  );
}

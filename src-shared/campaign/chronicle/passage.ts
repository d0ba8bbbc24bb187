import { HUMAN } from '../../core/match/record';
import { total } from '../../core/totals';
import { listed, sentenceCase, within } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { sideOf, type Campaign } from '../record/campaign';
import type { Fact } from '../record/facts';
import { boughtBackInWords, factInWords, placeInWords } from './facts';

type Of<Type extends Fact['type']> = Extract<Fact, { type: Type }>;

/** Facts with the same key share a sentence. */
function keyOf(fact: Fact): string | Fact {
  switch (fact.type) {
    case 'forceMarched':
    case 'forceCutOff':
      return `${fact.type} ${fact.secret}`;
    case 'unitsJoined':
    case 'unitBoughtBack':
      return `${fact.type} ${fact.side}`;
    case 'placeTaken':
      return `${fact.type} ${fact.side} ${fact.from}`;
    default:
      return fact;
  }
}

const forcesOf = (facts: readonly { force: string }[]): string =>
  listed(facts.map(({ force }) => within(force)));

/** "A and B marched to the ford; C to the tower." */
function marchesInWords(campaign: Campaign, marches: readonly Of<'forceMarched'>[]): string {
  const clauses = [...Map.groupBy(marches, ({ to }) => to)].map(
    ([to, all], index) => `${forcesOf(all)} ${index === 0 ? 'marched ' : ''}to ${placeInWords(campaign, to)}`,
  );
  return sentenceCase(`${clauses.join('; ')}.`);
}

function together(catalog: Catalog, campaign: Campaign, first: Fact, like: readonly Fact[]): string {
  if (like.length === 1) return factInWords(catalog, campaign, first);
  const all = <Type extends Fact['type']>(type: Type): Of<Type>[] =>
    like.filter((fact): fact is Of<Type> => fact.type === type);
  switch (first.type) {
    case 'forceMarched':
      return marchesInWords(campaign, all(first.type));
    case 'forceCutOff':
      return sentenceCase(`${forcesOf(all(first.type))} were cut off from home.`);
    case 'unitsJoined':
      return factInWords(catalog, campaign, {
        ...first,
        units: all(first.type).flatMap(({ units }) => units),
      });
    case 'unitBoughtBack': {
      const bought = all(first.type);
      const units = bought.map(({ unit }) => unit);
      return boughtBackInWords(
        campaign,
        first.side,
        units,
        total(bought, ({ amount }) => amount),
      );
    }
    default:
      return factInWords(
        catalog,
        campaign,
        first,
        listed(all('placeTaken').map((it) => placeInWords(campaign, it.place))),
      );
  }
}

const ROUTINE: readonly Fact['type'][] = [
  'incomeTaken',
  'forceMarched',
  'forceCutOff',
  'forceWentHome',
  'forceSuffered',
  'ranksFilled',
  'unitsJoined',
  'unitsLeft',
];

/** A war of years is told as a history, which leaves out the housekeeping of its armies. */
export function isRoutine(campaign: Campaign, fact: Fact): boolean {
  const { template } = campaign;
  if (template.shape !== 'map' || template.firstYear === undefined) return false;
  const slight = (fact.type === 'militiaRose' && fact.count < 2) || (fact.type === 'helpSent' && !fact.came);
  // Most of a history's dilemmas are other nations', and tell nothing of the war.
  const foreign =
    fact.type === 'eventTold' && fact.secret !== undefined && sideOf(campaign, fact.side).commander !== HUMAN;
  return slight || foreign || ROUTINE.includes(fact.type);
}

/** A sentence for each fact. Like facts are told together at the first of them, and the rest are left empty. */
export function factsInWords(catalog: Catalog, campaign: Campaign, facts: readonly Fact[]): string[] {
  const groups = Map.groupBy(
    facts.filter(({ needless }) => !needless),
    keyOf,
  );
  return facts.map((fact) => {
    const like = groups.get(keyOf(fact)) ?? [];
    return fact === like[0] ? together(catalog, campaign, fact, like) : '';
  });
}

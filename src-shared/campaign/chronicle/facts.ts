import { counted, listed, sentenceCase, within } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { heroOf, sideOf, unitOf, type Campaign } from '../record/campaign';
import type { Fact } from '../record/facts';
import { campaignSupportOf } from '../rule-sets';
import { stageOf } from '../template/chain';
import { placeOf } from '../template/map';
import { heroInWords } from './hero';

/** "the Knights and the Dryads". A lone creature goes by its bare name. */
export function unitsInWords(campaign: Campaign, ids: readonly string[]): string {
  return listed(
    ids.map((id) => {
      const { name, fullStrength } = unitOf(campaign, id);
      return /^the /i.test(name) ? `t${name.slice(1)}` : fullStrength > 1 ? `the ${name}` : name;
    }),
  );
}

/** "the Trojans", "Dragonbane’s Men". A club's sides may be named after people, so they are left as they are. */
export function sideInWords({ template }: Campaign, name: string): string {
  const isPeople = template.shape !== 'open' && /^(?!the )[^’']*s( of .*)?$/i.test(name);
  return isPeople ? `the ${name}` : within(name);
}

export function placeInWords({ template }: Campaign, id: string): string {
  return template.shape === 'map' ? placeOf(template, id).name : id;
}

export function boughtBackInWords(campaign: Campaign, side: string, units: string[], gold: number): string {
  const buyer = sideInWords(campaign, sideOf(campaign, side).name);
  const price = gold > 0 ? `for ${gold} gold` : 'with no gold to pay';
  return sentenceCase(`${buyer} raised ${unitsInWords(campaign, units)} again, ${price}.`);
}

function wordsFor(catalog: Catalog, campaign: Campaign, fact: Fact, where?: string): string {
  const { template } = campaign;
  const map = template.shape === 'map' ? template : null;
  const side = (id: string): string => sideInWords(campaign, sideOf(campaign, id).name);
  const hero = (id: string): string => within(heroOf(campaign, id).name);
  const place = (id: string): string => where ?? placeInWords(campaign, id);
  switch (fact.type) {
    case 'turnBegan':
      return '';
    case 'incomeTaken':
      return `${side(fact.side)} gathered ${fact.amount || 'no'} gold.`;
    case 'eventBefell': {
      const { title = '', text = '' } = map?.events[fact.event] ?? {};
      const names = {
        side: side(fact.side),
        force: within(fact.force ?? ''),
        hero: fact.hero ? hero(fact.hero) : '',
      };
      const told = text.replace(/\{(side|force|hero)\}/g, (_, key: keyof typeof names) => names[key]);
      return told ? `${title}: ${sentenceCase(told)}` : `${title}.`;
    }
    case 'placeTaken':
      return fact.from
        ? `${place(fact.place)} fell to ${side(fact.side)}.`
        : `${side(fact.side)} took ${place(fact.place)}.`;
    case 'siegeLaid':
      return `${side(fact.side)} laid siege to ${place(fact.place)}.`;
    case 'oathSworn':
      return (map && placeOf(map, fact.place).oath?.text) ?? '';
    case 'forceMarched':
      return `${fact.force} marched to ${place(fact.to)}.`;
    case 'forceFellBack':
      return `${fact.force} ${fact.fought ? 'fell back' : 'would not stand, and slipped away'} to ${place(fact.to)}.`;
    case 'forceSurrendered':
      return `${fact.force} had nowhere to go, and surrendered${fact.heroes.length > 0 ? `, with ${listed(fact.heroes.map(hero))}` : ''}.`;
    case 'forceCutOff':
      return `${fact.force} was cut off from home.`;
    case 'unitsJoined':
      return `${side(fact.side)} were joined by ${unitsInWords(campaign, fact.units)}.`;
    case 'ranksFilled': {
      const filled = `Replacements brought ${side(fact.side)} ${counted(fact.amount, campaignSupportOf(catalog, template).measure)}.`;
      if (fact.diluted.length === 0) return filled;
      return `${filled} With so many new faces, ${unitsInWords(campaign, fact.diluted)} were not what they had been.`;
    }
    case 'roadTaken':
      return template.shape === 'chain' ? stageOf(template, fact.stage)[fact.result].text : '';
    case 'heirSucceeded': {
      const { name, epithet } = heroOf(campaign, fact.heir);
      const legacy = [
        ...(fact.leads ? ['the command'] : []),
        ...fact.relics.map((relic) => within(relic.name)),
      ];
      return `${name}${epithet ? `, ${epithet},` : ''} took up ${listed(legacy)}.`;
    }
    case 'duelFought': {
      const { result, fates } = campaign.duels[fact.duel - 1] ?? {};
      const met = fact.heroes.length > 1 ? `${listed(fact.heroes.map(hero))} met in single combat.` : '';
      return [met, result?.verdict, ...(fates ?? []).map((fate) => heroInWords(campaign, fate))]
        .filter(Boolean)
        .join(' ');
    }
    case 'heroRansomed':
      return `${hero(fact.hero)} was ransomed from ${side(fact.captor)} for ${fact.amount} gold${fact.leads ? ', and took back the command' : ''}.`;
    case 'unitBoughtBack':
      return boughtBackInWords(campaign, fact.side, [fact.unit], fact.amount);
    case 'umpireRuled':
      return [...fact.lines, ...(fact.reason ? [`The reason given: ${fact.reason}`] : [])].join(' ');
    case 'clubNoted':
      return fact.line;
  }
}

/** Empty for a fact that only orders the others. `where` stands in for the name of its place. */
export function factInWords(catalog: Catalog, campaign: Campaign, fact: Fact, where?: string): string {
  return sentenceCase(wordsFor(catalog, campaign, fact, where));
}

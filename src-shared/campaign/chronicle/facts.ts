import { present } from '../../core/refusal';
import { counted, listed, sentenceCase, within } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { heroOf, sideOf, unitOf, type Campaign } from '../record/campaign';
import type { Fact } from '../record/facts';
import { toldEvent, type ToldEvent } from '../record/told-events';
import { campaignSupportOf } from '../rule-sets';
import { stageOf, waysOf } from '../template/chain';
import { placeOf } from '../template/map';
import { moneyOf } from '../template/periods';
import { heroInWords } from './hero';
import { statecraftInWords } from './statecraft';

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
  const price = gold > 0 ? `for ${gold} ${moneyOf(campaign.template)}` : 'with nothing to pay';
  return sentenceCase(`${buyer} raised ${unitsInWords(campaign, units)} again, ${price}.`);
}

/** An event's text, with the names of those whom it befalls. */
export function eventTextInWords(
  campaign: Campaign,
  text: string,
  { side, force, hero }: Pick<ToldEvent, 'side' | 'force' | 'hero'>,
): string {
  const names = {
    side: sideInWords(campaign, sideOf(campaign, side).name),
    force: within(force ?? 'the army'),
    hero: hero ? within(heroOf(campaign, hero).name) : '',
  };
  return text.replace(/\{(side|force|hero)\}/g, (_, key: keyof typeof names, at: number) =>
    /(^|[.!?] )$/.test(text.slice(0, at)) ? sentenceCase(names[key]) : names[key],
  );
}

const HARDSHIPS = {
  winter: 'to the winter',
  storm: 'in a storm at sea',
  crowding: 'to hunger, in a country that could not feed so many',
};

function wordsFor(catalog: Catalog, campaign: Campaign, fact: Fact, where?: string): string {
  const { template } = campaign;
  const map = template.shape === 'map' ? template : null;
  const side = (id: string): string => sideInWords(campaign, sideOf(campaign, id).name);
  const hero = (id: string): string => within(heroOf(campaign, id).name);
  const place = (id: string): string => where ?? placeInWords(campaign, id);
  const strength = (amount: number): string => counted(amount, campaignSupportOf(catalog, template).measure);
  switch (fact.type) {
    case 'turnBegan':
      return '';
    case 'incomeTaken':
      return `${side(fact.side)} gathered ${fact.amount || 'no'} ${moneyOf(campaign.template)}${fact.upkeep ? `, and paid the troops ${fact.upkeep}` : ''}.`;
    case 'eventBefell':
    case 'eventTold': {
      const { title, text, chosen, ...subjects } = present(toldEvent(campaign, fact), 'event');
      const told = eventTextInWords(campaign, text, subjects);
      if (chosen !== undefined) return told || `The choice of ${side(fact.side)} was: ${chosen}.`;
      return told ? `${title}: ${told}` : `${title}.`;
    }
    case 'placeTaken':
      if (fact.from && campaign.sides.length > 2)
        return `${side(fact.side)} took ${place(fact.place)} from ${side(fact.from)}.`;
      return fact.from
        ? `${place(fact.place)} fell to ${side(fact.side)}.`
        : `${side(fact.side)} took ${place(fact.place)}.`;
    case 'siegeLaid':
      return `${side(fact.side)} laid siege to ${place(fact.place)}.`;
    case 'oathSworn':
      return (map && placeOf(map, fact.place).oath?.text) ?? '';
    case 'forceMarched':
      return `${fact.force} marched to ${place(fact.to)}.`;
    case 'forceFellBack': {
      const price = fact.lost ? `, leaving ${strength(fact.lost)} behind` : '';
      return `${fact.force} ${fact.fought ? 'fell back' : 'would not stand, and slipped away'} to ${place(fact.to)}${price}.`;
    }
    case 'forceWentHome':
      return `Under the peace, ${within(fact.force)} went home to ${place(fact.to)}.`;
    case 'forceSuffered':
      return `${fact.force} lost ${strength(fact.lost)} ${HARDSHIPS[fact.cause]}.`;
    case 'helpSent':
      return fact.came
        ? `${fact.force} marched to the sound of the fighting at ${place(fact.place)}.`
        : `${fact.force} was sent for, and never came.`;
    case 'unitsLeft':
      return {
        unpaid: `${unitsInWords(campaign, fact.units)} deserted ${side(fact.side)} for want of pay.`,
        dismissed: '',
        peace: `With the peace, the levies of ${side(fact.side)} went back to their fields.`,
      }[fact.why];
    case 'militiaRose':
      return `With the enemy in the land, ${counted(fact.count, 'unit')} of levies gathered at ${place(fact.place)} for ${side(fact.side)}.`;
    case 'warDeclared':
    case 'allianceEnded':
    case 'proposalAnswered':
    case 'crownPassed':
    case 'aimGained':
    case 'nationFell':
      return map ? statecraftInWords(campaign, map, fact) : '';
    case 'forceSurrendered':
      return `${fact.force} had nowhere to go, and surrendered${fact.heroes.length > 0 ? `, with ${listed(fact.heroes.map(hero))}` : ''}.`;
    case 'forceCutOff':
      return `${fact.force} was cut off from home.`;
    case 'unitsJoined':
      return `${side(fact.side)} were joined by ${unitsInWords(campaign, fact.units)}.`;
    case 'ranksFilled': {
      const filled = `Replacements brought ${side(fact.side)} ${strength(fact.amount)}.`;
      if (fact.diluted.length === 0) return filled;
      return `${filled} With so many new faces, ${unitsInWords(campaign, fact.diluted)} were not what they had been.`;
    }
    case 'forkReached':
      return (template.shape === 'chain' && stageOf(template, fact.stage)[fact.result].prelude) || '';
    case 'roadTaken':
      return (
        (template.shape === 'chain' &&
          waysOf(stageOf(template, fact.stage)[fact.result])[fact.way ?? 0]?.text) ||
        ''
      );
    case 'hazardMet':
      return fact.lost === null
        ? `The army escaped ${within(fact.name)}.`
        : `${fact.name} cost the army ${strength(fact.lost)}.`;
    case 'goldSpent':
      return `${side(fact.side)} spent ${fact.amount} ${moneyOf(campaign.template)} on ${fact.on === 'rest' ? 'bread and a week of rest' : 'scouts'}.`;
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
      return `${hero(fact.hero)} was ransomed from ${side(fact.captor)} for ${fact.amount} ${moneyOf(campaign.template)}${fact.leads ? ', and took back the command' : ''}.`;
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

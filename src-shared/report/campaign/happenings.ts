// The things in a war's log that a history might tell, each with its words and how much it mattered.
import { recordOf } from '../../campaign/battle/battle';
import { factInWords, placeInWords, sideInWords } from '../../campaign/chronicle/facts';
import { heroInWords } from '../../campaign/chronicle/hero';
import type { CampaignArmy, CampaignBattle } from '../../campaign/record/battle-record';
import { heroOf, sideOf, type Campaign } from '../../campaign/record/campaign';
import type { Fact } from '../../campaign/record/facts';
import type { SideId } from '../../core/side';
import { best, total } from '../../core/totals';
import { listed, percent, within } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { sentence, type Voice } from '../telling/phrases';

export type WarMap = Extract<Campaign['template'], { shape: 'map' }>;

export interface Happening {
  turn: number;
  weight: number;
  /** `isChief` is for the battle of its chapter, which is told at more length. */
  tell(voice: Voice, isChief: boolean): string;
  /** What a chapter might be called after it. */
  title?: string | undefined;
  battle?: CampaignBattle;
}

export function nationOf(campaign: Campaign, id: SideId): string {
  return sideInWords(campaign, sideOf(campaign, id).name);
}

/** Of one turn's facts. Those who fell on one enemy together share a sentence. */
export function happeningsIn(
  catalog: Catalog,
  campaign: Campaign,
  map: WarMap,
  turn: number,
  fact: Fact,
  all: readonly Fact[],
): Happening[] {
  const side = (id: SideId): string => nationOf(campaign, id);
  const one = (
    weight: number,
    title?: string,
    text: string = factInWords(catalog, campaign, fact),
  ): Happening[] => (text ? [{ turn, weight, title, tell: () => sentence(text) }] : []);
  switch (fact.type) {
    case 'nationFell':
      return one(10, `the end of ${side(fact.side)}`, `${side(fact.side)} ceased to be a nation`);
    case 'warDeclared': {
      const joint = all.flatMap((it) => (it.type === 'warDeclared' && it.on === fact.on ? [it] : []));
      if (joint.length === 1) return one(fact.broke ? 8 : 6, `${side(fact.side)} against ${side(fact.on)}`);
      const traitors = [...Map.groupBy(joint, ({ broke }) => broke)].flatMap(([broke, some]) =>
        broke
          ? [
              `${listed(some.map((it) => side(it.side)))} ${some.length > 1 ? 'each ' : ''}broke ${broke === 'truce' ? 'a truce' : 'an alliance'}`,
            ]
          : [],
      );
      const text = `${listed(joint.map((it) => side(it.side)))} ${joint.length > 2 ? 'all' : 'both'} declared war on ${side(fact.on)}${traitors.length > 0 ? `; ${listed(traitors)} to do it` : ''}`;
      return fact === joint[0] ? one(8, `${side(fact.on)} beset`, text) : [];
    }
    case 'placeTaken': {
      const [owner, place] = [
        map.powers.find(({ capital }) => capital === fact.place)?.side.id,
        within(placeInWords(campaign, fact.place)),
      ];
      if (!owner) return [];
      return one(
        9,
        `the taking of ${place}`,
        owner === fact.side
          ? `${side(owner)} won back the capital, ${place}`
          : `${side(fact.side)} took ${place}, the ${fact.from === owner ? '' : 'old '}capital of ${side(owner)}`,
      );
    }
    case 'proposalAnswered': {
      if (!fact.accepted) return [];
      const peaces = all.flatMap((it) =>
        it.type === 'proposalAnswered' && it.accepted && it.endsWar ? [it] : [],
      );
      if (!fact.endsWar) return one(3.5);
      if (peaces.length === 1) return one(5.5, `peace between ${side(fact.from)} and ${side(fact.to)}`);
      const pairs = peaces.map(
        (it, at) => `${side(it.from)} ${at === 0 ? 'made peace ' : ''}with ${side(it.to)}`,
      );
      return fact === peaces[0] ? one(5.5, undefined, listed(pairs)) : [];
    }
    case 'crownPassed':
      return one(5, `a new ruler in ${side(fact.side)}`);
    case 'aimGained':
    case 'forceSurrendered':
    case 'heirSucceeded':
    case 'duelFought':
      return one(5);
    case 'allianceEnded':
    case 'oathSworn':
    case 'heroRansomed':
      return one(3);
    default:
      return [];
  }
}

export function battleHappening(campaign: Campaign, battle: CampaignBattle, turn: number): Happening[] {
  const { aftermath, camps, where } = battle;
  if (!aftermath) return [];
  const { winner } = recordOf(campaign, battle);
  const victors = camps.find(({ sides }) => sides[0] === winner);
  const fallen = aftermath.heroes.filter(({ fate }) => fate === 'dead' || fate === 'captured');
  const shareLost = (units: readonly string[]): number => {
    const own = aftermath.units.filter(({ unit }) => units.includes(unit));
    return (
      total(own, (it) => it.lost) /
      Math.max(
        1,
        total(own, (it) => it.fielded),
      )
    );
  };
  const tell = (voice: Voice, isChief: boolean): string => {
    const nations = ({ sides }: CampaignArmy): string => listed(sides.map((id) => nationOf(campaign, id)));
    const army = (camp: CampaignArmy): string => {
      const general =
        isChief && aftermath.heroes.find(({ hero, commanded }) => commanded && camp.heroes.includes(hero));
      const name = general ? within(heroOf(campaign, general.hero).name) : '';
      return nations(camp).includes(name) ? nations(camp) : `${nations(camp)} under ${name}`;
    };
    const [others, at] = [
      listed(camps.filter((camp) => camp !== victors).map(army)),
      where ? ` at ${where}` : '',
    ];
    const result = victors
      ? voice.pick(
          'battle',
          `${army(victors)} beat ${others}${at}`,
          `${others} lost a battle${at} to ${army(victors)}`,
          `${army(victors)} met ${others}${at}, and won`,
          `a battle${at} went to ${army(victors)}, against ${others}`,
        )
      : voice.pick(
          'draw',
          `${others} fought to a standstill${at}`,
          `a battle${at} between ${others} decided nothing`,
        );
    const worst = best(camps, ({ units }) => shareLost(units));
    const share = worst ? shareLost(worst.units) : 0;
    const cost =
      isChief &&
      worst &&
      share > 0 &&
      voice.pick(
        'cost',
        `It cost ${nations(worst)} ${percent(share)} of that army.`,
        sentence(`${nations(worst)} lost ${percent(share)} of that army`),
      );
    return [
      sentence(result),
      cost,
      ...fallen.map((fate) => heroInWords(campaign, { ...fate, level: null, marks: [] })),
    ]
      .filter(Boolean)
      .join(' ');
  };
  const weight =
    3.5 +
    Math.min(2, aftermath.units.length / 8) +
    3 * shareLost(camps.flatMap(({ units }) => units)) +
    2 * fallen.length;
  return [{ turn, weight, tell, title: within(battle.name), battle }];
}

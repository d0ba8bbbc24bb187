// A battle of a chain or a club, as a history tells it. The chronicle has the rest of the book-keeping.
import { survivorsOf } from '../../campaign/aftermath/unit-fate';
import { coloursOf } from '../../campaign/battle/line-up';
import { roadKeptInWords, verdictInWords } from '../../campaign/chronicle/battle';
import { sideInWords, unitsInWords } from '../../campaign/chronicle/facts';
import { heroInWords } from '../../campaign/chronicle/hero';
import type { Aftermath, CampaignBattle, UnitFate } from '../../campaign/record/battle-record';
import type { Campaign } from '../../campaign/record/campaign';
import type { Fact } from '../../campaign/record/facts';
import { campaignSupportOf } from '../../campaign/rule-sets';
import { best, total } from '../../core/totals';
import { counted, listed } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { number, sentence, several, Voice } from '../telling/phrases';

const HOUSEKEEPING: readonly Fact['type'][] = ['goldSpent', 'ranksFilled'];
const MOST_NAMED = 4;

export function withoutHousekeeping(campaign: Campaign): Campaign {
  const log = campaign.log.map((entry) => ({
    ...entry,
    facts: entry.facts.filter(({ type }) => !HOUSEKEEPING.includes(type)),
  }));
  return { ...campaign, log };
}

/** The fighting and its price, and then those who made a name in it. Its wording goes by the battle's number. */
export function dayOfBattle(
  catalog: Catalog,
  campaign: Campaign,
  battle: CampaignBattle,
  aftermath: Aftermath,
): string[][] {
  const voice = new Voice(battle.number);
  const { measure } = campaignSupportOf(catalog, campaign.template);
  const named = (fates: readonly UnitFate[]): string =>
    unitsInWords(
      campaign,
      fates.map(({ unit }) => unit),
    );
  const armies = battle.camps
    .map((camp) => ({
      name: sideInWords(campaign, coloursOf(campaign, camp).name),
      fates: aftermath.units.filter(({ unit }) => camp.units.includes(unit)),
    }))
    .filter(({ fates }) => fates.length > 0);
  const lossOf = (fates: readonly UnitFate[]): number => total(fates, ({ lost }) => lost);
  const amount = (count: number): string => (count === 0 ? 'nothing' : counted(count, measure));
  const bills = armies.map(({ name, fates }) => `${name} ${amount(lossOf(fates))}`);
  const returned = total(aftermath.units, (fate) => fate.returned);
  // With no loss on any side, they were most likely never typed in.
  const cost =
    lossOf(aftermath.units) > 0 &&
    sentence(
      voice.pick('cost', 'it cost', 'the day cost', 'the fighting cost'),
      listed(bills),
      returned > 0 &&
        `, though ${returned} of the ${lossOf(aftermath.units)} ${voice.pick('back', 'came back to the ranks', 'turned up again afterwards')}`,
    );
  const gone = armies.flatMap(({ name, fates }) => {
    const ended = fates.filter((fate) => fate.lost > 0 && survivorsOf(fate) === 0);
    if (ended.length === 0) return [];
    const who = ended.length > MOST_NAMED ? several(ended.length, 'whole unit') : named(ended);
    return [
      sentence(
        voice.pick(
          'gone',
          `${name} lost ${who} outright`,
          `for ${name}, it was the end of ${who}`,
          `${name} came away without ${who}`,
        ),
      ),
    ];
  });
  const star = best(
    aftermath.units.filter(({ broke }) => broke > 1),
    ({ broke }) => broke,
  );
  const honoured = Map.groupBy(
    aftermath.units.flatMap((fate) => fate.honours.slice(-1).map(({ title }) => ({ title, fate }))),
    ({ title }) => title,
  );
  // The rarest honour is the one worth telling.
  const [title, holders = []] = best([...honoured], ([, all]) => -all.length) ?? [];
  const who = named(holders.map(({ fate }) => fate));
  return [
    [verdictInWords(campaign, battle, aftermath), cost || '', ...gone, roadKeptInWords(campaign, battle)],
    [
      ...aftermath.heroes.map((fate) => heroInWords(campaign, { ...fate, level: null })),
      star ? sentence(`${named([star])} broke ${number(star.broke)} of the enemy’s units`) : '',
      title
        ? sentence(
            voice.pick('honour', `${who} won the honour “${title}”`, `the honour “${title}” went to ${who}`),
          )
        : '',
    ],
  ];
}

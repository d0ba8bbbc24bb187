// A war on a map as a history: for each year, the few things that changed it, and where that left everybody.
import { countedBattles, recordOf } from '../../campaign/battle/battle';
import { battlePart } from '../../campaign/chronicle/chronicle';
import { placeInWords } from '../../campaign/chronicle/facts';
import { isFogbound } from '../../campaign/map/audience';
import type { CampaignBattle } from '../../campaign/record/battle-record';
import type { Campaign } from '../../campaign/record/campaign';
import type { Fact } from '../../campaign/record/facts';
import { dateOf, TURNS_A_YEAR } from '../../campaign/template/calendar';
import type { SideId } from '../../core/side';
import { listed, within } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { fewOf, number, sentence, several, Voice } from '../telling/phrases';
import { placesOf, type Plate } from './atlas';
import { battleHappening, happeningsIn, nationOf, type Happening, type WarMap } from './happenings';

interface Period {
  /** Its first turn. */
  from: number;
  /** The map as it ended. */
  plate: Plate;
  title: string;
  /** A passage for each turn that is told. */
  events: string[];
  outcome: string[];
  chiefBattle: CampaignBattle | undefined;
  /** Whether any place changed hands. */
  hasMoved: boolean;
  /** The parts of the campaign's story that belong to it. */
  parts: string[];
}

/** A fact of the log, or the entry that some follow. */
interface Item {
  turn: number;
  part: string;
  fact?: Fact;
  battle?: CampaignBattle | undefined;
}

const [MOST_TOLD, MOST_BATTLES] = [7, 3];
/** A chapter is a year, or where there is no calendar, so many turns. */
const TURNS_A_CHAPTER = 4;

/** "In the autumn, Aldmark declared war." A name keeps its capital. */
function dated(map: WarMap, turn: number, text: string): string {
  const when =
    map.firstYear === undefined
      ? `On turn ${turn}`
      : `In ${dateOf(map, turn).replace(/ \S+$/, '').toLowerCase()}`;
  const [, small, rest] = /^(The|At|A|An|With|That|Under) (.*)/s.exec(text) ?? [];
  return `${when}, ${small ? `${small.toLowerCase()} ${rest}` : text}`;
}

function lesserInWords(campaign: Campaign, battles: readonly CampaignBattle[]): string {
  if (battles.length === 0) return '';
  const wins = [...Map.groupBy(battles, (battle) => recordOf(campaign, battle).winner)].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  const shares = wins.flatMap(([side, won]) =>
    side === null
      ? []
      : [`${won.length === battles.length ? '' : `${number(won.length)} `}to ${nationOf(campaign, side)}`],
  );
  const count = several(battles.length, 'lesser battle');
  if (shares.length > 2) return sentence(`${count} were fought besides`);
  if (shares.length === 0) return sentence(`${count} decided nothing`);
  return sentence(
    wins.length === 1
      ? `${count} went ${listed(shares)}`
      : `of ${count}, ${listed(shares).replace(' to ', ' went to ')}`,
  );
}

function outcomeInWords(
  campaign: Campaign,
  taken: readonly Extract<Fact, { type: 'placeTaken' }>[],
  plate: Plate,
  voice: Voice,
): string[] {
  const side = (id: SideId): string => nationOf(campaign, id);
  // A place that was won and lost again is no gain.
  const kept = [...Map.groupBy(taken, ({ place }) => place).values()].flatMap((all) => {
    const [first, last] = [all[0], all.at(-1)];
    return first && last && first.from !== last.side ? [{ ...last, from: first.from }] : [];
  });
  const gains = [...Map.groupBy(kept, (it) => it.side)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, 3)
    .map(([id, all]) => {
      const [from, ...others] = new Set(all.map((it) => it.from));
      const places = fewOf(
        all.map(({ place }) => within(placeInWords(campaign, place))),
        3,
        'other places',
      );
      return `${side(id)} ${voice.pick('gain', 'gained', 'took', 'won')} ${places}${from && others.length === 0 ? ` from ${side(from)}` : ''}`;
    });
  if (gains.length === 0) return [];
  const ranked = campaign.sides
    .map(({ id }) => [id, placesOf(plate, id)] as const)
    .sort(([, a], [, b]) => b - a);
  const [[first, most = 0] = [], [second, next = 0] = []] = ranked;
  const top = ranked.filter(([, count]) => count === most).map(([id]) => side(id));
  const places = `${most} ${most === 1 ? 'place' : 'places'}`;
  const balance =
    !first || !second
      ? ''
      : most === next
        ? `${listed(top)} held ${places} each`
        : voice.pick(
            'balance',
            `${side(first)} now held ${places}, and ${side(second)} ${next || 'none'}`,
            `that left ${side(first)} with ${places}, to ${next || 'none'} for ${side(second)}`,
          );
  return [
    sentence(gains.join('; ')),
    sentence(balance && isFogbound(campaign) && 'so far as was known,', balance),
  ];
}

/** From the viewer's own log, so it tells nothing that the fog hides. */
export function periodsOf(
  catalog: Catalog,
  campaign: Campaign,
  map: WarMap,
  atlas: readonly Plate[],
): Period[] {
  const counted = new Set(countedBattles(campaign));
  let turn = 1;
  const record = campaign.log.flatMap((entry) => {
    const battle = entry.kind === 'aftermath' ? campaign.battles[(entry.battle ?? 0) - 1] : undefined;
    const opening: Item = {
      turn,
      battle,
      part: battle ? battlePart(battle.number) : `entry-${entry.number}`,
    };
    return [
      opening,
      ...entry.facts
        .filter(({ needless }) => !needless)
        .map((fact): Item => {
          if (fact.type === 'turnBegan') turn = fact.turn;
          return { turn, fact, part: `turn-${turn}` };
        }),
    ];
  });
  const happenings = [...Map.groupBy(record, (it) => it.turn)].flatMap(([when, items]) => {
    const facts = items.flatMap(({ fact }) => fact ?? []);
    return items.flatMap(({ battle, fact }): Happening[] => {
      if (fact) return happeningsIn(catalog, campaign, map, when, fact, facts);
      return battle && counted.has(battle) ? battleHappening(campaign, battle, when) : [];
    });
  });

  const length = map.firstYear === undefined ? TURNS_A_CHAPTER : TURNS_A_YEAR;
  const ends = atlas.filter(
    (plate) => plate.turn > 0 && (plate.turn % length === 0 || plate === atlas.at(-1)),
  );
  return ends.map((plate, index): Period => {
    const [from, to] = [(ends[index - 1]?.turn ?? 0) + 1, plate.turn];
    const inPeriod = (it: { turn: number }): boolean => it.turn >= from && it.turn <= to;
    const all = happenings.filter(inPeriod);
    const ranked = all.toSorted((a, b) => b.weight - a.weight);
    const lesser = ranked.filter((it) => it.battle).slice(MOST_BATTLES);
    const chosen = ranked.filter((it) => !lesser.includes(it)).slice(0, MOST_TOLD);
    const name =
      map.firstYear === undefined
        ? from === to
          ? `Turn ${from}`
          : `Turns ${from} to ${to}`
        : (dateOf(map, from).split(' ').at(-1) ?? '');
    const subject = chosen.find(({ title }) => title)?.title;
    const untold = all.flatMap((it) => (chosen.includes(it) ? [] : (it.battle ?? [])));
    const [voice, items] = [new Voice(index), record.filter(inPeriod)];
    const taken = items.flatMap(({ fact }) => (fact?.type === 'placeTaken' ? [fact] : []));
    const outcome = outcomeInWords(campaign, taken, plate, voice);
    const chief = chosen.find((it) => it.battle);
    return {
      from,
      plate,
      title: subject ? `${name}: ${subject}` : name,
      events: [
        ...Map.groupBy(
          all.filter((it) => chosen.includes(it)),
          (it) => it.turn,
        ),
      ].map(([when, some]) => dated(map, when, some.map((it) => it.tell(voice, it === chief)).join(' '))),
      outcome: [lesserInWords(campaign, untold), ...outcome],
      chiefBattle: chief?.battle,
      hasMoved: outcome.length > 0,
      parts: [...new Set(items.map(({ part }) => part))],
    };
  });
}

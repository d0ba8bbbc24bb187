// What a computer nation's ruler wants of the others, and what he answers them. Each choice carries its reason.
import type { Dice } from '../../core/dice/dice';
import type { SideId } from '../../core/side';
import { best, total } from '../../core/totals';
import { alliesOf, areAtWar, enemiesOf, nationsLeft, relationOf, wouldBetray } from '../map/relations';
import { treatiesOpen } from '../map/treaties';
import type { Motive, Proposal, TreatyKind } from '../record/statecraft';
import { isWinter, TURNS_A_YEAR } from '../template/calendar';
import { neighboursOf } from '../template/roads';
import type { Character } from '../template/rulers';
import { sizesOf, type Situation } from './situation';

interface Nature {
  /** Added to his appetite for any war. */
  warlike: number;
  /** The turns of war after which he tires of it. */
  patience: number;
  /** He pays for peace, or on demand, when the other is this many times his size. */
  yields: number;
}

const NATURES: Record<Character, Nature> = {
  ambitious: { warlike: 2, patience: 12, yields: 2.2 },
  cautious: { warlike: -1, patience: 6, yields: 1.4 },
  honourable: { warlike: 0, patience: 9, yields: 2.6 },
  treacherous: { warlike: 1, patience: 7, yields: 1.6 },
  vengeful: { warlike: 1, patience: 15, yields: 3 },
  greedy: { warlike: 1, patience: 8, yields: 2 },
};

/** A nation this many times the size of the average of the others is feared by them all. */
export const OVERMIGHTY = 1.6;
/** No war is given up in fewer turns. */
const LEAST_WAR = 3;

export type Resolve = { to: SideId; motive: Motive } & { act: 'war' | 'renounce' | TreatyKind };

interface Court extends Situation {
  character: Character;
  sizeOf(side: SideId): number;
  enemies: SideId[];
  leader: SideId;
  /** The nation that all the rest fear, which may be this one. */
  overmighty: SideId | undefined;
  borders(other: SideId): boolean;
}

function courtOf(situation: Situation): Court {
  const { map, side, politics, holders, ruler } = situation;
  const [sizeOf, nations] = [sizesOf(situation), nationsLeft(politics, map)];
  const leader = best(nations, sizeOf) ?? side;
  const others = (total(nations, sizeOf) - sizeOf(leader)) / (nations.length - 1);
  const own = [...holders.keys()].filter((place) => holders.get(place) === side);
  const beyond = (places: string[]): string[] => places.flatMap((place) => neighboursOf(map, place));
  // Land that is nobody's is no barrier.
  const near = [...beyond(own), ...beyond(beyond(own).filter((place) => holders.get(place) === null))];
  const neighbours = new Set(near.map((place) => holders.get(place)));
  return {
    ...situation,
    character: ruler?.character ?? 'honourable',
    sizeOf,
    enemies: enemiesOf(politics, map, side),
    leader,
    overmighty: sizeOf(leader) >= OVERMIGHTY * others ? leader : undefined,
    borders: (other) => neighbours.has(other),
  };
}

/** The ruler's aim, if he has yet to gain it and this nation stands in its way. */
function aimAgainst({ ruler, hasAim, holders }: Court, other: SideId): Motive | null {
  const aim = hasAim ? undefined : ruler?.aim;
  if (aim?.kind === 'claim' && holders.get(aim.place) === other) return { why: 'claim', about: aim.place };
  return aim?.kind === 'humble' && aim.side === other ? { why: 'humble' } : null;
}

function commonEnemy({ map, politics, enemies, sizeOf }: Court, other: SideId): SideId | undefined {
  return best(
    enemiesOf(politics, map, other).filter((it) => enemies.includes(it)),
    sizeOf,
  );
}

/** Why he would end a war as it stands, if he would. */
function wishForPeace(court: Court, enemy: SideId): Motive | null {
  const { side, politics, character, sizeOf, enemies, overmighty, hasAim, borders } = court;
  const length = politics.turn - relationOf(politics, side, enemy).since;
  if (enemy === overmighty) return null;
  if (overmighty && overmighty !== side) return { why: 'common-enemy', about: overmighty };
  if (length < LEAST_WAR) return null;
  const worse = enemies.find((other) => other !== enemy && sizeOf(other) > sizeOf(enemy));
  if (worse) return { why: 'fear', about: worse };
  if (sizeOf(enemy) > 1.4 * sizeOf(side)) return { why: 'beaten' };
  if (hasAim && length >= NATURES[character].patience / 2) return { why: 'content' };
  return length >= NATURES[character].patience || !borders(enemy) ? { why: 'weary' } : null;
}

function yieldsTo({ side, character, sizeOf, enemies }: Court, other: SideId): boolean {
  const pressure = enemies.some((enemy) => enemy !== other) ? 1.4 : 1;
  return sizeOf(other) * pressure >= NATURES[character].yields * sizeOf(side);
}

export interface Answer {
  accepted: boolean;
  motive: Motive;
}

const yes = (motive: Motive): Answer => ({ accepted: true, motive });
const no = (why: Motive['why'], about?: string): Answer => ({
  accepted: false,
  motive: { why, ...(about && { about }) },
});

export function answerTo(situation: Situation, { from, kind }: Proposal): Answer {
  const court = courtOf(situation);
  const { map, side, politics, character, sizeOf, overmighty } = court;
  const relation = relationOf(politics, side, from);
  const [aim, shared] = [aimAgainst(court, from), commonEnemy(court, from)];
  if (kind === 'demand-tribute') return yieldsTo(court, from) ? yes({ why: 'beaten' }) : no('proud');
  if (from === overmighty || nationsLeft(politics, map).length === 2) return no('league');
  if (kind === 'peace' || kind === 'offer-tribute') {
    const wish = wishForPeace(court, from);
    if (wish && (wish.why === 'common-enemy' || !politics.oathbreakers?.includes(from))) return yes(wish);
    const soon = politics.turn - relation.since < LEAST_WAR;
    const bought = character === 'greedy' || (!soon && aim?.why !== 'claim' && character !== 'vengeful');
    if (kind === 'offer-tribute' && bought) return yes({ why: 'gold' });
    if (wish) return no('distrust');
    return aim
      ? no(aim.why, aim.about)
      : no(soon ? 'too-soon' : sizeOf(side) >= sizeOf(from) ? 'winning' : 'proud');
  }
  if (shared && shared === overmighty) return yes({ why: 'common-enemy', about: shared });
  if (politics.oathbreakers?.includes(from) || relation.wronged === side) return no('distrust');
  if (aim) return no(aim.why, aim.about);
  if (shared) return yes({ why: 'common-enemy', about: shared });
  if (kind === 'passage') return character === 'cautious' ? no('distrust') : yes({ why: 'friendly' });
  const menace = best(court.enemies, sizeOf);
  return menace && sizeOf(menace) >= sizeOf(side) ? yes({ why: 'fear', about: menace }) : no('no-need');
}

/** How much he wants war with a neighbour, and the chief reason. */
function appetiteFor(court: Court, other: SideId): { score: number; motive: Motive } {
  const { map, side, politics, character, sizeOf, enemies, overmighty, leader, ruler } = court;
  const { wronged, tribute } = relationOf(politics, side, other);
  const ally = alliesOf(politics, map, side).find((it) => areAtWar(politics, it, other));
  const busy = best(enemiesOf(politics, map, other), sizeOf);
  const aim = aimAgainst(court, other);
  const lastYear = politics.turn > map.victory.turns - TURNS_A_YEAR;
  const reasons: [number, Motive | null][] = [
    [other === overmighty ? 12 : other === leader && lastYear ? 7 : 0, { why: 'league' }],
    [
      ally ? (character === 'honourable' ? 9 : character === 'treacherous' ? 0 : 5) : 0,
      { why: 'ally', about: ally },
    ],
    [
      wronged === side ? (character === 'vengeful' ? 7 : 4) : 0,
      { why: character === 'greedy' ? 'defied' : 'revenge' },
    ],
    [aim ? 5 : 0, aim],
    [busy ? 3 : 0, { why: 'distracted', about: busy }],
    [ruler?.aim.kind === 'keep' ? 0.5 : 3.5, { why: 'land' }],
  ];
  const [, motive] = best(reasons, ([weight]) => weight) ?? [];
  const odds = 3 * Math.log2(Math.max(0.25, sizeOf(side) / Math.max(1, sizeOf(other))));
  const wishes = total(reasons, ([weight]) => weight) + NATURES[character].warlike + Math.min(3, odds);
  const costs =
    7 * enemies.length +
    (tribute?.payer === other ? 6 : 0) +
    (overmighty && overmighty !== other && overmighty !== side ? 8 : 0) +
    (wouldBetray(politics, side, other)
      ? character === 'treacherous'
        ? 3
        : character === 'honourable'
          ? 99
          : 10
      : 0);
  return { score: wishes - costs, motive: motive ?? { why: 'land' } };
}

function warToMake(court: Court, dice: Dice): Resolve[] {
  const { map, side, politics, character, sizeOf, enemies, borders } = court;
  const others = nationsLeft(politics, map).filter(
    (it) => it !== side && !enemies.includes(it) && borders(it),
  );
  const choice = best(
    others.map((to) => ({ to, ...appetiteFor(court, to) })),
    ({ score }) => score,
  );
  const late = isWinter(map, politics.turn) || isWinter(map, politics.turn + 1) ? 4 : 0;
  const { total: doubt } = dice.roll({ name: 'campaign.council', side, roller: side, dice: 2 });
  if (!choice || choice.score < doubt + late) return [];
  const { to, motive } = choice;
  const { wronged, state } = relationOf(politics, side, to);
  const asksFirst =
    (character === 'greedy' || motive.why === 'humble') && sizeOf(side) >= sizeOf(to) && wronged !== side;
  const open = state === 'peace' && treatiesOpen(politics, side, to).includes('demand-tribute');
  return [{ act: asksFirst && open ? 'demand-tribute' : 'war', to, motive }];
}

function overtureTo(court: Court, to: SideId): Resolve | null {
  const { side, politics, sizeOf, enemies, overmighty, borders } = court;
  const { state, passage, since } = relationOf(politics, side, to);
  const shared = commonEnemy(court, to);
  if (state === 'alliance') {
    if (to === overmighty) return { act: 'renounce', to, motive: { why: 'league' } };
    const idle = !shared && politics.turn - since >= NATURES[court.character].patience;
    return idle ? { act: 'renounce', to, motive: aimAgainst(court, to) ?? { why: 'no-need' } } : null;
  }
  if (state === 'war') {
    const motive = wishForPeace(court, to);
    if (motive)
      return { act: motive.why === 'beaten' && yieldsTo(court, to) ? 'offer-tribute' : 'peace', to, motive };
    const wins = sizeOf(side) >= 1.6 * sizeOf(to) && politics.turn - since >= LEAST_WAR;
    const aim = aimAgainst(court, to);
    const sated = aim?.why === 'humble' || court.character === 'greedy';
    return wins && sated ? { act: 'demand-tribute', to, motive: aim ?? { why: 'gold' } } : null;
  }
  if (to === overmighty || aimAgainst(court, to)) return null;
  if (shared) return { act: 'alliance', to, motive: { why: 'common-enemy', about: shared } };
  const far = enemies.find((enemy) => !borders(enemy));
  return far && !passage && borders(to)
    ? { act: 'passage', to, motive: { why: 'passage', about: far } }
    : null;
}

/** What he will do this turn: at most one war, and an envoy to each other court now and then. */
export function resolvesOf(situation: Situation, dice: Dice): Resolve[] {
  const court = courtOf(situation);
  const { map, side, politics, enemies } = court;
  const others = nationsLeft(politics, map).filter((other) => other !== side);
  const [last] = others;
  // Of the last two nations, only one can be first.
  if (last && others.length === 1)
    return enemies.includes(last) ? [] : [{ act: 'war', to: last, motive: { why: 'land' } }];
  const wars = warToMake(court, dice);
  const overtures = others
    .filter((to) => !wars.some((war) => war.to === to) && dice.pick([true, false]))
    .flatMap((to) => overtureTo(court, to) ?? []);
  return [...overtures, ...wars];
}

import { seededDice } from '../../core/dice/dice';
import type { SideId } from '../../core/side';
import { idFrom } from '../../core/words';
import { holdingOf, type Campaign, type CampaignProgress, type Hero } from '../record/campaign';
import { isAtLarge, succeed } from '../record/heroes';
import type { LogWriter } from '../record/log-writer';
import { isWinter, yearsBefore } from '../template/calendar';
import { powerOf, type WarMap } from '../template/map';
import type { Ruler } from '../template/rulers';
import { hasFallen, nationsLeft, relationOf } from './relations';

/** What a nation is given when its ruler gains his aim. */
export const AIM_GOLD = 15;
/** Each winter a ruler dies if 2d6 come to no more than 1, and 1 more for each five years that he is past this age. */
export const OLD_AGE = 40;

type Reigns = Pick<CampaignProgress, 'reigns'>;

export function rulerOf({ reigns }: Reigns, map: WarMap, side: SideId): Ruler | undefined {
  return powerOf(map, side).dynasty?.[reigns?.[side] ?? 0];
}

export function styleOf({ title, name }: Ruler): string {
  return `${title} ${name}`.trim();
}

export function ageOf({ age }: Ruler, turn: number): number {
  return age + yearsBefore(turn);
}

function asHero({ heroes }: Campaign, side: SideId, { name }: Ruler): Hero | undefined {
  return heroes.find((hero) => hero.side === side && (hero.origin === idFrom(name) || hero.name === name));
}

/** The place in the dynasty of the next who is not known to be dead, or -1. */
export function heirOf(campaign: Campaign, map: WarMap, side: SideId): number {
  const reign = campaign.course.reigns?.[side] ?? 0;
  return (powerOf(map, side).dynasty ?? []).findIndex(
    (ruler, index) => index > reign && asHero(campaign, side, ruler)?.status !== 'dead',
  );
}

function diesOfAge({ course }: Campaign, map: WarMap, side: SideId, ruler: Ruler): boolean {
  // Where a leader's death loses the war, it has to be earned.
  if (map.victory.leader || !isWinter(map, course.turn - 1)) return false;
  const test = { name: 'campaign.age', side, roller: side, dice: 2 };
  const { total } = seededDice(`${course.seed}/age/${course.turn}/${side}`).roll(test);
  return total <= 1 + Math.floor((ageOf(ruler, course.turn) - OLD_AGE) / 5);
}

/** A ruler who has fallen or died of age is followed by his heir, with a clean name and an aim of his own. */
export function passCrowns(writer: LogWriter, map: WarMap): void {
  for (const side of nationsLeft(writer.campaign.course, map)) {
    const { campaign } = writer;
    const { reigns = {}, fulfilled = [], oathbreakers = [] } = campaign.course;
    const [ruler, heir] = [rulerOf(campaign.course, map, side), heirOf(campaign, map, side)];
    if (!ruler || heir < 0) continue;
    const hero = asHero(campaign, side, ruler);
    const fell = hero?.status === 'dead';
    if (!fell && !diesOfAge(campaign, map, side, ruler)) continue;
    writer.note({ type: 'crownPassed', side, from: reigns[side] ?? 0, to: heir, fell });
    writer.steer({
      reigns: { ...reigns, [side]: heir },
      fulfilled: fulfilled.filter((other) => other !== side),
      oathbreakers: oathbreakers.filter((other) => other !== side),
    });
    if (!hero || fell) continue;
    writer.set('heroes', hero.id, { status: 'dead', captor: null });
    if (isAtLarge(hero)) succeed(writer, hero.id);
  }
}

function hasAim(campaign: Campaign, side: SideId, { aim }: Ruler): boolean {
  const { course, places } = campaign;
  switch (aim.kind) {
    case 'claim':
      return holdingOf(campaign, aim.place).holder === side;
    case 'humble':
      return hasFallen(course, aim.side) || relationOf(course, side, aim.side).tribute?.payer === aim.side;
    case 'grow':
      return places.filter(({ holder }) => holder === side).length >= aim.places;
    case 'keep':
      return false;
  }
}

export function rewardAims(writer: LogWriter, map: WarMap): void {
  for (const side of nationsLeft(writer.campaign.course, map)) {
    const { course } = writer.campaign;
    const ruler = rulerOf(course, map, side);
    if (!ruler || course.fulfilled?.includes(side) || !hasAim(writer.campaign, side, ruler)) continue;
    writer.steer({ fulfilled: [...(course.fulfilled ?? []), side] });
    writer.pay(side, 'event', AIM_GOLD);
    writer.note({ type: 'aimGained', side, ruler: course.reigns?.[side] ?? 0 });
  }
}

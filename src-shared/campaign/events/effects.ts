import type { SideId } from '../../core/side';
import { percent, signed } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { unitsIn } from '../map/forces';
import { takeReports } from '../map/sight';
import { armyOf, goldOf } from '../record/books';
import { NEW_CAMP, rulesAt, type Campaign, type Dilemma, type Unit } from '../record/campaign';
import { fillRanks, standingAt } from '../record/enlisting';
import { markInWords } from '../record/heroes';
import type { LogWriter } from '../record/log-writer';
import { loseShare, shortfalls } from '../record/shares';
import type { Effect, EventOutcome } from '../template/events';
import { moneyOf } from '../template/periods';
import type { Template } from '../template/template';

/** Whom an event befalls. */
export type Subjects = Pick<Dilemma, 'side' | 'force' | 'hero'>;

export function troopsOf(campaign: Campaign, { side, force }: Subjects): Unit[] {
  return campaign.template.shape === 'map' ? unitsIn(campaign, force?.id ?? '') : armyOf(campaign, side);
}

function seeAll(writer: LogWriter, side: SideId): void {
  const { template, course } = writer.campaign;
  if (template.shape === 'chain') writer.steer({ camp: { ...(course.camp ?? NEW_CAMP), scouted: true } });
  if (template.shape !== 'map') return;
  writer.steer({ spies: side });
  takeReports(writer, template);
}

function applyEffect(catalog: Catalog, writer: LogWriter, effect: Effect, subjects: Subjects): void {
  const { campaign } = writer;
  const { side } = subjects;
  const [units, hero] = [
    troopsOf(campaign, subjects),
    campaign.heroes.find(({ id }) => id === subjects.hero),
  ];
  const onMap = campaign.template.shape === 'map';
  switch (effect.kind) {
    case 'none':
      return;
    case 'gold':
      return writer.pay(side, 'event', Math.max(effect.amount, -Math.max(0, goldOf(campaign, side))));
    case 'spies':
      return seeAll(writer, side);
    case 'mark':
      return hero && writer.set('heroes', hero.id, { marks: [...hero.marks, effect.mark] });
    case 'haunting':
      return hero && onMap ? writer.steer({ haunting: { hero: hero.id, curse: effect.mark } }) : undefined;
    case 'sickness':
      return void loseShare(writer, units, effect.share);
    case 'volunteers':
      return fillRanks(catalog, writer, side, shortfalls(campaign, units, effect.share), onMap);
    case 'experience':
      return units.forEach((unit) =>
        writer.set(
          'units',
          unit.id,
          standingAt(catalog, campaign, rulesAt(campaign).tables, unit, unit.experience + effect.amount),
        ),
      );
  }
}

/** `chosen` is the label of the choice that led to it, in a dilemma. */
export function befall(
  catalog: Catalog,
  writer: LogWriter,
  title: string,
  { text, effects }: EventOutcome,
  subjects: Subjects,
  { secret, chosen }: { secret: boolean; chosen?: string },
): void {
  const { side, force, hero } = subjects;
  writer.note({
    type: 'eventTold',
    title,
    text,
    side,
    force: force?.name ?? null,
    hero,
    gifts: effects.flatMap((effect) => (effect.kind === 'mark' ? [effect.mark.name] : [])),
    ...(chosen !== undefined && { chosen }),
    ...(secret && writer.campaign.template.shape === 'map' && { secret: side }),
  });
  for (const effect of effects) applyEffect(catalog, writer, effect, subjects);
}

/** "+6 gold". Empty for no effect. */
export function effectInWords(effect: Effect, template: Template): string {
  const { shape } = template;
  switch (effect.kind) {
    case 'none':
      return '';
    case 'gold':
      return `${signed(effect.amount)} ${moneyOf(template)}`;
    case 'sickness':
      return `${percent(effect.share)} of the men lost`;
    case 'volunteers':
      return `losses made good, up to ${percent(effect.share)}`;
    case 'experience':
      return `+${effect.amount} experience for each unit`;
    case 'spies':
      return { map: 'the fog lifts for this turn', chain: 'scouts for the next battle', open: '' }[shape];
    case 'mark':
      return `${effect.mark.name} (${markInWords(effect.mark) || effect.mark.kind})`;
    case 'haunting':
      return shape === 'map' ? 'a night with the revenant' : '';
  }
}

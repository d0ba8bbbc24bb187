import { seededDice } from '../../core/dice/dice';
import { Refused } from '../../core/refusal';
import type { SideId } from '../../core/side';
import { best, total } from '../../core/totals';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { battleInHand } from '../battle/battle';
import { goldOf } from '../record/books';
import type { Campaign, Dilemma } from '../record/campaign';
import { LogWriter } from '../record/log-writer';
import { shortfalls } from '../record/shares';
import type { Effect, EventChoice, EventOutcome } from '../template/events';
import { befall, troopsOf } from './effects';

export function dilemmaOf({ course }: Campaign, side: SideId | null): Dilemma | undefined {
  return course.ending ? undefined : course.dilemmas?.find((it) => it.side === side);
}

/** A choice that costs more than the side has is closed to it, unless they all do. */
export function isAffordable(campaign: Campaign, { side, choices }: Dilemma, choice: EventChoice): boolean {
  const canPay = ({ effects }: EventChoice): boolean =>
    total(effects, (effect) => (effect.kind === 'gold' ? -effect.amount : 0)) <=
    Math.max(0, goldOf(campaign, side));
  return canPay(choice) || !choices.some(canPay);
}

function writeChoice(catalog: Catalog, writer: LogWriter, dilemma: Dilemma, choice: EventChoice): void {
  const { seed, dilemmas = [] } = writer.campaign.course;
  const { side, title, number } = dilemma;
  const luck = seededDice(`${seed}/risk/${number}`).roll({
    name: 'campaign.dilemma',
    side,
    roller: side,
  }).total;
  const outcome = choice.risk && luck <= choice.risk.on ? choice.risk : choice;
  writer.steer({ dilemmas: dilemmas.filter((it) => it.side !== side) });
  befall(catalog, writer, title, outcome, dilemma, { secret: true, chosen: choice.label });
}

export function choose(catalog: Catalog, campaign: Campaign, side: SideId, index: number): Campaign {
  const dilemma = dilemmaOf(campaign, side);
  const choice = dilemma?.choices[index];
  if (!dilemma || !choice) throw new Refused('no-dilemma', 'No such choice is waiting.', 'events');
  const battle = battleInHand(campaign);
  if (battle) throw new Refused('under-way', `${battle.name} has to be finished or called off first.`);
  if (!isAffordable(campaign, dilemma, choice))
    throw new Refused('no-gold', `“${choice.label}” costs more than you have.`, 'events');
  const writer = new LogWriter(campaign);
  writeChoice(catalog, writer, dilemma, choice);
  return writer.close('orders');
}

/** Roughly in gold, where a whole unit is worth about five. */
function worthOf(campaign: Campaign, dilemma: Dilemma, effect: Effect): number {
  const units = troopsOf(campaign, dilemma);
  switch (effect.kind) {
    case 'none':
      return 0;
    case 'gold':
      return effect.amount;
    case 'sickness':
      return -5 * effect.share * units.length;
    case 'volunteers': {
      const gains = shortfalls(campaign, units, effect.share);
      return 5 * total(units, ({ id, fullStrength }) => (gains.get(id) ?? 0) / fullStrength);
    }
    case 'experience':
      return 0.3 * effect.amount * units.length;
    case 'spies':
      return 2;
    case 'mark':
    case 'haunting':
      return 5 * total([effect.mark], (it) => it.command + it.prowess + it.hardiness + it.returns);
  }
}

/** The computer takes the choice that is best on average, for those of these sides that have one to make. */
export function chooseFor(catalog: Catalog, writer: LogWriter, sides: readonly SideId[]): void {
  for (const dilemma of writer.campaign.course.dilemmas?.filter(({ side }) => sides.includes(side)) ?? []) {
    const { campaign } = writer;
    const worth = ({ effects }: EventOutcome): number =>
      total(effects, (it) => worthOf(campaign, dilemma, it));
    const choice = best(
      dilemma.choices.filter((it) => isAffordable(campaign, dilemma, it)),
      (it) => (it.risk ? (it.risk.on * worth(it.risk) + (6 - it.risk.on) * worth(it)) / 6 : worth(it)),
    );
    if (choice) writeChoice(catalog, writer, dilemma, choice);
  }
}

/** What was left unanswered is decided as the computer would. */
export function withDilemmasSettled(catalog: Catalog, campaign: Campaign): Campaign {
  const writer = new LogWriter(campaign);
  chooseFor(
    catalog,
    writer,
    campaign.sides.map(({ id }) => id),
  );
  return writer.isBlank ? campaign : writer.close('council');
}

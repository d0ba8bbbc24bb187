// What the travelling army can do between two battles.
import { z } from 'zod';
import { Refused } from '../../core/refusal';
import { isSameJson } from '../../core/same-json';
import { idSchema } from '../../core/schemas';
import type { Entry } from '../../kit/armoury';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { battleInHand } from '../battle/battle';
import { requireNoDuel } from '../duels/duel';
import { armyOf, goldOf, strengthOf } from '../record/books';
import { NEW_CAMP, requireUnfinished, type Campaign, type Hero } from '../record/campaign';
import { enlist, fillRanks } from '../record/enlisting';
import { LogWriter } from '../record/log-writer';
import { shortfalls } from '../record/shares';
import { stageOf, type Chain } from '../template/chain';
import { moneyOf } from '../template/periods';
import { chooseRoad } from './road';

export const campOrderSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('rest') }),
  z.object({ type: z.literal('scout') }),
  z.object({ type: z.literal('hire'), unit: idSchema }),
  /** The units and heroes that are to stay in camp, in place of those that were. */
  z.object({ type: z.literal('bench'), members: z.array(idSchema).max(500) }),
  /** At a fork: one of the roads, from 0. */
  z.object({ type: z.literal('road'), way: z.int().min(0) }),
]);
export type CampOrder = z.infer<typeof campOrderSchema>;

export const CAMP = {
  restPrice: 2,
  /** Of each unit's full strength. */
  restShare: 0.25,
  scoutPrice: 2,
  /** A hired unit costs this share of what it is worth. */
  hireShare: 0.4,
};

/** Something that gold would buy. `why` it cannot be had now, if that is so. */
export interface Purchase {
  order: CampOrder;
  price: number;
  why: string | null;
}

const campOf = ({ course }: Campaign): typeof NEW_CAMP => course.camp ?? NEW_CAMP;

/** The strength that a rest would bring back, by unit. Every unit that is short gains at least one. */
export function restGains(campaign: Campaign, chain: Chain): Map<string, number> {
  const short = armyOf(campaign, chain.side.id).filter(
    ({ id, fullStrength }) => strengthOf(campaign, id) < fullStrength,
  );
  return new Map(
    [...shortfalls(campaign, short, CAMP.restShare)].map(([id, gain]) => [id, Math.max(1, gain)]),
  );
}

export function convalescents({ heroes }: Campaign, chain: Chain): Hero[] {
  return heroes.filter(({ side, status }) => side === chain.side.id && status === 'recovering');
}

/** Those not yet hired in this campaign. */
function hirelingsOf({ units }: Campaign, chain: Chain): Entry[] {
  return (chain.hirelings ?? []).filter(
    ({ id }) => !units.some(({ side, origin }) => side === chain.side.id && origin === id),
  );
}

export function purchasesIn(catalog: Catalog, campaign: Campaign, chain: Chain): Purchase[] {
  const [camp, gold] = [campOf(campaign), goldOf(campaign, chain.side.id)];
  const offer = (order: CampOrder, price: number, why: string | false): Purchase => ({
    order,
    price,
    why:
      why ||
      (price > gold
        ? `It costs ${price} ${moneyOf(campaign.template)}, and you have ${Math.max(0, gold)}.`
        : null),
  });
  const isFit = restGains(campaign, chain).size + convalescents(campaign, chain).length === 0;
  const isFull = armyOf(campaign, chain.side.id).length >= chain.mostUnits;
  return [
    offer(
      { type: 'rest' },
      CAMP.restPrice,
      camp.rested ? 'The army has rested.' : isFit && 'Nobody needs it.',
    ),
    offer({ type: 'scout' }, CAMP.scoutPrice, camp.scouted && 'The scouts are out.'),
    ...hirelingsOf(campaign, chain).map((entry) =>
      offer(
        { type: 'hire', unit: entry.id },
        Math.max(1, Math.round(CAMP.hireShare * catalog.armoury(chain.rules).worth(entry))),
        isFull && `The army can feed no more than ${chain.mostUnits} units.`,
      ),
    ),
  ];
}

function bench(writer: LogWriter, chain: Chain, members: string[]): void {
  const { campaign } = writer;
  const army = armyOf(campaign, chain.side.id);
  const own = [...army, ...campaign.heroes.filter(({ side }) => side === chain.side.id)];
  const stranger = members.find((id) => !own.some((member) => member.id === id));
  const { mostFielded = Infinity, name } = stageOf(chain, campaign.course.stage);
  const fighting = army.filter(({ id }) => !members.includes(id)).length;
  if (stranger) throw new Refused('not-there', `The army has no unit or hero "${stranger}".`);
  if (fighting === 0) throw new Refused('no-units', 'At least one unit has to fight.', 'camp');
  if (fighting > mostFielded)
    throw new Refused(
      'too-many',
      `${name} has room for ${mostFielded} of your units. Leave another in camp first.`,
      'camp',
    );
  writer.steer({ camp: { ...campOf(campaign), benched: members } });
}

export function writeCampOrder(catalog: Catalog, writer: LogWriter, chain: Chain, order: CampOrder): void {
  const { campaign } = writer;
  const side = chain.side.id;
  if (order.type === 'road') return chooseRoad(catalog, writer, chain, order.way);
  if (order.type === 'bench') return bench(writer, chain, order.members);
  const purchase = purchasesIn(catalog, campaign, chain).find((it) => isSameJson(it.order, order));
  if (!purchase) throw new Refused('not-found', 'That unit is not for hire.', 'camp');
  if (purchase.why) throw new Refused('not-for-sale', purchase.why, 'camp');
  writer.pay(side, order.type === 'scout' ? 'scouting' : 'recruiting', -purchase.price);
  if (order.type === 'hire') {
    const hired = hirelingsOf(campaign, chain).filter(({ id }) => id === order.unit);
    return writer.note({ type: 'unitsJoined', side, units: enlist(catalog, writer, hired, { side }) });
  }
  writer.steer({ camp: { ...campOf(campaign), [order.type === 'rest' ? 'rested' : 'scouted']: true } });
  writer.note({ type: 'goldSpent', side, on: order.type, amount: purchase.price });
  if (order.type === 'scout') return;
  fillRanks(catalog, writer, side, restGains(campaign, chain));
  for (const { id } of convalescents(campaign, chain)) writer.set('heroes', id, { status: 'fit' });
}

export function giveCampOrder(catalog: Catalog, campaign: Campaign, order: CampOrder): Campaign {
  const { template, name } = campaign;
  requireUnfinished(campaign);
  requireNoDuel(campaign);
  if (template.shape !== 'chain') throw new Refused('no-camp', `${name} is not a chain of battles.`);
  const battle = battleInHand(campaign);
  if (battle) throw new Refused('under-way', `${battle.name} has to be finished or called off first.`);
  const writer = new LogWriter(campaign);
  writeCampOrder(catalog, writer, template, order);
  return writer.close('orders');
}

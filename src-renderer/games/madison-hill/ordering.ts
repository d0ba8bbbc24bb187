import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import type { Refusal } from '@shared/core/refusal';
import { inches, sentenceCase } from '@shared/core/words';
import {
  bodyOf,
  deafness,
  enemiesByRange,
  firepowerOf,
  formationsFor,
  heroWith,
  isHero,
  orderBarred,
  orderInWords,
  paceOf,
  rivalsOf,
  type Order,
  type Unit,
} from '@shared/games/madison-hill';
import { orderToLeave } from '@shared/games/madison-hill/planning';
import { unitOf, unitsOf } from '@shared/kit/forces';
import { isInMelee } from '@shared/kit/melee';
import { gapBetween } from '@shared/space/block';
import { pointOf, towards } from '@shared/space/pose';
import { mainChoice, nextUnit, wholeLine, type PanelButton } from '../../table/battle/choices';
import type { HillControls } from './controls';
import { previewOfOrders, type HillOrderPreview, type UnitOrder } from './previews';

/** A choice that can be tried out by pointing at it. */
export interface OrderChoice extends PanelButton {
  given?: UnitOrder;
}

type Menu = 'orders' | 'charge' | 'shoot' | 'form' | 'hero';

export interface Ordering {
  /** The one body on the table that he has picked, if it is his. */
  picked: ComputedRef<Unit | undefined>;
  menu: Readonly<Ref<Menu>>;
  choices: ComputedRef<OrderChoice[]>;
  /** The order under the pointer or the keyboard's focus. */
  tried: Ref<UnitOrder | null>;
  trial: ComputedRef<HillOrderPreview | null>;
  /** Uses a click on an enemy as the target that he is being asked for. */
  claims(piece: string | null): boolean;
}

/** Keys for the lines of a menu. */
const LIST_KEYS = ['C', 'V', 'B', 'F', 'G', 'H'];

/** The orders on offer for the unit that he has picked. Those that need a target or a formation open a short menu. */
export function useOrdering(controls: HillControls): Ordering {
  const { state, side, soleSelected, houseRules } = controls;
  const menu = ref<Menu>('orders');
  const tried = shallowRef<UnitOrder | null>(null);
  const picked = computed(() => soleSelected.value && bodyOf(state.value, soleSelected.value));

  function show(wanted: Menu): void {
    menu.value = wanted;
    tried.value = null;
  }
  watch([() => picked.value?.id, state], () => show('orders'));

  function give(unit: string, order: Order | null): void {
    if (side.value !== null)
      void controls.give({ type: 'giveOrders', side: side.value, orders: [{ unit, order }] });
  }

  function barred(unit: Unit, order: Order): Refusal | undefined {
    return orderBarred(state.value, unit, order)?.refusal;
  }

  function choice(label: string, key: string, unit: Unit, order: Order): OrderChoice {
    const why = barred(unit, order)?.message;
    const run = (): void => give(unit.id, order);
    return { label, key, run, ...(why ? { disabled: true, why } : { given: { unit: unit.id, order } }) };
  }

  /** What each menu holds, and for whom. */
  function listed(wanted: Menu, body: Unit): [Unit, Order[]] {
    const enemies = enemiesByRange(state.value, body).map(({ enemy }) => enemy);
    if (wanted === 'form')
      return [
        body,
        formationsFor(body.profile)
          .filter((it) => it !== body.formation)
          .map((formation) => ({ kind: 'form', formation })),
      ];
    if (wanted === 'charge' || wanted === 'shoot')
      return [
        body,
        enemies
          .map(({ id }): Order => ({ kind: wanted, target: id }))
          .filter((order) => !barred(body, order)),
      ];
    const hero = heroWith(state.value, body) ?? body;
    const leave = orderToLeave(state.value, hero);
    const deeds: Order[] = [
      ...rivalsOf(state.value, hero).map(({ id }): Order => ({ kind: 'challenge', target: id })),
      ...(leave ? [leave] : []),
      ...unitsOf(state.value, body.side).map(({ id }): Order => ({ kind: 'join', target: id })),
    ];
    return [hero, isHero(hero) ? deeds.filter((order) => !barred(hero, order)) : []];
  }

  function labelOf(unit: Unit, order: Order): string {
    if (order.kind === 'form') return sentenceCase(order.formation);
    if (order.kind !== 'charge' && order.kind !== 'shoot') return orderInWords(state.value, order);
    const target = unitOf(state.value, order.target);
    return `${target.name}, ${inches(gapBetween(unit, target))}`;
  }

  function opener(label: string, key: string, wanted: Menu, body: Unit, none: string): OrderChoice {
    const empty = listed(wanted, body)[1].length === 0;
    return { label: `${label}…`, key, run: () => show(wanted), ...(empty && { disabled: true, why: none }) };
  }

  function ordersFor(body: Unit): OrderChoice[] {
    const given = state.value.commands.find(
      ({ unit }) => unit === body.id || unit === heroWith(state.value, body)?.id,
    );
    const own = [
      opener(
        isInMelee(state.value, body) ? 'Challenge' : isHero(body) ? 'Join' : 'Hero',
        'J',
        'hero',
        body,
        'There is nothing for a hero to do here.',
      ),
      { label: 'No order', key: 'Q', disabled: !given, run: () => given && give(given.unit, null) },
    ];
    if (deafness(state.value, body)) return heroWith(state.value, body) || isHero(body) ? own : [];
    const to = pointOf(towards(body, body.facing, 2 * paceOf(state.value, body)));
    return [
      opener('Charge', 'C', 'charge', body, 'No enemy is in sight to its front.'),
      choice('March', 'M', body, { kind: 'march', to }),
      choice('At the Double', 'F', body, { kind: 'double' }),
      choice('Back Step', 'B', body, { kind: 'back' }),
      firepowerOf(body) > 0
        ? opener('Shoot', 'H', 'shoot', body, 'It has nothing to shoot at.')
        : choice('Hold', 'H', body, { kind: 'hold' }),
      ...(isHero(body) ? [] : [opener('Formation', 'G', 'form', body, 'It has no other formation.')]),
      ...own,
    ];
  }

  const choices = computed((): OrderChoice[] => {
    if (side.value === null) return [];
    const body = picked.value;
    if (body && menu.value !== 'orders') {
      const [unit, orders] = listed(menu.value, body);
      const lines = orders.slice(0, LIST_KEYS.length).map((order, index): OrderChoice => {
        const line = choice(labelOf(unit, order), LIST_KEYS[index] ?? '', unit, order);
        return order.kind === 'form' ? line : { ...line, role: 'listed' };
      });
      return [...lines, { label: 'Back', key: 'Q', run: () => show('orders') }];
    }
    const any = state.value.commands.some((it) => it.side === side.value);
    const commit = mainChoice(controls, any ? 'Give the orders' : 'Go on without orders', 'E', {
      type: 'commitOrders',
      side: side.value,
    });
    const next = { ...nextUnit(controls), label: 'Next hero' };
    return [...(body ? ordersFor(body) : []), next, wholeLine(controls), commit];
  });

  function claims(piece: string | null): boolean {
    const body = picked.value;
    const enemy = body && enemiesByRange(state.value, body).find(({ enemy: { id } }) => id === piece)?.enemy;
    if (!body || !enemy || (menu.value !== 'charge' && menu.value !== 'shoot')) return false;
    give(body.id, { kind: menu.value, target: enemy.id });
    return true;
  }

  const trial = computed(() => tried.value && previewOfOrders(state.value, [tried.value], houseRules.value));
  return { picked, menu, choices, tried, trial, claims };
}

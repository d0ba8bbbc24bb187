import { computed, inject, provide, ref, watch, type ComputedRef, type InjectionKey, type Ref } from 'vue';
import type { Command } from '@shared/campaign/map/orders';
import type { ForceOrder } from '@shared/campaign/march-order';
import type { Force } from '@shared/campaign/record/campaign';
import type { WarMap } from '@shared/campaign/template/map';
import { present } from '@shared/core/refusal';
import { useCampaign } from '../campaign-store';

/** What the map and the panel beside it share. */
export interface MapOrders {
  map: ComputedRef<WarMap>;
  /** The viewer's forces. */
  own: ComputedRef<Force[]>;
  /** The viewer may give orders now. */
  ordering: ComputedRef<boolean>;
  /** The force whose card is open. It may be the enemy's. */
  chosen: Ref<string | null>;
  /** The chosen force, if a press on a place would send it there. */
  inHand: ComputedRef<Force | undefined>;
  /** The place under the pointer or the keyboard. */
  pointed: Ref<string | null>;
  command(command: Command): Promise<void>;
  order(force: Force, order: ForceOrder): Promise<void>;
}

const WAR_ROOM: InjectionKey<MapOrders> = Symbol('war room');

export function provideMapOrders(map: () => WarMap): MapOrders {
  const store = useCampaign();
  const chosen = ref<string | null>(null);
  const own = computed(() => store.campaign.forces.filter(({ side }) => side === store.viewer));
  const ordering = computed(() => store.commanded !== null && !store.front && !store.campaign.course.ending);
  const command = (given: Command): Promise<void> => store.command(present(store.viewer, 'viewer'), given);

  watch([() => store.viewer, () => store.campaign.course.turn, ordering], () => (chosen.value = null));

  const room: MapOrders = {
    map: computed(map),
    own,
    ordering,
    chosen,
    command,
    pointed: ref(null),
    inHand: computed(() => own.value.find(({ id }) => ordering.value && id === chosen.value)),
    order: ({ id }, order) => command({ type: 'order', force: id, order }),
  };
  provide(WAR_ROOM, room);
  return room;
}

export function useMapOrders(): MapOrders {
  return present(inject(WAR_ROOM), 'war room');
}

<script setup lang="ts">
import { computed } from 'vue';
import type { HistoryFrame } from '@shared/campaign/running/playback';
import type { WarMap } from '@shared/campaign/template/map';
import SideBadge from '../../../ui/SideBadge.vue';
import { useCampaign } from '../campaign-store';

/** Who held how much at the end of a turn, and what happened in it. */
const { map, frame, before } = defineProps<{
  map: WarMap;
  frame: HistoryFrame;
  before: HistoryFrame | undefined;
}>();

const store = useCampaign();
const heldBy = ({ seats }: HistoryFrame, side: string): number =>
  seats.filter(({ holder }) => holder?.id === side).length;
const nations = computed(() =>
  store.campaign.sides.map((side) => {
    const held = heldBy(frame, side.id);
    return { side, held, gained: held - heldBy(before ?? frame, side.id) };
  }),
);
const most = computed(() => Math.max(map.places.length / 2, ...nations.value.map(({ held }) => held)));
const chapters = computed(() => frame.chapters.filter(({ paragraphs }) => paragraphs.length > 0));
</script>

<template>
  <ul class="small" aria-label="Places held">
    <li v-for="{ side, held, gained } in nations" :key="side.id">
      <SideBadge :side :size="18" />
      <span class="clip">{{ side.name }}</span>
      <i :style="{ width: `${(100 * held) / most}%`, background: side.colour }" />
      <strong>{{ held }}</strong>
      <span class="soft">{{ gained > 0 ? `+${gained}` : gained < 0 ? `−${-gained}` : '' }}</span>
    </li>
  </ul>
  <p v-if="frame.seats.some(({ unseen }) => unseen)" class="soft small">
    This is what was known at the time. The whole truth is shown when the war is over.
  </p>
  <div
    :key="frame.title"
    class="prose stack gap-6 line-above news"
    tabindex="0"
    role="region"
    aria-label="What happened"
  >
    <template v-for="({ kind, title, paragraphs }, index) in chapters" :key="index">
      <h3 v-if="kind !== 'turn' && kind !== 'opening'">{{ title }}</h3>
      <p v-for="(paragraph, number) in paragraphs" :key="number">{{ paragraph }}</p>
    </template>
    <p v-if="chapters.length === 0" class="soft">The chronicle has nothing to say of this turn.</p>
  </div>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 18px 120px minmax(0, 1fr) 22px 22px;
  gap: 6px;
  align-items: center;
  height: 21px;
  font-variant-numeric: tabular-nums;
}
strong {
  text-align: right;
}
i {
  height: 8px;
  border-radius: 4px;
  transition: width 0.7s;
}
.news {
  align-content: start;
  min-height: 0;
  padding-top: 10px;
  overflow-y: auto;
  font-size: 14.5px;
}
</style>

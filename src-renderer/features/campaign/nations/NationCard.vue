<script setup lang="ts">
import { Bot, Crown } from '@lucide/vue';
import { computed } from 'vue';
import { placesHeld } from '@shared/campaign/map/history';
import { aimInWords, CHARACTER_HINTS } from '@shared/campaign/map/motives';
import { hasFallen } from '@shared/campaign/map/relations';
import { ageOf, heirOf, rulerOf, styleOf } from '@shared/campaign/map/rulers';
import { worthHeld } from '@shared/campaign/map/victory';
import { armyOf } from '@shared/campaign/record/books';
import type { CampaignSide } from '@shared/campaign/record/campaign';
import { powerOf, type WarMap } from '@shared/campaign/template/map';
import { HUMAN } from '@shared/core/match/record';
import { counted } from '@shared/core/words';
import { useSettings } from '../../../client/settings';
import { useCampaign } from '../campaign-store';
import RelationChips from './RelationChips.vue';
import EnvoyButtons from './EnvoyButtons.vue';
import SideBadge from '../../../ui/SideBadge.vue';
import HoverTip from '../../../ui/HoverTip.vue';
import ActionMenu from '../../../ui/ActionMenu.vue';
const { side, map } = defineProps<{ side: CampaignSide; map: WarMap }>();

const store = useCampaign();
const settings = useSettings();
const course = computed(() => store.campaign.course);
const fallen = computed(() => hasFallen(course.value, side.id));
const ruler = computed(() => rulerOf(course.value, map, side.id));
const heir = computed(() => powerOf(map, side.id).dynasty?.[heirOf(store.campaign, map, side.id)]);
const isPerson = computed(() => side.commander === HUMAN);
const standing = computed(() => {
  if (fallen.value) return 'Out of the war';
  const places = counted(placesHeld(store.campaign)[side.id] ?? 0, 'place');
  const known = store.isVeiled(side.id)
    ? ', as far as you know'
    : `, and ${counted(armyOf(store.campaign, side.id).length, 'unit')}`;
  return `${places} worth ${worthHeld(store.campaign, map, side.id)}${known}`;
});

function handOver(): Promise<void> {
  const commander = isPerson.value ? settings.current.opponent : HUMAN;
  return store.umpire({ rulings: [{ type: 'side', id: side.id, set: { commander } }] });
}
</script>

<template>
  <section
    class="card nation flex-column gap-8"
    :class="{ fallen }"
    :style="{ borderTopColor: side.colour }"
    :aria-label="side.name"
  >
    <header class="row">
      <SideBadge :side :size="40" />
      <div class="grow">
        <h2 class="clip">{{ side.name }}</h2>
        <p class="soft small figure">{{ standing }}</p>
      </div>
      <span v-if="isPerson && !fallen" class="chip gold">{{
        side.id === store.viewer ? 'Yours' : 'A person’s'
      }}</span>
      <ActionMenu
        v-if="!fallen && !course.ending"
        :label="`More for ${side.name}`"
        :actions="[
          {
            label: isPerson ? 'Give it to the computer' : 'Take command of it',
            icon: isPerson ? Bot : Crown,
            run: handOver,
          },
        ]"
      />
    </header>
    <p v-if="ruler && !fallen" class="prose small">
      <strong>{{ styleOf(ruler) }}</strong>, aged {{ ageOf(ruler, course.turn) }}, is
      <HoverTip :text="CHARACTER_HINTS[ruler.character]">
        <span class="term" tabindex="0">{{ ruler.character }}</span>
      </HoverTip>
      and {{ course.fulfilled?.includes(side.id) ? 'has gained the aim that was sworn:' : 'has sworn' }}
      {{ aimInWords(map, ruler.aim) }}.
      <template v-if="heir">The heir is the {{ heir.character }} {{ heir.name }}.</template>
      <span v-if="course.oathbreakers?.includes(side.id)" class="chip bad">Oathbreaker</span>
    </p>
    <RelationChips v-if="!fallen" :side="side.id" :map />
    <EnvoyButtons
      v-if="store.commanded && store.commanded !== side.id && !fallen"
      :from="store.commanded"
      :to="side"
      :map
    />
  </section>
</template>

<style scoped>
.nation {
  border-top-width: 5px;
}
.fallen {
  opacity: 0.6;
}
</style>

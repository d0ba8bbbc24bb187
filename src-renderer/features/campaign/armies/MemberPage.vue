<script setup lang="ts">
import { ArrowLeft, Pencil, SlidersHorizontal } from '@lucide/vue';
import { computed, ref } from 'vue';
import { memberPart } from '@shared/campaign/chronicle/chronicle';
import { sideOf, type Hero, type Unit } from '@shared/campaign/record/campaign';
import { plainEntry } from '@shared/campaign/umpire/profiles';
import type { Rating } from '@shared/kit/campaign-support';
import { useCatalog } from '../../../client/catalog';
import { useCampaign } from '../campaign-store';
import ChapterStory from '../ChapterStory.vue';
import { pageLink } from '../pages';
import ProfileDialog from './ProfileDialog.vue';

/** The frame of a hero's page and of a unit's. `plain` are the ratings that it would have had with no history. */
const { member } = defineProps<{ member: Unit | Hero; ratings: Rating[]; plain: Rating[] }>();
defineEmits<{ edit: [] }>();

const catalog = useCatalog();
const store = useCampaign();
const entry = computed(() => plainEntry(catalog, store.campaign, member));
const profiling = ref(false);
</script>

<template>
  <div class="stack">
    <div class="row">
      <AppButton :to="pageLink({ side: member.side })" quiet small :icon="ArrowLeft">
        {{ sideOf(store.campaign, member.side).name }}
      </AppButton>
      <span class="grow" />
      <AppButton v-if="entry" small :icon="SlidersHorizontal" @click="profiling = true">Profile</AppButton>
      <AppButton small :icon="Pencil" @click="$emit('edit')">Edit</AppButton>
    </div>
    <div class="columns">
      <section class="card stack" :aria-label="member.name">
        <slot />
        <template v-if="ratings.length > 0">
          <span class="eyebrow">In the next battle</span>
          <dl aria-label="In the next battle">
            <div
              v-for="({ label, value }, index) in ratings"
              :key="index"
              :class="{ grown: value !== plain[index]?.value, long: value.length > 9 }"
            >
              <dt class="soft">{{ label }}</dt>
              <dd class="figure">
                {{ value }}
                <span v-if="value !== plain[index]?.value" class="soft was"
                  >was {{ plain[index]?.value }}</span
                >
              </dd>
            </div>
          </dl>
        </template>
      </section>
      <section class="card stack">
        <slot name="record" />
        <ChapterStory :part="memberPart(member.id)" :title="member.name" />
      </section>
    </div>
    <ProfileDialog v-if="profiling && entry" :member :start="entry" @close="profiling = false" />
  </div>
</template>

<style scoped>
.columns {
  grid-template-columns: 440px minmax(0, 1fr);
}
dl {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 4px;
  margin: -6px 0 0;
}
dl > div {
  padding: 4px 6px;
  border-radius: var(--radius);
  background: var(--sunken);
  text-align: center;
  overflow-wrap: anywhere;
}
dl > .grown {
  background: var(--gold-wash);
}
dl > .long {
  grid-column: 1 / -1;
  text-align: left;
}
.was {
  font-size: 11px;
  font-weight: 400;
}
dt {
  font-size: 11px;
}
dd {
  font-weight: 650;
}
</style>

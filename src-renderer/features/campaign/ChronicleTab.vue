<script setup lang="ts">
import { History } from '@lucide/vue';
import { computed } from 'vue';
import { battlePart } from '@shared/api/campaigns';
import { endingOf } from '@shared/campaign/campaign';
import { chronicleOf } from '@shared/campaign/chronicle';
import { useCampaign } from './campaign-store';
import CampaignMap from './CampaignMap.vue';
import ChapterStory from './ChapterStory.vue';
import VerdictChip from './VerdictChip.vue';

defineProps<{ id: number }>();

const store = useCampaign();
const chapters = computed(() => chronicleOf(store.campaign));
const ending = computed(() => endingOf(store.campaign));
</script>

<template>
  <div class="chronicle">
    <article class="card prose" aria-label="The chronicle">
      <p class="opening">{{ store.campaign.chain.description }}</p>
      <section v-for="chapter in chapters" :key="chapter.battle.number">
        <div class="row">
          <h2>{{ chapter.battle.number }}. {{ chapter.stage.name }}</h2>
          <VerdictChip :verdict="chapter.verdict" />
        </div>
        <p v-for="paragraph in chapter.paragraphs" :key="paragraph">{{ paragraph }}</p>
        <ChapterStory
          :subject="{ item: id, part: battlePart(chapter.battle.number) }"
          :title="chapter.stage.name"
        >
          <RouterLink :to="`/match/${chapter.battle.matchId}?open=replay`" class="link"
            ><History :size="14" /> Watch the replay</RouterLink
          >
        </ChapterStory>
      </section>
      <section v-if="ending">
        <h2>{{ ending.name }}</h2>
        <p>{{ ending.text }}</p>
      </section>
      <section v-else class="soft">
        <p>
          <em>The next chapter is written when its battle has been fought, and the aftermath applied.</em>
        </p>
      </section>
    </article>
    <CampaignMap :campaign="store.campaign" class="beside" />
  </div>
</template>

<style scoped>
.chronicle {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  align-items: start;
  gap: 20px;
}
article {
  padding: 26px 40px 28px;
}
.opening::first-letter {
  margin-right: 8px;
  color: var(--accent-ink);
  font-family: var(--font-display);
  initial-letter: 3;
}
section {
  display: grid;
  clear: both;
  gap: 8px;
  margin-top: 18px;
  padding-top: 18px;
  border-top: 3px double var(--line);
}
.beside {
  position: sticky;
  top: 16px;
}
</style>

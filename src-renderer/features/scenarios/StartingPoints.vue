<script setup lang="ts" generic="Start extends { title: string; text: string }">
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import PageFrame from '../../ui/PageFrame.vue';
import { useFavouriteRules } from '../armies/favourite-rules';
import RulesChoice from '../armies/RulesChoice.vue';

/** The page on which a new scenario or plan is begun: a choice of rules, and a tile for each thing to start from. */
const { startsFor } = defineProps<{ title: string; noun: string; startsFor: (rules: string) => Start[] }>();
defineEmits<{ pick: [start: Start] }>();

const { rules } = storeToRefs(useFavouriteRules());
const starts = computed(() => startsFor(rules.value));
</script>

<template>
  <PageFrame>
    <header>
      <h1>{{ title }}</h1>
      <p class="soft">Choose what to start from. All of it can be changed, and it is saved as you go.</p>
    </header>
    <section class="stack" :aria-label="`A new ${noun}`">
      <div class="row gap-12">
        <h2>A new {{ noun }} for</h2>
        <RulesChoice v-model="rules" />
      </div>
      <div class="tiles">
        <button
          v-for="start in starts"
          :key="start.title"
          type="button"
          class="card tile"
          data-once
          @click="$emit('pick', start)"
        >
          <slot name="picture" :start />
          <span class="words">
            <strong class="clip">{{ start.title }}</strong>
            <span class="soft small clip">{{ start.text }}</span>
          </span>
        </button>
      </div>
    </section>
    <slot />
  </PageFrame>
</template>

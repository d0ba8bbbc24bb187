<script setup lang="ts">
import { computed } from 'vue';
import PageFrame from '../../ui/PageFrame.vue';
import { BOOKS } from './books';
import RuleParagraph from './RuleParagraph.vue';

const props = defineProps<{ rules?: string }>();
const book = computed(() => BOOKS.find(({ id }) => id === props.rules) ?? BOOKS[0]);
</script>

<template>
  <PageFrame>
    <div class="row">
      <h1 class="grow">{{ book?.name }}</h1>
      <RouterLink
        v-for="other in BOOKS"
        :key="other.id"
        :to="`/rules/${other.id}`"
        class="button"
        :class="{ primary: other === book }"
      >
        {{ other.name }}
      </RouterLink>
    </div>
    <p class="soft">
      Plain text is the designer’s rule. A gap fill is what Sandtable rules where the designer was silent.
    </p>
    <article class="card">
      <RuleParagraph v-for="paragraph in book?.rulebook" :key="paragraph.id" :paragraph="paragraph" />
    </article>
  </PageFrame>
</template>

<style scoped>
article {
  padding: 26px 32px 8px;
  columns: 2 380px;
  column-gap: 44px;
  column-rule: 1px solid var(--line);
}
article > * {
  margin-bottom: 20px;
  break-inside: avoid;
}
</style>

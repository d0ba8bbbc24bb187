<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Career, CareerKind } from '@shared/season/hall-of-fame';
import { denarii } from '@shared/season/standings';
import SideBadge from '../../ui/SideBadge.vue';

/** The ratings take longer to work out, and come later. */
const { careers, ratings } = defineProps<{
  kind: CareerKind;
  careers: readonly Career[];
  ratings?: Readonly<Record<string, number>>;
}>();

const COLUMNS: Record<string, (career: Career) => number | undefined> = {
  rating: ({ key }) => ratings?.[key],
  titles: ({ titles }) => titles,
  wins: ({ wins }) => wins,
  podiums: ({ podiums }) => podiums,
  starts: ({ starts }) => starts,
  wrecks: ({ wrecks }) => wrecks,
  seasons: ({ seasons }) => seasons.length,
  denarii: ({ points }) => points,
};

const order = ref('titles');
const rows = computed(() => {
  const figure = (career: Career): number => COLUMNS[order.value]?.(career) ?? 0;
  return careers.toSorted((a, b) => figure(b) - figure(a));
});

function inWords(figure: number | undefined): string {
  return figure === undefined ? '' : denarii(figure);
}
</script>

<template>
  <section class="card careers">
    <table class="table">
      <thead>
        <tr>
          <th>{{ kind }}</th>
          <th
            v-for="(_, name) in COLUMNS"
            :key="name"
            class="number"
            :aria-sort="name === order ? 'descending' : undefined"
          >
            <button type="button" class="sorts" :title="`Order by ${name}`" @click="order = name">
              {{ name }}
            </button>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="career in rows" :key="career.key">
          <th scope="row">
            <RouterLink :to="`/career/${kind}/${encodeURIComponent(career.key)}`" class="row">
              <SideBadge :side="career.livery" :size="24" /><strong class="link">{{ career.name }}</strong>
            </RouterLink>
          </th>
          <td v-for="(figure, name) in COLUMNS" :key="name" class="number">{{ inWords(figure(career)) }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.careers {
  padding-block: 6px;
}
.sorts {
  font: inherit;
  letter-spacing: inherit;
  text-transform: inherit;
}
[aria-sort] .sorts,
.sorts:hover {
  color: var(--ink);
  text-decoration: underline;
}
</style>

<script setup lang="ts">
import type { CampaignOffer } from '../campaign-offers';

defineProps<{ offers: readonly CampaignOffer[]; chosen: string }>();
defineEmits<{ pick: [key: string] }>();
</script>

<template>
  <div class="offers" role="radiogroup" aria-label="Kind of campaign">
    <label v-for="{ key, title, kind } in offers" :key class="card tile">
      <input
        class="unseen"
        type="radio"
        name="offer"
        :checked="key === chosen"
        @change="$emit('pick', key)"
      />
      <span class="words">
        <strong class="clip">{{ title }}</strong>
        <span class="soft small clip">{{ kind }}</span>
      </span>
    </label>
  </div>
</template>

<style scoped>
.offers {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
  gap: 12px;
}
</style>

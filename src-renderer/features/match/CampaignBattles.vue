<script setup lang="ts">
import { ask } from '../../client/ask';
import { useStored } from '../../client/stored';
import { pathOf } from '../../items/items';
import AppButton from '../../ui/AppButton.vue';

const campaigns = useStored(
  async () => (await ask('library.ofKinds', { kinds: ['campaign'] })).filter(({ finished }) => !finished),
  [],
);
</script>

<template>
  <section v-if="campaigns.length > 0" class="stack gap-6" aria-label="A campaign’s battle">
    <h2>A campaign’s battle</h2>
    <p class="soft small">
      Open the campaign. Under its next battle, choose an opponent beside <strong>With your figures</strong>.
    </p>
    <div class="row wrap">
      <AppButton v-for="campaign in campaigns" :key="campaign.id" :to="pathOf(campaign)">{{
        campaign.name
      }}</AppButton>
    </div>
  </section>
</template>

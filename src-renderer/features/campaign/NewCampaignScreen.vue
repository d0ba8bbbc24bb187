<script setup lang="ts">
import { Sailboat } from '@lucide/vue';
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import { newCampaign } from '@shared/campaign/founding';
import { chainSchema } from '@shared/campaign/template/chain';
import { SEA_PEOPLES } from '@shared/campaign/content/sea-peoples';
import type { OptionValues } from '@shared/core/options';
import { ruleSetOf } from '@shared/rules/registry';
import { ask } from '../../app/ask';
import { useAttempt } from '../../ui/attempt';
import OptionsForm from '../../ui/OptionsForm.vue';
import SetupPage from '../../ui/SetupPage.vue';
import { pathOf } from '../library/items';
import ChainMap from './ChainMap.vue';

const chain = chainSchema.parse(SEA_PEOPLES);
const rules = ruleSetOf(chain.rules);
const preview = newCampaign(chain);

const router = useRouter();
const { attempt, working, problem } = useAttempt();
const name = ref('');
const options = ref<OptionValues>({});

async function start(): Promise<void> {
  const plan = { template: chain.id, name: name.value.trim() || undefined, options: options.value };
  await router.push(pathOf((await ask('campaign.create', plan)).item));
}
</script>

<template>
  <SetupPage title="A new campaign" :problem="problem" @submit="attempt(start)">
    <template #action>
      <button type="submit" class="button primary large" :disabled="working">
        <Sailboat :size="18" />Start the campaign
      </button>
    </template>
    <template #left><ChainMap :campaign="preview" :chain="chain" /></template>
    <template #right>
      <h2>{{ chain.name }}</h2>
      <p class="prose">{{ chain.description }}</p>
      <label class="field"><span>Name</span><input v-model="name" :placeholder="chain.name" /></label>
      <OptionsForm v-model="options" :rules="rules" :main="Object.keys(rules.options).slice(0, 2)" />
      <p class="soft small">
        Every battle is fought under {{ rules.name }}, with these options. What happens between battles is in
        <RouterLink to="/rules/campaigns" class="link">the rulebook</RouterLink>.
      </p>
    </template>
  </SetupPage>
</template>

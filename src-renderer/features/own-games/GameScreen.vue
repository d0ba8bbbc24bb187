<script setup lang="ts">
import { SearchX } from '@lucide/vue';
import { computed } from 'vue';
import { counted } from '@shared/core/words';
import { versionHashOf } from '@shared/kit/rule-sets/version-id';
import { ask } from '../../client/ask';
import { messageOf } from '../../client/notices';
import { libraryChanged } from '../../client/stored';
import { momentInWords } from '../../ui/dates';
import EmptyState from '../../ui/EmptyState.vue';
import PageFrame from '../../ui/PageFrame.vue';
import { exportVersion, useStoredGames } from './game-actions';
import GameCard from './GameCard.vue';
import MoveOffer from './MoveOffer.vue';

const { id } = defineProps<{ id: number }>();
/** The game, or why it cannot be opened. */
const opened = useStoredGames(() => ask('game.open', { id }).catch(messageOf));
const game = computed(() => (typeof opened.value === 'string' ? null : opened.value));

async function use(rules: string): Promise<void> {
  await ask('game.useVersion', { rules });
  libraryChanged();
}
</script>

<template>
  <PageFrame :width="1080">
    <template v-if="game">
      <GameCard :game open />
      <MoveOffer :key="game.rules" :rules="game.rules" />
      <section class="card stack" aria-label="Versions">
        <header class="row">
          <div class="grow">
            <h2>Versions</h2>
            <p class="soft">
              Change the game in the designer, or edit its file and import it again. Every version is kept.
            </p>
          </div>
          <AppButton to="/new/game">Import a new version…</AppButton>
        </header>
        <ul class="ruled-list">
          <li v-for="({ rules, addedAt, uses }, index) in game.versions" :key="rules" class="row gap-12">
            <strong>Version {{ game.versions.length - index }}</strong>
            <span class="soft small grow">
              {{ momentInWords(addedAt) }} · {{ versionHashOf(rules) }} ·
              {{ uses === 0 ? 'not used yet' : `used by ${counted(uses, 'item')}` }}
            </span>
            <span v-if="rules === game.rules" class="chip good">Current</span>
            <AppButton v-else small @click="use(rules)">Make current</AppButton>
            <AppButton small :to="`/rules/${rules}`">Rulebook</AppButton>
            <AppButton small @click="exportVersion(rules)">Export…</AppButton>
          </li>
        </ul>
      </section>
    </template>
    <EmptyState v-else-if="typeof opened === 'string'" :icon="SearchX" title="No such game" :text="opened">
      <AppButton to="/games" primary>Your games</AppButton>
    </EmptyState>
  </PageFrame>
</template>

<style scoped>
li {
  padding: 6px 0;
}
</style>

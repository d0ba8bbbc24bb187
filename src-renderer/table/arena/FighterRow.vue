<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { OptionValues } from '@shared/core/options';
import type { NamedFighter } from '@shared/kit/arena/fighters';
import type { ArenaGame } from '@shared/kit/rule-sets/catalog';
import FighterDialog from './FighterDialog.vue';
import FighterPortrait from './FighterPortrait.vue';
import { describeFighter } from './own-fighters';

/** A fighter in a list, with the way into his editor. */
const props = defineProps<{
  game: ArenaGame;
  fighter: NamedFighter;
  colour: string;
  options: OptionValues;
  keep: (fighter: NamedFighter) => unknown;
  /** The names of all who are entered, his own among them. */
  entered?: readonly string[];
  fallen?: boolean;
}>();

const editing = ref(false);
const others = computed(() => props.entered?.toSpliced(props.entered.indexOf(props.fighter.name), 1) ?? []);
const likeness = computed(() => describeFighter(props.game, props.fighter.profile, props.options));
</script>

<template>
  <div class="row">
    <FighterPortrait :look="likeness.look" :colour :fallen />
    <span class="grow words">
      <strong class="clip">{{ fighter.name }}</strong>
      <span class="soft small">{{ likeness.text }}</span>
    </span>
    <AppButton small :icon="Pencil" :aria-label="`Edit ${fighter.name}`" @click="editing = true">
      Edit
    </AppButton>
    <slot />
    <FighterDialog v-if="editing" :game :fighter :colour :options :others :keep @close="editing = false" />
  </div>
</template>

<style scoped>
.words {
  display: grid;
  line-height: 1.25;
}
</style>

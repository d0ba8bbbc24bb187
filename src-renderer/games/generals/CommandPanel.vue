<script setup lang="ts">
import type { PanelButton } from '../../table/battle/choices';
import OrderButtons from '../../table/battle/OrderButtons.vue';
import { useLengths } from '../../table/match/lengths';
import type { Commanding } from './commanding';
import type { GeneralsControls } from './controls';

const { controls, commanding } = defineProps<{ controls: GeneralsControls; commanding: Commanding }>();
const emit = defineEmits<{ focusTable: [] }>();
const { posts, menus, menu, deeds, deed, pointed, marching } = commanding;
const inUserUnit = useLengths();

function run(doIt: PanelButton['run']): void {
  doIt();
  emit('focusTable');
}
</script>

<template>
  <section class="panel-part stack gap-4" aria-label="Command">
    <div class="row wrap generals gap-2">
      <button
        v-for="{ id, hero } in posts"
        :key="id"
        type="button"
        class="chip gold"
        :title="hero.name"
        @click="run(() => controls.select([id]))"
      >
        <span class="clip">{{ hero.name }}</span>
        <span
          v-if="controls.state.value.options.command === 'points'"
          role="img"
          :aria-label="`${hero.points} points`"
          >{{ '●'.repeat(hero.points) || '–' }}</span
        >
        <span v-else>{{ hero.failed === controls.state.value.turn ? 'has failed' : hero.leadership }}</span>
      </button>
    </div>
    <div class="menus thirds gap-2" role="group" aria-label="Powers">
      <AppButton
        v-for="it in menus"
        :key="it.id"
        class="selectable"
        small
        :aria-pressed="it === menu"
        :disabled="it.deeds.length === 0"
        :title="`${it.cost === null ? '' : `Costs ${it.cost}. `}${inUserUnit(it.summary)}`"
        @click="run(() => commanding.toggle(it.id))"
        @pointerenter="pointed = it"
        @pointerleave="pointed = null"
      >
        <span class="grow clip">{{ it.name.replace(' ranks', '') }}</span>
        <span v-if="it.cost !== null" class="cost figure" role="img" :aria-label="`costs ${it.cost}`">{{
          it.cost
        }}</span>
        <kbd>{{ it.key }}</kbd>
      </AppButton>
    </div>
  </section>
  <section v-if="menu" class="deeds panel-part stack gap-4" aria-label="Your choice">
    <p class="small soft">
      {{ inUserUnit(menu.summary) }} <kbd>T</kbd> is the next, and <kbd>Esc</kbd> goes back.
    </p>
    <AppButton
      v-for="it in deeds"
      :key="it.text"
      class="selectable"
      small
      :aria-pressed="it === deed"
      :title="inUserUnit(it.text)"
      @click="run(() => controls.give(it.action))"
      @pointerenter="pointed = it"
      @pointerleave="pointed = null"
    >
      <span class="grow clip">{{ inUserUnit(it.text) }}</span> <kbd v-if="it === deed">Enter</kbd>
    </AppButton>
  </section>
  <OrderButtons v-else :choices="marching" hint="" @choose="run($event.run)" />
</template>

<style scoped>
.deeds {
  min-height: 120px;
  max-height: 190px;
  overflow-y: auto;
}
.button.small {
  gap: 2px;
  min-height: 25px;
  padding-inline: 5px 2px;
  font-size: 12px;
  text-align: left;
}
.cost {
  min-width: 14px;
  border-radius: 7px;
  background: var(--gold-wash);
  color: var(--gold);
  font-size: 11px;
  line-height: 14px;
  text-align: center;
}
.menus kbd {
  min-width: 15px;
  padding: 0 2px;
  line-height: 15px;
}
</style>

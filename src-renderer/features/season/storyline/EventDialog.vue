<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue';
import { ref } from 'vue';
import { listed } from '@shared/core/words';
import { CHOICES, type EventCard, type EventChoice } from '@shared/season/event-cards';
import { PLACEHOLDERS } from '@shared/season/storyline/usual-events';
import ModalDialog from '../../../ui/ModalDialog.vue';
import EffectFields from './EffectFields.vue';

/** Without a card, it writes a new one. */
const { card, save } = defineProps<{ card?: EventCard; save: (card: EventCard) => Promise<void> }>();

const blankChoice = (): EventChoice => ({ label: '', effect: { text: '' } });
const title = ref(card?.title ?? '');
const text = ref(card?.text ?? '');
const choices = ref(card?.choices.map((choice) => ({ ...choice })) ?? [blankChoice(), blankChoice()]);
const typed = { title, text, choices };
const names = listed(PLACEHOLDERS.map((name) => `{${name}}`));

function change(at: number, changes: Partial<EventChoice>): void {
  choices.value = choices.value.map((choice, other) => (other === at ? { ...choice, ...changes } : choice));
}

function setRisk(at: number, { target }: Event): void {
  const upTo = Number((target as HTMLSelectElement).value);
  change(at, { risk: upTo ? { upTo, effect: choices.value[at]?.risk?.effect ?? { text: '' } } : undefined });
}
</script>

<template>
  <ModalDialog
    :typed
    :title="card?.title ?? 'A new event'"
    :width="780"
    :submit="() => save({ title, text, choices })"
  >
    <label class="field"><span>Title</span><input v-model="title" /></label>
    <label class="field"><span>What happens</span><textarea v-model="text" rows="2" /></label>
    <p class="soft small">
      In any of the words, {{ names }} stand for the names. The last choice is taken if none is made.
    </p>
    <section
      v-for="(choice, at) in choices"
      :key="at"
      class="stack gap-6 line-above choice"
      :aria-label="`Choice ${at + 1}`"
    >
      <div class="row align-bottom">
        <label class="field grow">
          <span>Choice {{ at + 1 }}</span>
          <input
            :value="choice.label"
            @input="change(at, { label: ($event.target as HTMLInputElement).value })"
          />
        </label>
        <label class="field">
          <span>Goes wrong</span>
          <select :value="choice.risk?.upTo ?? 0" @change="setRisk(at, $event)">
            <option :value="0">Never</option>
            <option v-for="face in 5" :key="face" :value="face">{{ face }} in 6</option>
          </select>
        </label>
        <IconButton
          :icon="Trash2"
          :label="`Remove choice ${at + 1}`"
          :disabled="choices.length <= CHOICES.fewest"
          @click="choices = choices.toSpliced(at, 1)"
        />
      </div>
      <EffectFields
        label="What comes of it"
        :model-value="choice.effect"
        @update:model-value="change(at, { effect: $event })"
      />
      <EffectFields
        v-if="choice.risk"
        label="Or, if it goes wrong"
        :model-value="choice.risk.effect"
        @update:model-value="change(at, { risk: { upTo: choice.risk.upTo, effect: $event } })"
      />
    </section>
    <template #actions>
      <span class="grow">
        <AppButton
          v-if="choices.length < CHOICES.most"
          :icon="Plus"
          @click="choices = [...choices, blankChoice()]"
          >Add a choice</AppButton
        >
      </span>
    </template>
  </ModalDialog>
</template>

<style scoped>
.choice {
  padding-top: 10px;
}
</style>

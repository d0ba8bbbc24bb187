<script setup lang="ts">
import { ArrowUp, Plus } from '@lucide/vue';
import { computed } from 'vue';
import { likelyAim, newRuler } from '@shared/campaign/plan/nation-edits';
import type { Power, WarMap } from '@shared/campaign/template/map';
import { CHARACTERS, type Ruler, type WarAim } from '@shared/campaign/template/rulers';
import ChoiceField from '../../../ui/ChoiceField.vue';
import { wordChoices, type SelectOption } from '../../../ui/choices';
import NumberField from '../../../ui/NumberField.vue';
import TextField from '../../../ui/TextField.vue';
import { capitalisedChoices, sideChoices } from './choices';
import { usePlanEditor } from './plan-editor';
import RemovableSection from '../choices/RemovableSection.vue';

const { power } = defineProps<{ power: Power }>();
const emit = defineEmits<{ change: [dynasty: Ruler[]] }>();

const AIMS: SelectOption<WarAim['kind']>[] = [
  { value: 'claim', label: 'To take a place' },
  { value: 'humble', label: 'To humble a nation' },
  { value: 'grow', label: 'To grow' },
  { value: 'keep', label: 'To keep the realm' },
];

const { plan } = usePlanEditor<WarMap>();
const dynasty = computed(() => power.dynasty ?? []);
const rivals = computed(() => sideChoices(plan.value).filter(({ value }) => value !== power.side.id));

function set(at: number, fields: Partial<Ruler>): void {
  emit(
    'change',
    dynasty.value.map((ruler, number) => (number === at ? { ...ruler, ...fields } : ruler)),
  );
}

function promote(ruler: Ruler, at: number): void {
  emit('change', dynasty.value.toSpliced(at, 1).toSpliced(at - 1, 0, ruler));
}
</script>

<template>
  <details>
    <summary class="link">Ruler and heirs ({{ dynasty.length }})</summary>
    <div class="stack">
      <RemovableSection
        v-for="(ruler, at) in dynasty"
        :key="at"
        :name="ruler.name"
        @remove="emit('change', dynasty.toSpliced(at, 1))"
      >
        <template #head>
          <TextField
            class="title"
            label="Title"
            :longest="60"
            :value="ruler.title"
            @change="set(at, { title: $event })"
          />
          <TextField
            class="grow"
            :label="at === 0 ? 'Ruler' : `Heir ${at}`"
            :value="ruler.name"
            @change="set(at, { name: $event })"
          />
          <AppButton
            v-if="at > 0"
            quiet
            :icon="ArrowUp"
            :aria-label="`Put ${ruler.name} earlier in line`"
            @click="promote(ruler, at)"
          />
        </template>
        <ChoiceField
          label="Character"
          :value="ruler.character"
          :choices="wordChoices(CHARACTERS)"
          @change="set(at, { character: $event })"
        />
        <NumberField label="Age" :value="ruler.age" :max="120" @change="set(at, { age: $event })" />
        <div class="row whole">
          <ChoiceField
            class="grow"
            label="War aim"
            :value="ruler.aim.kind"
            :choices="AIMS"
            @change="set(at, { aim: likelyAim(plan, power.side.id, $event) })"
          />
          <ChoiceField
            v-if="ruler.aim.kind === 'claim'"
            class="grow"
            label="The place claimed"
            :value="ruler.aim.place"
            :choices="capitalisedChoices(plan.places)"
            @change="set(at, { aim: { kind: 'claim', place: $event } })"
          />
          <ChoiceField
            v-else-if="ruler.aim.kind === 'humble'"
            class="grow"
            label="The nation to humble"
            :value="ruler.aim.side"
            :choices="rivals"
            @change="set(at, { aim: { kind: 'humble', side: $event } })"
          />
          <NumberField
            v-else-if="ruler.aim.kind === 'grow'"
            class="grow"
            label="Places to hold"
            :value="ruler.aim.places"
            :min="1"
            :max="100"
            @change="set(at, { aim: { kind: 'grow', places: $event } })"
          />
        </div>
      </RemovableSection>
      <AppButton
        small
        :icon="Plus"
        :disabled="dynasty.length >= 20"
        @click="emit('change', [...dynasty, newRuler(dynasty)])"
      >
        {{ dynasty.length === 0 ? 'Add a ruler' : 'Add an heir' }}
      </AppButton>
    </div>
  </details>
</template>

<style scoped>
.stack {
  margin-top: 8px;
}
.title {
  width: 105px;
}
</style>

<script setup lang="ts">
import { ref } from 'vue';
import { sentenceCase } from '@shared/core/words';
import { DISTANCES, distanceName } from '@shared/games/open-hand/distance';
import { WOUNDS, type Condition, type Duel, type OpenHand } from '@shared/games/open-hand/duel';
import { fencerOf, isStunned, worstWound } from '@shared/games/open-hand/fencers';
import { WOUND_NAMES } from '@shared/games/open-hand/narration';
import { usePlay } from '../../table/match/play';
import ChoiceField from '../../ui/ChoiceField.vue';
import ModalDialog from '../../ui/ModalDialog.vue';
import NumberField from '../../ui/NumberField.vue';

const { duel } = defineProps<{ duel: Duel }>();

const RINGS = DISTANCES.toReversed().map((value) => ({ value, label: sentenceCase(distanceName(value)) }));
const STATES = WOUNDS.map((value) => ({ value, label: sentenceCase(WOUND_NAMES[value]) }));

const { edit } = usePlay<OpenHand>();
const distance = ref(duel.distance);
const conditions = ref(
  duel.fencers.map((fencer): Condition => {
    const { id, armed, holding, fate } = fencer;
    return { id, armed, holding, fate, wound: worstWound(fencer), stunned: isStunned(duel, fencer) };
  }),
);
const typed = { distance, conditions };
</script>

<template>
  <ModalDialog
    :typed
    title="Rule on the duel"
    :width="520"
    :submit="() => edit({ type: 'arrange', distance, conditions })"
    verb="Make it so"
  >
    <ChoiceField v-model:value="distance" label="Distance" :choices="RINGS" />
    <div class="halves">
      <fieldset v-for="row in conditions" :key="row.id" class="stack">
        <legend>
          <strong>{{ fencerOf(duel, row.id).name }}</strong>
        </legend>
        <ChoiceField v-model:value="row.wound" label="State" :choices="STATES" />
        <NumberField v-model:value="row.fate" label="Fate points and tokens" :max="99" />
        <label class="row"><input v-model="row.stunned" type="checkbox" />Stunned</label>
        <label class="row"><input v-model="row.holding" type="checkbox" />Has the hold</label>
        <label v-if="fencerOf(duel, row.id).weapon.blows !== 'bare'" class="row"
          ><input v-model="row.armed" type="checkbox" />Has his weapon</label
        >
      </fieldset>
    </div>
    <p class="soft small">The round is then declared afresh.</p>
  </ModalDialog>
</template>

<style scoped>
fieldset {
  gap: 8px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}
</style>

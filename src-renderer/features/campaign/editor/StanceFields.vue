<script setup lang="ts">
import { computed } from 'vue';
import { stanceOf, withStance, type Stance } from '@shared/campaign/plan/nation-edits';
import type { WarMap } from '@shared/campaign/template/map';
import type { SideId } from '@shared/core/side';
import ChoiceField from '../../../ui/ChoiceField.vue';
import type { SelectOption } from '../../../ui/choices';
import { usePlanEditor } from './plan-editor';

const { side } = defineProps<{ side: SideId }>();

const STANCES: SelectOption<Stance>[] = [
  { value: 'war', label: 'At war' },
  { value: 'peace', label: 'At peace' },
  { value: 'alliance', label: 'Allied' },
];

const { plan, change } = usePlanEditor<WarMap>();
const others = computed(() => plan.value.powers.map((power) => power.side).filter(({ id }) => id !== side));
</script>

<template>
  <details>
    <summary class="link">Wars and alliances at the start</summary>
    <div class="fields">
      <ChoiceField
        v-for="{ id, name } in others"
        :key="id"
        :label="`With ${name}`"
        :value="stanceOf(plan, side, id)"
        :choices="STANCES"
        @change="change(withStance(plan, side, id, $event))"
      />
    </div>
  </details>
</template>

<style scoped>
.fields {
  margin-top: 8px;
}
</style>

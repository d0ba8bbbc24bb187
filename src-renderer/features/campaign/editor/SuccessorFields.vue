<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import type { Power } from '@shared/campaign/template/map';
import TextField from '../../../ui/TextField.vue';

type Successors = Power['successors'];

defineProps<{ successors: Successors }>();
defineEmits<{ change: [successors: Successors] }>();
</script>

<template>
  <details>
    <summary class="link">Successors in command ({{ successors.length }})</summary>
    <div class="stack gap-6">
      <p class="soft small">
        When the leader is dead or captured and has no heir in the field, these take over in turn.
      </p>
      <div v-for="(successor, at) in successors" :key="at" class="row align-bottom">
        <TextField
          class="grow"
          :label="`Successor ${at + 1}`"
          :value="successor.name"
          @change="$emit('change', successors.with(at, { ...successor, name: $event }))"
        />
        <TextField
          class="grow"
          label="Epithet"
          :value="successor.epithet"
          @change="$emit('change', successors.with(at, { ...successor, epithet: $event }))"
        />
        <IconButton
          :icon="X"
          :label="`Remove ${successor.name}`"
          @click="$emit('change', successors.toSpliced(at, 1))"
        />
      </div>
      <AppButton
        small
        :icon="Plus"
        :disabled="successors.length >= 20"
        @click="$emit('change', [...successors, { name: `Successor ${successors.length + 1}`, epithet: '' }])"
      >
        Add a successor
      </AppButton>
    </div>
  </details>
</template>

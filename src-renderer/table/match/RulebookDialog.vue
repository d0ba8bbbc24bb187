<script setup lang="ts">
import ModalDialog from '../../ui/ModalDialog.vue';
import RulebookPages from '../rulebook/RulebookPages.vue';
import { useMatch } from './match-store';
import { useRuleLookup } from './rule-lookup';

const store = useMatch();
const lookedUp = useRuleLookup();
</script>

<template>
  <ModalDialog
    v-if="lookedUp !== null && store.rules"
    :title="store.rules.name"
    :width="980"
    @close="lookedUp = null"
  >
    <RulebookPages class="rulebook" :book="store.rules" :at="lookedUp" />
  </ModalDialog>
</template>

<style scoped>
.rulebook {
  height: min(68vh, 760px);
}
</style>

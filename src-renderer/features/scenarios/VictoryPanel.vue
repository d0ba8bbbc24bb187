<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed } from 'vue';
import { resolveOptions } from '@shared/core/options';
import type { Term } from '@shared/kit/victory';
import { withMember } from '@shared/sandbox/form';
import { lastTurnOf, newTerm, TERM_TITLES, termInWords } from '@shared/sandbox/terms';
import { useCatalog } from '../../client/catalog';
import ActionMenu from '../../ui/ActionMenu.vue';
import NumberField from '../../ui/NumberField.vue';
import { useScenarioEditor } from './editor';
import PartRow from './PartRow.vue';

const catalog = useCatalog();
const { editing, rules, armoury, setup, change } = useScenarioEditor();
const options = computed(() => resolveOptions(catalog.ruleSet(rules).options, editing.content.value.options));
const ruleLimit = computed(() => lastTurnOf({ ...setup.value, turnLimit: undefined }, options.value));

const additions = computed(() => {
  const { victory } = setup.value;
  return (Object.keys(TERM_TITLES) as Term['kind'][]).map((kind) => ({
    label: TERM_TITLES[kind],
    disabled: kind === 'break' && victory.some((term) => term.kind === kind),
    run: () =>
      change(
        { ...setup.value, victory: [...victory, newTerm(setup.value, kind)] },
        { kind: 'term', index: victory.length },
      ),
  }));
});

/** A battle ends at the earlier of its own limit and the rules', so a longer one raises the rules' too. */
function limit(turn: number | undefined): void {
  const draft = editing.content.value;
  const raised = turn !== undefined && turn > ruleLimit.value && { turnLimit: turn };
  editing.change({
    ...draft,
    setup: withMember(draft.setup, 'turnLimit', turn),
    options: { ...draft.options, ...raised },
  });
}
</script>

<template>
  <div class="stack">
    <div class="row">
      <NumberField
        class="limit"
        label="Turn limit"
        :value="setup.turnLimit"
        :min="1"
        :max="200"
        :blank="String(ruleLimit)"
        @change="limit"
        @clear="limit(undefined)"
      />
      <p class="soft small grow">
        After the last turn, points decide. If they are level, the smaller share of losses wins.
      </p>
    </div>
    <div class="row">
      <h3 class="grow">Victory terms</h3>
      <ActionMenu label="Add a term" :actions="additions">
        <AppButton small :icon="Plus">Add a term</AppButton>
      </ActionMenu>
    </div>
    <p v-if="setup.victory.length === 0" class="soft small">
      With no terms, both armies fight to the last, or to the turn limit.
    </p>
    <ul v-else aria-label="Victory terms">
      <PartRow
        v-for="(term, index) in setup.victory"
        :key="index"
        :part="{ kind: 'term', index }"
        :title="TERM_TITLES[term.kind]"
        :text="termInWords(armoury, setup, options, term)"
      />
    </ul>
  </div>
</template>

<style scoped>
.limit {
  width: 76px;
  margin-right: 6px;
}
</style>

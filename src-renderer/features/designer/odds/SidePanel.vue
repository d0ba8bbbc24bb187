<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { sentenceCase } from '@shared/core/words';
import { keysAt } from '@shared/designer/document/values';
import { counterpartOf } from '@shared/designer/forms/counterpart';
import { firstAbleTo, type Rule } from '@shared/designer/forms/odds';
import { PAGES } from '@shared/designer/forms/pages';
import { proceduresOf, type ActionRule, type TestRule } from '@shared/engine/file/game';
import { paragraphOn } from '@shared/engine/rules/offers';
import { standardRulebookOf } from '@shared/engine/shown/rulebook';
import RuleParagraph from '../../../table/rulebook/RuleParagraph.vue';
import SelectMenu from '../../../ui/SelectMenu.vue';
import { useDesigner } from '../designer';
import TablePicture from '../TablePicture.vue';
import RuleOdds from './RuleOdds.vue';

/** What comes of the part in hand: its odds or its table, and its paragraph of the rulebook. */
const { sound, reading, root, view } = useDesigner();
const game = computed(() => sound.value?.rules.game);
const inHand = computed(() => {
  if (!game.value || (view.page !== 'actions' && view.page !== 'tests')) return undefined;
  const names = keysAt(root.value, [view.page]);
  const index = Math.min(view.index, names.length - 1);
  return counterpartOf<ActionRule | TestRule>(names, index, game.value[view.page]);
});

/** On the pages of troops and markers, the odds are of the rule that was last in hand. */
const lastKey = ref('');
watch(inHand, (rule) => rule && 'rolls' in rule && (lastKey.value = rule.key), { immediate: true });
const procedures = computed(() => (game.value ? proceduresOf(game.value) : []));
/** An attack that the first troop type can make, if there is one. */
const usual = computed(() => {
  const [first] = game.value?.troops ?? [];
  const suits = (it: Rule): boolean =>
    it.kind === 'attack' && !!game.value && firstAbleTo(game.value, it) === first?.name;
  return procedures.value.find(suits) ?? procedures.value[0];
});
const rule = computed(() => {
  if (inHand.value) return 'rolls' in inHand.value ? inHand.value : undefined;
  if (view.page !== 'troops' && view.page !== 'markers') return undefined;
  return procedures.value.find(({ key }) => key === lastKey.value) ?? usual.value;
});
/** The author's own paragraphs would not follow his changes, and these do. */
const standard = computed(() => (sound.value ? standardRulebookOf(sound.value.rules.referee) : []));
const paragraph = computed(() => {
  const wanted = inHand.value
    ? paragraphOn(inHand.value)
    : PAGES.find(({ id }) => id === view.page)?.paragraph;
  return standard.value.find(({ id }) => id === wanted);
});
</script>

<template>
  <aside class="scrolls stack" aria-label="What comes of it" tabindex="0">
    <p v-if="!reading.game" class="caution">
      {{
        sound
          ? 'This is the game as it last stood without a fault.'
          : 'Once its faults are mended, the game’s odds and rulebook show here.'
      }}
    </p>
    <template v-if="sound">
      <section v-if="rule" class="stack gap-8" aria-label="Odds">
        <header class="row">
          <h2 class="grow">The odds</h2>
          <SelectMenu
            v-if="!inHand"
            class="compact"
            label="The odds of"
            :value="rule.key"
            :choices="procedures.map(({ key, name }) => ({ value: key, label: sentenceCase(name) }))"
            @change="lastKey = $event"
          />
        </header>
        <RuleOdds :sound :rule />
      </section>
      <TablePicture v-else :rules="sound.rules" label="A table of the game" />
      <section v-if="paragraph" class="stack gap-4 line-above" aria-label="In the rulebook">
        <p class="eyebrow">In the rulebook</p>
        <RuleParagraph :paragraph :book="sound.rules" compact unmarked />
      </section>
    </template>
  </aside>
</template>

<style scoped>
aside {
  grid-auto-rows: max-content;
  padding: 12px 14px;
  border-left: 1px solid var(--line);
  outline-offset: -2px;
  background: var(--surface);
}
h2 {
  font-size: 16px;
}
header select {
  max-width: 180px;
}
.line-above {
  padding-top: 10px;
}
</style>

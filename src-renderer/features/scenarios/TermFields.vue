<script setup lang="ts">
import { computed } from 'vue';
import { resolveOptions } from '@shared/core/options';
import type { Term } from '@shared/kit/victory';
import { wholeArmy } from '@shared/sandbox/draft';
import { withTerm } from '@shared/sandbox/edits';
import { withMember } from '@shared/sandbox/form';
import { heroesIn } from '@shared/sandbox/roster';
import { ownerOfHero, radiusOn, termInWords } from '@shared/sandbox/terms';
import { useCatalog } from '../../client/catalog';
import ChoiceField from '../../ui/ChoiceField.vue';
import { namedChoices } from '../../ui/choices';
import NumberField from '../../ui/NumberField.vue';
import TextField from '../../ui/TextField.vue';
import { EDGE_CHOICES } from './choices';
import { useScenarioEditor } from './editor';
import LengthField from './LengthField.vue';

const props = defineProps<{ term: Term; index: number }>();
const catalog = useCatalog();
const { editing, rules, armoury, setup, change } = useScenarioEditor();

const options = computed(() => resolveOptions(catalog.ruleSet(rules).options, editing.content.value.options));
const sides = computed(() => setup.value.armies.map(({ side }) => ({ value: side.id, label: side.name })));
const heroes = computed(() => {
  const { term } = props;
  if (term.kind !== 'kill' && term.kind !== 'protect') return null;
  const known = heroesIn(armoury, wholeArmy(ownerOfHero(setup.value, term)));
  const gone = term.hero !== undefined && !known.some(({ id }) => id === term.hero);
  return [...namedChoices(known), ...(gone ? [{ value: term.hero ?? '', label: 'One who has gone' }] : [])];
});

function set(key: string, value: unknown): void {
  // The other side has other heroes.
  const term = key === 'side' ? withMember(props.term, 'hero', undefined) : props.term;
  change(withTerm(setup.value, props.index, withMember(term, key, value)));
}
</script>

<template>
  <p class="prose">{{ termInWords(armoury, setup, options, term) }}</p>
  <div class="fields">
    <template v-if="term.kind === 'hold'">
      <TextField label="Name" :value="term.name" @change="set('name', $event)" />
      <LengthField
        label="Radius"
        :value="term.radius"
        :min="0.5"
        :max="60"
        :grid="setup.table.grid"
        @change="set('radius', setup.table.grid ? radiusOn(setup.table, $event) : $event)"
      />
    </template>
    <ChoiceField
      v-if="'side' in term"
      label="For"
      :value="term.side"
      :choices="sides"
      @change="set('side', $event)"
    />
    <ChoiceField
      v-if="heroes"
      label="Hero"
      :value="'hero' in term ? term.hero : undefined"
      :choices="heroes"
      blank="Any hero"
      @change="set('hero', $event)"
      @clear="set('hero', undefined)"
    />
    <template v-if="term.kind === 'leave'">
      <ChoiceField label="Edge" :value="term.edge" :choices="EDGE_CHOICES" @change="set('edge', $event)" />
      <NumberField
        label="Share"
        :value="Math.round(term.share * 100)"
        :min="1"
        :max="100"
        suffix="%"
        @change="set('share', $event / 100)"
      />
    </template>
    <NumberField
      v-if="'points' in term"
      label="Points"
      :value="term.points"
      :max="100"
      @change="set('points', $event)"
    />
  </div>
  <p v-if="term.kind === 'break'" class="soft small">
    The breaking point is among the rule options. Without this term, an army fights to the last.
  </p>
</template>

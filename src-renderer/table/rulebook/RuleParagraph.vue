<script setup lang="ts">
import { computed } from 'vue';
import type { Paragraph } from '@shared/kit/rulebook';
import { inForce, sectionOf, type Book } from '@shared/workshop/rulebook';
import ScenePicture from '../../ui/ScenePicture.vue';
import { useOptionsInForce } from './in-force';

/** `compact` leaves out the picture, and `brief` the tables too. Only a rule set's paragraphs need their `book`. */
const {
  paragraph,
  book = { rulebook: [] },
  ...props
} = defineProps<{
  paragraph: Paragraph;
  book?: Book;
  compact?: boolean;
  brief?: boolean;
  unmarked?: boolean;
}>();
const options = useOptionsInForce();
const section = computed(() => sectionOf(book, paragraph, options.value));
const figure = computed(() => !props.compact && paragraph.figure?.(inForce(book, options.value)));
</script>

<template>
  <div class="paragraph stack gap-4" :class="compact ? 'compact' : 'prose'">
    <h3>{{ paragraph.title }}</h3>
    <p v-for="runs in [section.text, section.gapFill].filter((it) => it.length > 0)" :key="runs[0]?.text">
      <span v-if="runs === section.gapFill && !unmarked" class="mark">Gap fill</span>
      <component :is="changed ? 'mark' : 'span'" v-for="({ text, changed }, index) in runs" :key="index">{{
        text
      }}</component>
    </p>
    <table v-for="table in brief ? [] : section.tables" :key="table.caption" :aria-label="table.caption">
      <thead v-if="table.head">
        <tr>
          <component :is="cell ? 'th' : 'td'" v-for="cell in table.head" :key="cell">{{ cell }}</component>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ cells: [name, ...cells], changed } in table.rows" :key="name" :class="{ changed }">
          <th scope="row">{{ name }} <span v-if="changed" class="mark house">House rule</span></th>
          <td v-for="(cell, index) in cells" :key="index" :class="{ soft: cell === 'None' }">
            {{ cell === 'None' ? '–' : cell }}
          </td>
        </tr>
      </tbody>
    </table>
    <p v-for="{ name, text } in section.houseRules" :key="name">
      <span class="mark house">House rule</span><strong>{{ name }}.</strong> {{ text }}
    </p>
    <figure v-if="figure">
      <ScenePicture :picture="figure.picture" :label="figure.caption" class="figure-picture" />
      <figcaption class="soft">{{ figure.caption }}</figcaption>
    </figure>
  </div>
</template>

<style scoped>
.paragraph {
  overflow-wrap: break-word;
}
.compact {
  font-size: 12.5px;
}
.compact h3 {
  font-size: 13px;
}
.mark {
  margin-right: 7px;
  padding: 0 5px;
  border: 1px solid color-mix(in srgb, currentcolor 45%, transparent);
  border-radius: 4px;
  font: 600 10px var(--font-text);
  letter-spacing: 0.05em;
  text-transform: uppercase;
  white-space: nowrap;
  vertical-align: 1px;
}
mark,
.house {
  background: var(--gold-wash);
  color: var(--gold);
}
mark {
  padding: 0 3px;
  border-radius: 3px;
  font-weight: 650;
}
table {
  margin: 4px 0;
  border-collapse: collapse;
  font: 13px/1.35 var(--font-text);
}
.compact table {
  font-size: 11px;
}
tbody tr {
  border-top: 1px solid var(--line);
}
:is(th, td) {
  padding: 4px 10px 4px 0;
  text-align: left;
  vertical-align: top;
}
.compact :is(th, td) {
  padding-right: 4px;
}
figure {
  max-width: 520px;
  margin-top: 6px;
}
.figure-picture {
  overflow: hidden;
  border-radius: var(--radius);
}
figcaption {
  margin-top: 4px;
  font: 12.5px/1.4 var(--font-text);
}
</style>

<script setup lang="ts">
import { Printer } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { rulebooks } from '@shared/report/rulebooks';
import { isFound, sectionsOf } from '@shared/workshop/rulebook';
import { useCatalog } from '../../client/catalog';
import { usePrinting } from '../../items/sharing';
import { provideOptionsInForce } from '../../table/rulebook/in-force';
import RulebookPages from '../../table/rulebook/RulebookPages.vue';
import ChoiceField from '../../ui/ChoiceField.vue';
import { namedChoices } from '../../ui/choices';
import { useHouseRules } from '../../ui/house-rules';
import PageFrame from '../../ui/PageFrame.vue';

const props = defineProps<{ rules?: string }>();
const catalog = useCatalog();
const [route, router] = [useRoute(), useRouter()];
// An older version of a user's game, or one that he has deleted, is listed only while it is open.
const asked = catalog.findRuleSet(props.rules ?? '');
const listed = rulebooks(catalog);
const books =
  asked && !listed.includes(asked)
    ? [...listed, { ...asked, name: `${asked.name} (another version)` }]
    : listed;
const book = computed(() => books.find(({ id }) => id === (asked?.id ?? props.rules)) ?? books[0]);
const { houses } = useHouseRules(() => book.value?.id);
const house = computed(() => houses.value.find(({ item }) => String(item.id) === route.query.house));
const search = ref('');
const elsewhere = computed(() =>
  books.filter((other) => sectionsOf(other).some((it) => isFound(it, search.value))),
);
provideOptionsInForce(() => house.value?.content.options ?? {});

function print(): void {
  const of = house.value ? { id: house.value.item.id } : { rules: book.value?.id ?? '' };
  usePrinting().offer({ of, pages: ['reference'] });
}
</script>

<template>
  <PageFrame v-if="book" fixed :width="1120">
    <header class="row">
      <div class="grow">
        <h1>{{ book.name }}</h1>
        <p class="soft small">
          Plain text is a rule as the game’s author wrote it. A gap fill is a rule that Sandtable adds where
          the author gave none.
        </p>
      </div>
      <ChoiceField
        v-if="houses.length > 0"
        label="With house rules"
        blank="None"
        :value="house?.item.id"
        :choices="houses.map(({ item }) => ({ value: item.id, label: item.name }))"
        @change="router.replace({ query: { house: $event } })"
        @clear="router.replace({ query: {} })"
      />
      <ChoiceField
        label="Rulebook"
        :value="book.id"
        :choices="namedChoices(books)"
        @change="router.replace(`/rules/${$event}`)"
      />
      <AppButton v-if="book.options" class="print" :icon="Printer" @click="print">Quick reference</AppButton>
    </header>
    <RulebookPages :key="book.id" v-model:search="search" class="card" :book>
      <template #elsewhere>
        <AppButton v-for="{ id, name } in elsewhere" :key="id" :to="`/rules/${id}`">
          Found in {{ name }}
        </AppButton>
      </template>
    </RulebookPages>
  </PageFrame>
</template>

<style scoped>
.print {
  align-self: end;
}
header .choice-field {
  width: 200px;
}
</style>

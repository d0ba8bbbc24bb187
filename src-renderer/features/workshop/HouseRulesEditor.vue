<script setup lang="ts">
import { BookOpen, FlaskConical, Play } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import type { Saved } from '@shared/api/sandbox';
import { fieldsOf } from '@shared/core/fields';
import type { OptionValues } from '@shared/core/options';
import { withId } from '@shared/core/refusal';
import { nameKey } from '@shared/core/words';
import { readPurse } from '@shared/season/purse';
import { DEFAULT_PURSE } from '@shared/season/season';
import { changesIn } from '@shared/workshop/changes';
import { checkedHouse, type House } from '@shared/workshop/house';
import { experimentOn } from '@shared/workshop/playtest/design';
import { chaptersOf } from '@shared/workshop/rulebook';
import { ask } from '../../client/ask';
import { useCatalog } from '../../client/catalog';
import { useEditing } from '../../items/editing';
import { pathOf } from '../../items/items';
import { useStartMatch } from '../../table/match/start-match';
import { useAttempt } from '../../ui/attempt';
import ChoiceField from '../../ui/ChoiceField.vue';
import { namedChoices } from '../../ui/choices';
import OptionList from '../../ui/OptionList.vue';
import PageFrame from '../../ui/PageFrame.vue';
import TextField from '../../ui/TextField.vue';
import { useScenarios } from './scenarios';
import WorkshopHeading from './WorkshopHeading.vue';

const props = defineProps<{ opened: Saved<House> }>();
const catalog = useCatalog();
const [router, begin] = [useRouter(), useStartMatch()];
const { attempt, problem } = useAttempt();
const editing = useEditing<House>(props.opened, {
  check: (content) => checkedHouse(catalog, content),
  open: (id) => ask('house.open', { id }),
  save: (input) => ask('house.save', input),
});
const { content, item } = editing;
const rules = catalog.ruleSet(props.opened.content.rules);

const options = computed<OptionValues>({
  get: () => content.value.options,
  set: (changed) => editing.change(checkedHouse(catalog, { ...content.value, options: changed })),
});
const changes = computed(() => changesIn(rules, options.value));

const search = ref('');
const chapters = computed(() =>
  chaptersOf(rules)
    .map(({ title, names }) => ({
      title,
      names: names.filter((name) => {
        const option = fieldsOf(rules.options).find(({ key }) => key === name);
        const rows = option?.kind === 'records' ? JSON.stringify(options.value[name] ?? option.default) : '';
        return nameKey(`${title} ${option?.label} ${option?.description} ${rows}`).includes(
          nameKey(search.value),
        );
      }),
    }))
    .filter(({ names }) => names.length > 0),
);

const scenarios = useScenarios(() => rules.id);
const chosen = ref(scenarios.value[0]?.id ?? '');
const scenario = computed(() => withId(scenarios.value, chosen.value));

function setPurse(text: string): void {
  editing.change({ rules: rules.id, options: options.value, ...(text && { purse: readPurse(text) }) });
}

async function compare(): Promise<void> {
  const experiment = experimentOn(catalog, scenario.value, options.value);
  const question = `A is the game as it comes, and B is ${item.value.name}.`;
  const created = await ask('experiment.create', {
    name: `${item.value.name.slice(0, 100)} on trial`,
    content: { ...experiment, question },
  });
  await router.push({ path: pathOf(created.item), query: { run: 1 } });
}

async function play(): Promise<void> {
  const { name, setup, options: own } = scenario.value;
  await begin({ scenario: { rules: rules.id, name, setup }, options: { ...own, ...options.value } });
}
</script>

<template>
  <PageFrame fixed>
    <WorkshopHeading :editing label="Name of the house rules" :game="rules.name" />
    <div class="panes">
      <div class="card stack scrolls">
        <input
          v-model="search"
          type="search"
          placeholder="Find a rule to change"
          aria-label="Find a rule to change"
        />
        <section v-for="{ title, names } in chapters" :key="title">
          <h3>{{ title }}</h3>
          <OptionList v-model="options" :table="rules.options" :names />
        </section>
        <section v-if="!rules.tabletop && 'seasons purse prizes'.includes(nameKey(search))">
          <h3>Seasons</h3>
          <TextField
            label="Purse, from first place down"
            :value="content.purse?.join(', ')"
            :placeholder="DEFAULT_PURSE.join(', ')"
            @change="attempt(() => setPurse($event))"
          />
        </section>
        <p v-else-if="chapters.length === 0" class="soft">
          No option has those words. Anything else can be written as a rule in plain words.
        </p>
      </div>
      <aside>
        <section class="card stack scrolls changes" aria-label="What these rules change">
          <h2>What they change</h2>
          <p v-if="changes.length === 0 && !content.purse" class="soft">
            Nothing yet. Change a number or a table on the left, or add a rule. Every change is saved.
          </p>
          <p v-for="{ option, name, text } in changes" :key="option + name">
            <strong>{{ name }}.</strong> {{ text }}
          </p>
          <p v-if="content.purse"><strong>Purse.</strong> {{ content.purse.join(', ') }}.</p>
        </section>
        <section class="card stack">
          <ChoiceField v-model:value="chosen" label="Try them in" :choices="namedChoices(scenarios)" />
          <AppButton primary :icon="FlaskConical" :disabled="changes.length === 0" @click="attempt(compare)">
            Compare with the original
          </AppButton>
          <div class="row">
            <AppButton class="grow" :icon="Play" @click="attempt(play)">Play a {{ rules.noun }}</AppButton>
            <AppButton :to="`/rules/${rules.id}?house=${item.id}`" class="grow" :icon="BookOpen">
              Read the rules
            </AppButton>
          </div>
          <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
        </section>
      </aside>
    </div>
  </PageFrame>
</template>

<style scoped>
.panes {
  --aside: 380px;
}
aside {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 12px;
}
.changes {
  gap: 7px;
  overflow-wrap: anywhere;
}
h3 {
  margin: 4px 0;
  color: var(--accent-ink);
}
</style>

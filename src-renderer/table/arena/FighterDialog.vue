<script setup lang="ts">
import { Save, X } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { fieldsOf } from '@shared/core/fields';
import { resolveOptions, type OptionValues } from '@shared/core/options';
import { Refused } from '@shared/core/refusal';
import { checked, nameSchema } from '@shared/core/schemas';
import { requireOwnName, type NamedFighter, type Profile } from '@shared/kit/arena/fighters';
import { checkedProfile } from '@shared/kit/rule-sets/arena-games';
import type { ArenaGame } from '@shared/kit/rule-sets/catalog';
import { ask } from '../../client/ask';
import { useNotices } from '../../client/notices';
import { offerUndo } from '../../items/deleting';
import { useAttempt } from '../../ui/attempt';
import ModalDialog from '../../ui/ModalDialog.vue';
import SchemaFields from '../../ui/SchemaFields.vue';
import FighterPortrait from './FighterPortrait.vue';
import { describeFighter, useOwnFighters } from './own-fighters';

/** The fighter editor. Its fields are those of the rule set's form. */
const props = defineProps<{
  game: ArenaGame;
  fighter: NamedFighter;
  colour: string;
  options: OptionValues;
  /** The names of those that he is entered with. */
  others: readonly string[];
  keep: (fighter: NamedFighter) => unknown;
}>();

const own = useOwnFighters(() => props.game.id);
const notices = useNotices();
const { attempt, problem } = useAttempt();
const name = ref(props.fighter.name);
const profile = ref({ ...props.fighter.profile });
const typed = { name, profile };
/** Why he was not kept, if his name is taken among the user’s own. */
const namesake = ref<string | null>(null);
watch(name, () => (namesake.value = null));

const form = computed(() => props.game.arena.form(resolveOptions(props.game.options, props.options)));
const likeness = computed(() => describeFighter(props.game, profile.value, props.options));
const shelves = computed(() => [
  { title: 'Your own', fighters: own.value },
  { title: 'Ready-made', fighters: props.game.arena.stock },
]);

function set(holder: object, field: string): void {
  const changed = holder as Profile;
  profile.value = props.game.arena.refit?.(changed, field) ?? changed;
}

function adopt(fighter: NamedFighter): void {
  name.value = fighter.name;
  profile.value = { ...fighter.profile };
}

function finished(): NamedFighter {
  const named = { name: checked(nameSchema, name.value, 'The fighter'), profile: profile.value };
  return { ...named, profile: checkedProfile(props.game, named, props.options) };
}

function use(): unknown {
  const fighter = finished();
  requireOwnName([...props.others, fighter.name]);
  return props.keep(fighter);
}

async function save(replace: boolean): Promise<void> {
  const { game, options } = props;
  try {
    own.value = await ask('fighter.save', { rules: game.id, options, replace, ...finished() });
    namesake.value = null;
    if (replace) notices.say(`The earlier ${name.value} is in the library’s bin.`);
  } catch (error) {
    if (!(error instanceof Refused) || error.refusal.code !== 'name-taken') throw error;
    namesake.value = error.message;
  }
}

async function forget(fighter: string): Promise<void> {
  own.value = await ask('fighter.delete', { rules: props.game.id, name: fighter });
  await offerUndo(fighter);
}
</script>

<template>
  <ModalDialog :typed title="The fighter" :width="760" :submit="use" verb="Use him">
    <div class="editor">
      <div class="stack">
        <div class="row gap-16">
          <FighterPortrait :look="likeness.look" :colour :size="132" />
          <div class="stack grow">
            <label class="field"><span>Name</span><input v-model="name" /></label>
            <p class="soft" role="status">{{ likeness.text }}.</p>
          </div>
        </div>
        <SchemaFields :fields="fieldsOf(form)" :holder="profile" roomy @change="set" />
        <p v-if="namesake" class="caution" role="alert">
          {{ namesake }} Give this one a new name, or
          <button type="button" class="link" @click="attempt(() => save(true))">replace the other</button>.
        </p>
        <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      </div>
      <div class="shelves">
        <section
          v-for="{ title, fighters } in shelves.filter((shelf) => shelf.fighters.length > 0)"
          :key="title"
          :aria-label="title"
        >
          <span class="eyebrow">{{ title }}</span>
          <div v-for="one in fighters" :key="one.name" class="row entry hoverable">
            <button
              type="button"
              class="row grow"
              :title="describeFighter(game, one.profile, options).text"
              @click="adopt(one)"
            >
              <FighterPortrait :look="describeFighter(game, one.profile, options).look" :colour :size="30" />
              <span class="clip">{{ one.name }}</span>
            </button>
            <IconButton
              v-if="fighters === own"
              :icon="X"
              :label="`Delete ${one.name}`"
              @click="forget(one.name)"
            />
          </div>
        </section>
      </div>
    </div>
    <template #actions>
      <AppButton :icon="Save" @click="attempt(() => save(false))">Keep among your own</AppButton>
      <span class="grow" />
    </template>
  </ModalDialog>
</template>

<style scoped>
.editor {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 200px;
  gap: 18px;
}
.shelves {
  height: 390px;
  padding-left: 12px;
  border-left: 1px solid var(--line);
  overflow-y: auto;
}
.entry {
  padding: 2px 4px;
}
</style>

<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { storeToRefs } from 'pinia';
import { useRouter } from 'vue-router';
import { asList } from '@shared/sandbox/roster';
import { ask } from '../../client/ask';
import { useCatalog } from '../../client/catalog';
import { pathOf } from '../../items/items';
import PageFrame from '../../ui/PageFrame.vue';
import ArmyCard from './ArmyCard.vue';
import { useFavouriteRules } from './favourite-rules';
import { useOwnArmies } from './own-armies';
import RulesChoice from './RulesChoice.vue';

const catalog = useCatalog();
const router = useRouter();
const { rules } = storeToRefs(useFavouriteRules());
const own = useOwnArmies();

async function raise(list?: string): Promise<void> {
  await router.push(pathOf((await ask('army.create', { rules: rules.value, list })).item));
}
</script>

<template>
  <PageFrame>
    <header>
      <h1>Armies</h1>
      <p class="soft">Take a ready-made army and make it your own, or start from nothing.</p>
    </header>
    <template v-if="own">
      <section v-if="own.length > 0" class="stack" aria-label="Your armies">
        <div class="row">
          <h2 class="grow">Your armies</h2>
          <RouterLink to="/library?shelf=Army" class="link">Duplicate, archive or delete</RouterLink>
        </div>
        <div class="tiles">
          <ArmyCard
            v-for="{ item, content } in own"
            :key="item.id"
            :rules="content.rules"
            :game="catalog.ruleSet(content.rules).name"
            :list="asList(item.name, content)"
            @click="router.push(pathOf(item))"
          />
        </div>
      </section>
      <section class="stack" aria-label="A new army">
        <div class="row gap-12">
          <h2>A new army for</h2>
          <RulesChoice v-model="rules" />
          <span class="grow" />
          <RouterLink to="/new/roster" class="link">Import from BattleScribe or New Recruit</RouterLink>
        </div>
        <div class="tiles">
          <button type="button" class="tile blank" data-once @click="raise()">
            <Plus :size="24" />From scratch
          </button>
          <ArmyCard
            v-for="list in catalog.armoury(rules).lists"
            :key="list.side.id"
            :rules
            :list
            @click="raise(list.side.id)"
          />
        </div>
      </section>
    </template>
  </PageFrame>
</template>

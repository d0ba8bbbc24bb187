<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { useRouter } from 'vue-router';
import { armouryOf, SANDBOX_RULES } from '@shared/sandbox/armouries';
import { asList } from '@shared/sandbox/roster';
import { ask } from '../../app/ask';
import PageFrame from '../../ui/PageFrame.vue';
import { pathOf } from '../library/items';
import ArmyCard from './ArmyCard.vue';
import { useOwnArmies } from './own-armies';

const router = useRouter();
const own = useOwnArmies();

async function raise(rules: string, list?: string): Promise<void> {
  await router.push(pathOf((await ask('army.create', { rules, list })).item));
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
            :list="asList(item.name, content)"
            @click="router.push(pathOf(item))"
          />
        </div>
      </section>
      <section v-for="{ id, name } in SANDBOX_RULES" :key="id" class="stack" :aria-label="name">
        <h2>A new army for {{ name }}</h2>
        <div class="tiles">
          <button type="button" class="tile blank" data-once @click="raise(id)">
            <Plus :size="24" />From scratch
          </button>
          <ArmyCard
            v-for="list in armouryOf(id).lists"
            :key="list.side.id"
            :rules="id"
            :list
            @click="raise(id, list.side.id)"
          />
        </div>
      </section>
    </template>
  </PageFrame>
</template>

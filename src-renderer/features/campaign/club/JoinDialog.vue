<script setup lang="ts">
import { reactive, ref, useTemplateRef } from 'vue';
import type { ArmyList } from '@shared/kit/armoury';
import { TEAM_COLOURS } from '@shared/kit/liveries';
import LiveryPicker from '../../../ui/LiveryPicker.vue';
import ModalDialog from '../../../ui/ModalDialog.vue';
import TroopsField from '../armies/TroopsField.vue';
import { useCampaign } from '../campaign-store';

const store = useCampaign();
const { sides } = store.campaign;
const { colour = '#1f7a6d', emblem = 'star' } =
  TEAM_COLOURS.find((spare) => !sides.some((it) => it.colour === spare.colour)) ?? {};
const troops = useTemplateRef('troops');
const side = reactive({ name: '', colour, emblem: String(emblem) });
const player = ref('');
const typed = { side, player };

function adopt({ side: { name, colour, emblem } }: ArmyList): void {
  Object.assign(side, { name, colour, emblem });
}

function send(): Promise<void> {
  const livery = { ...side, name: side.name.trim() || player.value };
  return store.umpire({
    rulings: [{ type: 'join', side: livery, player: player.value, units: troops.value?.units() ?? [] }],
  });
}
</script>

<template>
  <ModalDialog :typed title="A player joins" :width="560" :submit="send" verb="Add the player">
    <div class="row align-bottom">
      <label class="field grow"><span>Player</span><input v-model="player" maxlength="120" /></label>
      <label class="field grow"
        ><span>Side</span><input v-model="side.name" maxlength="120" :placeholder="player"
      /></label>
      <LiveryPicker :side @change="Object.assign(side, $event)" />
    </div>
    <TroopsField ref="troops" chosen="all" @army="adopt" />
  </ModalDialog>
</template>

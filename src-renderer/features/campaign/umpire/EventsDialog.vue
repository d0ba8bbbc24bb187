<script setup lang="ts">
import { shallowRef } from 'vue';
import { eventsOf } from '@shared/campaign/events/draw';
import { periodOf } from '@shared/campaign/template/periods';
import ModalDialog from '../../../ui/ModalDialog.vue';
import { useCampaign } from '../campaign-store';
import EventTable from '../choices/EventTable.vue';
const store = useCampaign();
const events = shallowRef([...eventsOf(store.campaign)]);
const typed = { events };
const send = (): Promise<void> => store.umpire({ rulings: [{ type: 'events', events: events.value }] });
</script>

<template>
  <ModalDialog :typed title="The table of events" :width="640" :submit="send" verb="Use these events">
    <EventTable
      :events
      :standard="periodOf(store.campaignSupport).events"
      :sides="store.campaign.sides"
      @change="events = $event"
    />
  </ModalDialog>
</template>

import type { App } from 'vue';
import AppButton from '../ui/AppButton.vue';
import IconButton from '../ui/IconButton.vue';

declare module 'vue' {
  interface GlobalComponents {
    AppButton: typeof AppButton;
    IconButton: typeof IconButton;
  }
}

/** Nearly every screen has buttons, so like `RouterLink` they need no import. */
export function globalComponents(app: App): void {
  app.component('AppButton', AppButton).component('IconButton', IconButton);
}

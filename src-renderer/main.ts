import '@fontsource-variable/cinzel/index.css';
import '@fontsource-variable/inter/index.css';
import '@fontsource-variable/source-serif-4/index.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import { useNotices } from './client/notices';
import { showWhileOpening } from './app/opening';
import { globalComponents } from './app/global-components';
import { preloadScreens, router } from './app/router';
import SandtableApp from './app/SandtableApp.vue';
import { useSettings } from './client/settings';
import { handleSignal } from './app/signals';
import { dropStrayPresses } from './app/stray-presses';

/** Until then the first screen and the main process have better use for the processor. */
const PRELOAD_AFTER_MS = 1000;

const app = createApp(SandtableApp).use(createPinia()).use(router).use(globalComponents);
// Whatever a screen does not deal with itself is shown to the user, so no failure is silent.
app.config.errorHandler = (error) => useNotices().report(error);
window.addEventListener('unhandledrejection', ({ reason }) => useNotices().report(reason));
dropStrayPresses();

const mounted = Promise.allSettled([useSettings().load(), router.isReady()]).then(
  () => void app.mount('#app'),
);
window.sandtable.onSignal((signal) => {
  if (signal.type === 'working') showWhileOpening(signal.isOver ? null : signal.text);
  void mounted.then(() => handleSignal(signal));
});
void mounted.then(() => setTimeout(preloadScreens, PRELOAD_AFTER_MS));

import { release } from './browser/release.svelte.ts';
import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/space-grotesk/wght.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { route } from './browser/route.svelte.ts';
import { isInstalling } from './features/alerts/home-screen.ts';
import { arriveEarly } from './features/entry/arrival.ts';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/systems.css';
import { preferredLocale, useLocale } from './text/locale.svelte.ts';

// After an upgrade, the parts that this page has yet to load are gone from the server.
addEventListener('vite:preloadError', () => void release.check());

// `public/old-browser.js` has by now shown the notice to a browser that could not run the page.
const notice = document.getElementById('old-browser');
if (notice?.hidden) {
  notice.remove();
  if (route.table && !isInstalling()) arriveEarly(route.table);
  void useLocale(preferredLocale()).then(() => mount(App, { target: document.body }));
}

import { release } from './browser/release.svelte.ts';
import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/space-grotesk/wght.css';
import { mount } from 'svelte';
import App from './App.svelte';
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
  void useLocale(preferredLocale()).then(() => mount(App, { target: document.body }));
}

import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/space-grotesk/wght.css';
import { mount } from 'svelte';
import App from './App.svelte';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { preferredLocale, useLocale } from './text/locale.svelte.ts';

void useLocale(preferredLocale()).then(() => mount(App, { target: document.body }));

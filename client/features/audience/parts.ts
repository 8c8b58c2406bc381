export { default as AudienceChat } from './AudienceChat.svelte';
export { default as AudiencePanel } from './AudiencePanel.svelte';
export { default as CheerBar } from './CheerBar.svelte';
export { default as CrowdLine } from './CrowdLine.svelte';
export { default as Murmur } from './Murmur.svelte';

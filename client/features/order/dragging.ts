export { dragHandle, dragHandleZone } from 'svelte-dnd-action';

<script lang="ts">
  import DefaultsPanel from './DefaultsPanel.svelte';
</script>

<DefaultsPanel />

<script lang="ts">
  import Pending from './Pending.svelte';
</script>

<Pending place="dialog" />

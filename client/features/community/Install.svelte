<script lang="ts">
  import { t } from '#client/text/locale.svelte.ts';
  import InstallPage from '../alerts/InstallPage.svelte';
</script>

<InstallPage word={(key) => t(`community.${key}`)} />

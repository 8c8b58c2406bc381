<!-- Picks from a list that pages and searches. What is picked stays in sight, even once it has left the list. -->
<script lang="ts" generics="T extends { id: string; name: string }">
  import { t } from '#client/text/locale.svelte.ts';
  import Pill from '#client/ui/Pill.svelte';
  import { useCommunity } from './community.svelte.ts';
  import Paged from './Paged.svelte';

  interface Props {
    list: 'members' | 'characters';
    picked: T[];
    most: number;
    hintOf?(item: T): string;
  }

  let { list, picked = $bindable(), most, hintOf }: Props = $props();
  const community = useCommunity();
  const has = ({ id }: T): boolean => picked.some((each) => each.id === id);

  function toggle(item: T): void {
    picked = has(item) ? picked.filter(({ id }) => id !== item.id) : [...picked, item];
  }
</script>

<Paged
  path="/lists/{list}"
  search={t(list === 'members' ? 'community.member.search' : 'community.character.search')}
  shows={({ id }: T) => id !== community.you?.id}
  empty={t(list === 'members' ? 'community.next.invite' : 'community.character.empty')}
  kept={picked}
  class="row"
>
  {#snippet item(each: T)}
    <li>
      <Pill
        choice={{
          value: each.id,
          label: each.name,
          hint: hintOf?.(each),
          disabled: picked.length >= most && !has(each),
        }}
        type="checkbox"
        checked={has(each)}
        onchange={() => toggle(each)}
      />
    </li>
  {/snippet}
</Paged>

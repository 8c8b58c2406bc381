<!-- One of the things to start from the home page. The whole card is its button. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Task } from '#client/ui/task.svelte.ts';

  interface Props {
    title: string;
    hint: string;
    /** The rule set whose scenery it borrows. */
    scenery?: string;
    /** The card is dimmed until this has opened what it offers. */
    onclick(): Promise<void>;
    children: Snippet;
  }

  let { title, hint, scenery, onclick, children }: Props = $props();
  const id = $props.id();
  const opening = new Task();
</script>

<li class="panel" aria-busy={opening.isRunning}>
  <div class="art" data-system={scenery} aria-hidden="true"><span>{@render children()}</span></div>
  <div class="words grow">
    <button type="button" aria-describedby={id} onclick={() => opening.run(onclick)}>{title}</button>
    <p {id} class="hint">{hint}</p>
  </div>
</li>

<style>
  li {
    position: relative;
    display: flex;
  }
  li:hover {
    border-color: var(--edge);
  }
  li[aria-busy='true'] {
    opacity: 0.6;
    cursor: progress;
  }
  .art {
    display: grid;
    flex: 0 0 76px;
    place-items: center;
    border-radius: 13px 0 0 13px;
    background: var(--backdrop);
  }
  .art:not([data-system]) {
    background: linear-gradient(120deg, rgb(255 61 174 / 0.3), rgb(45 226 255 / 0.25));
  }
  span {
    display: flex;
    padding: 10px;
    border: 2px solid;
    border-radius: 50%;
    background: var(--panel);
    color: var(--side-a);
  }
  .words {
    padding: 12px 14px;
  }
  button {
    margin-bottom: 2px;
    font: 700 1.0625rem/1.25 var(--font-display);
  }
  button::after {
    content: '';
    position: absolute;
    inset: -1px;
    border-radius: 14px;
  }
  button:focus-visible {
    outline: 0;
  }
  button:focus-visible::after {
    outline: 2px solid var(--text);
    outline-offset: 2px;
  }
  @media (min-width: 800px) {
    li {
      flex-direction: column;
    }
    .art {
      flex-basis: 150px;
      border-radius: 13px 13px 0 0;
    }
    span {
      padding: 18px;
    }
    .words {
      flex-basis: auto;
      padding: 16px 18px 18px;
    }
    button {
      font-size: 1.1875rem;
    }
    .hint {
      font-size: 0.875rem;
    }
  }
</style>

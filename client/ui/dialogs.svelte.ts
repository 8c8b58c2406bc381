import { type Component, createContext } from 'svelte';
import type { Label } from '#shared/encounter/model.ts';
import { route } from '#client/browser/route.svelte.ts';
import { withSharedTexts } from '#client/text/locale.svelte.ts';
import { loadFailedText, toast } from './toasts.svelte.ts';

export interface Closable {
  onclose(): void;
}

class Dialogs {
  /** Each is mounted by `DialogHost`, already bound to its props. */
  open = $state.raw<Component[]>([]);
  /** The latest, until it shows. It may first load more, and meanwhile gives way to any other that is asked for. */
  unseen?: Component;
}

export const dialogs = new Dialogs();

/**
 * Loads a dialog on demand and shows it over the page. The component gets `onclose` besides its own props. It waits
 * for its `list` too, which would otherwise appear under a finger that was aimed at something else.
 */
export async function openDialog<Props extends Closable>(
  load: () => Promise<{ default: Component<Props> }>,
  props: NoInfer<Omit<Props, 'onclose'>>,
  list?: Promise<unknown>,
): Promise<void> {
  const before = dialogs.open;
  const { visit } = route;
  const loaded = await Promise.all([withSharedTexts(load()), list]).then(
    ([dialog]) => dialog,
    () => toast(loadFailedText(), true),
  );
  // On a slow link, a second tap asks for a dialog before the first has come, or Back leaves the page.
  if (!loaded || route.visit !== visit || dialogs.open.some((other) => !before.includes(other))) return;
  const onclose = (): void => void (dialogs.open = dialogs.open.filter((other) => other !== bound));
  // `Omit` hides from the compiler that putting `onclose` back gives `Props` again.
  const bound: Component = (internals) => loaded.default(internals, { ...props, onclose } as Props);
  dialogs.open = [...dialogs.open.filter((other) => other !== dialogs.unseen), bound];
  dialogs.unseen = bound;
}

/** For what undo cannot take back, or what would cost someone more than it seems. */
export const confirmThen = (action: string, warning: string, onconfirm: () => void): Promise<void> =>
  openDialog(() => import('./ConfirmDialog.svelte'), { action, warning, onconfirm });

/** Opens the rule behind a term. A table's page provides it, and any other page may. */
export const [useExplain, provideExplain, hasExplain] = createContext<(term: Label) => unknown>();

/** What every dialog shows above its buttons. A table's page provides the commands that are on their way. */
export const [useDialogNote, provideDialogNote, hasDialogNote] = createContext<Component>();

import type {
  BoutView,
  CharacterPage,
  CharacterView,
  MemberView,
  TableCard,
  TournamentView,
} from '#shared/community/views.ts';
import type { Label } from '#shared/encounter/model.ts';
import type { Markup } from '#shared/text/export/markups.ts';
import { t, withTexts } from '#client/text/locale.svelte.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';
import { withAlertTexts } from '../alerts/load.ts';
import type { AlertPlace } from '../alerts/place.ts';
import { exportTexts } from '../export/open.ts';
import type { Community } from './community.svelte.ts';

export const openMenu = (): Promise<void> => openDialog(() => import('./MenuDialog.svelte'), {});
export const openLinks = (): Promise<void> => openDialog(() => import('./LinksDialog.svelte'), {});
export const openNewTable = (): Promise<void> => openDialog(() => import('./NewTableDialog.svelte'), {});
export const openNewTournament = (): Promise<void> => openDialog(() => import('./NewTournamentDialog.svelte'), {});
export const openSeats = (table: () => TableCard): Promise<void> =>
  openDialog(() => import('./SeatsDialog.svelte'), { table });
export const openMember = (member: MemberView): Promise<void> =>
  openDialog(() => import('./MemberDialog.svelte'), { member });

/** Starts a character or, given one, a new version of them from a pasted sheet. */
export const openNewCharacter = (replaced?: CharacterPage): Promise<void> =>
  openDialog(() => import('./NewCharacterDialog.svelte'), { replaced });
export const openEditor = (id: string): Promise<void> =>
  openDialog(() => import('./EditCharacterDialog.svelte'), { id });

export const openTerm = (term: Label): Promise<void> => openDialog(() => import('./HouseTermDialog.svelte'), { term });

export const openChallenge = (opponent?: CharacterView): Promise<void> =>
  openDialog(() => import('./ChallengeDialog.svelte'), { opponent });

export const openBout = (tournament: TournamentView, bout: BoutView): Promise<void> =>
  openDialog(() => import('./BoutDialog.svelte'), { tournament, bout });

export const openPost = (write: (markup: Markup) => string, note?: string): Promise<void> =>
  openDialog(() => withTexts(exportTexts, import('./PostDialog.svelte')), { write, note });

export const openPersonalLink = (title: string, hint: string, key: string): Promise<void> =>
  openDialog(() => import('./PersonalLinkDialog.svelte'), { title, hint, key });

export const openOwnLink = ({ isFounder, key }: Community): Promise<void> =>
  openPersonalLink(t('community.link.own'), t(`community.link.own.${isFounder ? 'founder' : 'member'}`), key);

export function openCommunityAlerts(community: Community): Promise<void> {
  const place: AlertPlace = {
    path: community.path,
    key: community.key,
    runsChannel: community.isFounder,
    get online() {
      return community.isListening;
    },
    get version() {
      return community.version;
    },
    word: (key) => t(`community.${key}`),
  };
  return openDialog(() => withAlertTexts(import('../alerts/AlertsDialog.svelte')), { place });
}

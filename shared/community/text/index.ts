import en from './en.ts';
import ptBR from './pt-BR.ts';

/** Both at once, for the server. A page loads one. */
export const communityTexts = { 'pt-BR': ptBR, en };

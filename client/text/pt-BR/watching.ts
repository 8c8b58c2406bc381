export default {
  'top.watching': '{watching, number} assistindo',
  'closing.title': 'Resumo da luta',
  'replay.open': 'Rever lutas',
  'overlay.title': 'Overlay para o OBS',
  'overlay.hint':
    'Cole numa fonte “Navegador” de 1280 × 720 ou maior. O fundo é transparente, e só aparece o que um espectador vê.',
};

export default {
  'show.live': 'Ao vivo',
  'show.round': 'Rodada',
  'show.initiative': 'Iniciativa {total}',
  'show.standing': '{standing} de {all} de pé',
  'overlay.needsSpectator':
    'A sobreposição só abre com o link de espectador, para que nenhum segredo vá parar na transmissão. O mestre encontra o link em “Convidar”.',

  'closing.rounds': 'Fim da luta · {rounds, plural, =0 {antes da primeira rodada} one {# rodada} other {# rodadas}}',
  'closing.winner': 'Vitória: {winner}',
  'closing.noWinner': 'Sem vencedor',
  'closing.dealt': 'Dano causado',
  'closing.taken': 'Dano sofrido',
  'closing.criticals': 'Críticos',
  'closing.luck': 'Sorte',
  'closing.luck.sums': '{rolled, number} × {expected, number}',
  'closing.luck.hint': 'Sorte: a soma dos dados rolados contra a média esperada.',
  'closing.undos': '{count, plural, =0 {Nada desfeito} one {# jogada desfeita} other {# jogadas desfeitas}}',
  'closing.overrules':
    '{count, plural, =0 {Nenhuma intervenção do mestre} one {# intervenção do mestre} other {# intervenções do mestre}}',
  'closing.loading': 'Somando os números da luta…',
};

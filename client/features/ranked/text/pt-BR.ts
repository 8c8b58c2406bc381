export default {
  'ranked.open':
    '{gm, select, true {Confirmado por você, o resultado é definitivo} other {O resultado conta quando os dois confirmarem, ou um árbitro}}. Sem resposta, vale a partir de {when}.',
  'ranked.confirmed': 'Você confirmou. Falta o outro lado ou um árbitro; sem resposta, vale a partir de {when}.',
  'ranked.contested': 'Resultado contestado. Se nenhum árbitro o mudar, vale a partir de {when}.',
  'ranked.final': 'O resultado é definitivo.',
  'ranked.confirm': 'Confirmar o resultado',
  'ranked.contest': 'Contestar',
  'ranked.contest.hint': 'Os árbitros são avisados, e têm uma semana para desfazer, retomar a luta ou confirmar.',
  'ranked.reason': 'O que houve de errado?',
  'ranked.contest.send': 'Chamar um árbitro',
};

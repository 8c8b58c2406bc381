export default {
  'ranked.open':
    '{gm, select, true {Se você confirmar, o resultado fica definitivo} other {O resultado conta quando os dois confirmarem, ou um árbitro}}. Sem resposta, vale a partir de {when}.',
  'ranked.confirmed': 'Você confirmou. Falta o outro lado ou um árbitro; sem resposta, vale a partir de {when}.',
  'ranked.contested': 'Resultado contestado. Se nenhum árbitro o mudar, vale a partir de {when}.',
  'ranked.final': 'O resultado é definitivo.',
  'ranked.watched.open': 'O resultado aguarda confirmação.',
  'ranked.watched.contested': 'O resultado foi contestado, e espera um árbitro.',
  'ranked.confirm': 'Confirmar o resultado',
  'ranked.contest': 'Contestar',
  'ranked.contest.hint': 'Os árbitros são avisados, e têm uma semana para desfazer, retomar a luta ou confirmar.',
  'command.confirmResult': 'confirmar o resultado',
  'command.contestResult': 'contestar o resultado',
  'ranked.reason': 'O que houve de errado?',
  'ranked.contest.send': 'Chamar um árbitro',
};

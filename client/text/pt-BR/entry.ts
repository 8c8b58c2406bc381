export default {
  'entry.opening': 'Abrindo a mesa…',
  'entry.lost': 'Sem resposta do servidor',
  'entry.shut': 'Não dá para abrir esta mesa',
  'entry.retrying': 'Tentando de novo sozinho…',
  'join.invited': 'Convite',
  'join.name': 'Seu nome',
  'join.enter': 'Entrar na mesa',
  'join.hint': 'Sem cadastro. Este navegador guarda o seu lugar.',
  'join.blank': 'Escreva um nome que dê para ler.',

  'invite.open': 'Convidar',
  'link.own': 'Abrir meu lugar em outro aparelho',
  'link.own.player': 'Este link é só seu: quem o abrir joga no seu lugar.',
  'link.own.gm':
    'Este link dá os poderes de mestre. Guarde-o num lugar só seu: se este navegador for limpo, é a única forma de voltar.',
  'link.keep': 'Guarde o seu link de mestre: sem conta, ele é a sua chave.',
  'link.keep.player': 'Guarde o seu link: o navegador pode esquecer o seu lugar.',
  'link.keep.short': 'Guardar',
  'link.keep.action': 'Guardar o meu link de mestre',
};

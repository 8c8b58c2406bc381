export default {
  'home.paste': 'Cole o link de uma mesa ou comunidade',
  'home.paste.open': 'Abrir',
  'home.paste.wrong': 'Este não é o link de uma mesa de {host}, nem de uma comunidade de lá.',
  'home.communities': 'Suas comunidades',
  'home.communities.forget':
    'A comunidade continua existindo, mas este navegador perde o acesso. Para voltar, você vai precisar do seu link pessoal.',
  'home.communities.waiting': 'Espera por você',
  'home.forum': 'Comunidade',
  'home.forum.hint':
    'Para um fórum inteiro: personagens fixos, desafios, classificação e torneios, com as regras da sua casa.',
  'home.found': 'Fundar uma comunidade',
};

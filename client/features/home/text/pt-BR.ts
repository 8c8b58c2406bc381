export default {
  'home.title': 'A luta do seu RPG, ao vivo e sem conta de cabeça.',
  'home.pitch':
    'O Rodada rola os dados, aplica as regras e mostra de quem é a vez, no celular de cada um. Sem instalar nada e sem cadastro: é só mandar o link.',
  'home.offers': 'Começar algo novo',
  'home.practise': 'Treinar contra o computador',
  'home.practise.hint': 'Escolha um personagem e lute agora, sem esperar ninguém.',
  'home.create': 'Criar mesa',
  'home.create.hint': 'Mestre para os seus amigos, do zero ou com uma luta pronta.',
  'home.found': 'Fundar uma comunidade',
  'home.found.hint': 'Para um fórum inteiro: personagens fixos, desafios e torneios.',

  'home.yours': '{kind, select, table {Suas mesas} community {Suas comunidades} other {Suas mesas e comunidades}}',
  'home.showAll': 'Mostrar todas as {count}',
  'home.community': 'Comunidade',
  'home.waiting': 'Espera por você',
  'home.lost': 'sem acesso',
  'home.forget': 'Esquecer {name}',
  'home.forget.table':
    'A mesa continua existindo, mas este navegador perde o acesso. Para voltar, você vai precisar do seu link.',
  'home.forget.community':
    'A comunidade continua existindo, mas este navegador perde o acesso. Para voltar, você vai precisar do seu link pessoal.',
  'home.paste': 'Cole o link de uma mesa ou comunidade',
  'home.paste.open': 'Abrir',
  'home.paste.wrong': 'Este não é o link de uma mesa de {host}, nem de uma comunidade de lá.',

  'home.examples': 'Ou mestre uma luta pronta',
  'example.sons-of-freedom': 'Duelo no beco',
  'example.sons-of-freedom.hint': 'um contra um',
  'example.sons-of-freedom.map': 'Tiroteio no estacionamento',
  'example.sons-of-freedom.map.hint': 'dois contra dois, com mapa',
  'example.space-d20': 'Emboscada na doca 7',
  'example.space-d20.hint': 'contra uma gangue, com mapa',
};

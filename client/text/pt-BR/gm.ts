export default {
  'start.invite': 'Convidar jogadores',
  'start.strays': 'No lado de NPCs ocultos: {names}.',
  'start.gather': 'Passar para o {side}',
  'start.roll': 'Rolar iniciativa e começar',
  'start.other': 'Começar de outro jeito',

  'gm.undo': 'Desfazer',
  'gm.redo': 'Refazer',
  'gm.skip': 'Pular turno',
  'gm.more': 'Controles do mestre',
  'gm.unpause': 'Tirar da pausa',
  'gm.nextFresh': 'Nova luta, do zero',
  'gm.nextKeep': 'Nova luta, com o dano',
  'gm.moveOn': 'Seguir sem os NPCs caídos',
  'start.fight': 'Lutar',
  'start.enemies': '+ NPC',

  'setting.audience.hint': 'Reações e torcida. Desligue para calar todo mundo.',
  'setting.audienceChat.hint': 'Numa conversa à parte, que os jogadores só leem se quiserem.',
  'setting.npcsDefend.hint': 'Com a melhor opção que tiverem, sem perguntar.',
  'setting.estimate.hint': 'Uma estimativa para quem assiste.',
  'setting.sheetsLocked.hint': 'Só o mestre adiciona ou edita.',
  'setting.closed.hint': 'O convite deixa de dar lugares.',
  'gm.undo.warning':
    'Isto tira da mesa {name}, a ficha de um jogador. Refazer a traz de volta, enquanto nada mais mudar.',
  'gm.undo.looks': 'nova cor ou retrato',
  'gm.skip.ask': 'Pular…',
};

export default {
  'editor.new': 'Nova ficha',
  'editor.restored': 'Este é o rascunho que você não chegou a salvar.',
  'editor.discard': 'Descartar rascunho',
  'editor.rolls': 'Rolagens desta ficha',
  'editor.warned': 'Dá para salvar assim; o mestre vê o aviso.',
  'editor.required': 'Preencha este campo.',
  'editor.oneRoll': 'Aqui vai uma rolagem só, sem #.',
  'editor.add': 'Adicionar: {noun}',
  'editor.remove': 'Remover: {name}',
  'editor.unlimited': 'sem limite',

  'editor.portrait': 'Retrato',
  'editor.portrait.pick': 'Escolher imagem',
  'editor.portrait.drop': 'Tirar',
  'editor.portrait.unreadable': 'Não deu para ler esta imagem. Use PNG, JPEG, WebP ou GIF.',
  'editor.colour': 'Cor',
  'editor.colour.side': 'A cor do lado',
  'editor.colour.red': 'Vermelho',
  'editor.colour.orange': 'Laranja',
  'editor.colour.green': 'Verde',
  'editor.colour.blue': 'Azul',
  'editor.colour.violet': 'Violeta',
  'editor.colour.other': 'Outra cor',
  'editor.overtaken':
    'Alguém salvou mudanças nesta ficha, e elas já estão aqui, junto com as suas. Onde os dois mexeram, vale o que foi salvo.',
  'editor.restored.whole':
    'Este é um rascunho antigo. Salvá-lo substitui a ficha inteira, inclusive o que o mestre tenha mudado.',
};

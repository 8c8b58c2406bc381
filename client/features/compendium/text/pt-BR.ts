export default {
  'compendium.hint':
    'O conteúdo da casa, que todos veem e os jogadores escolhem ao criar a ficha. Mudar algo aqui não altera nenhuma ficha pronta.',
  'compendium.hint.read': 'O conteúdo da casa, para escolher ao criar a ficha.',
  'compendium.empty': 'Ainda não há conteúdo da casa: vale o livro.',
  'compendium.search': 'Buscar ({count} de {limit} entradas)',
  'compendium.notFound': 'Nenhuma entrada tem esse nome.',
  'compendium.show': 'Ver {count}',
  'compendium.kind':
    '{kind, select, occupation {Ocupação} implant {Implante} weapon {Arma} species {Espécie} class {Classe} attribute {Atributo} skill {Perícia} armour {Armadura} ability {Habilidade} item {Item} other {Condição}}',
  'compendium.note': 'Descrição (opcional)',
  'compendium.remove': 'Remover do compêndio',
  'compendium.remove.warning':
    'Não dá para desfazer. As fichas que têm {name} ficam como estão, e podem ganhar uma ressalva.',
  'compendium.overtaken': 'Outra pessoa salvou antes de você: {text}',
  'compendium.removed': 'Outra pessoa removeu esta entrada.',
  'compendium.theirs': 'Descartar a minha',
  'compendium.mine': 'Manter a minha',
  'compendium.limits.edit': 'Mudar limites',
  'compendium.limits.hint': 'Em branco, vale o padrão. Uma ficha que passa dos limites joga com uma ressalva.',
  'compendium.limits.points': 'Pontos',
  'compendium.limits.highest': 'Maior valor',
  'compendium.limits.adjustment': 'Maior ajuste',
  'compendium.file.name': 'compendio',
  'compendium.file.download': 'Baixar arquivo',
  'compendium.file.open': 'Abrir arquivo',
  'compendium.file.badEntry': 'Entrada {number} do arquivo: {reason}',
  'compendium.file.plan':
    'O arquivo {added, plural, =0 {não traz entradas novas} one {traz # entrada nova} other {traz # entradas novas}} e {replaced, plural, =0 {não substitui nenhuma} other {substitui # de mesmo nome}}.{limits, select, true { Os limites também mudam.} other {}}',
  'compendium.file.whole':
    '{count, plural, one {Remover a entrada que não está no arquivo} other {Remover as # entradas que não estão no arquivo}}',
  'compendium.file.apply': 'Trazer para o compêndio',
  'compendium.file.opened': 'O compêndio foi atualizado.',
};

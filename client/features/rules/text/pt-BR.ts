export default {
  'rules.all': 'Ver todas as regras',
  'rules.cancelled': 'Não contou nesta rolagem: {reason}.',
  'rules.atThisTable': 'vale nesta mesa',
  'rules.default': 'padrão',
  'rules.mark.book': 'Livro',
  'rules.mark.book.hint': 'Está no livro de regras.',
  'rules.mark.ruling': 'Interpretação',
  'rules.mark.ruling.hint': 'O livro deixa em aberto; lemos assim.',
  'rules.mark.option': 'Opção',
  'rules.mark.option.hint': 'O mestre escolhe para a mesa.',
  'rules.mark.ours': 'Nosso',
  'rules.mark.ours.hint': 'O livro não traz; nós criamos.',
  'rules.credits':
    'Sons of Freedom e o d20 Espacial são RPGs de fórum brasileiros, e suas regras são obra de quem os criou. O d20 Espacial, nome que nós demos, declara ter por base o 3D&T Alpha. Este resumo é do Rodada, com palavras próprias, e não é oficial.',

  'rules.chapter.table': 'A mesa e o mestre',
  'rules.sides': 'Lados e vitória',
  'rules.sides.victory': 'A luta acaba quando sobra um único lado de pé. O mestre pode retomá-la.',
  'rules.sides.anyone': 'Quem está de pé pode ser atacado, até por um aliado.',
  'rules.order': 'Ordem dos turnos',
  'rules.order.once':
    'A ordem vale para a luta toda, a menos que o mestre a mude. Mudá-la não tira a vez de quem está agindo nem dá turno extra.',
  'rules.order.ties': 'Quem empata na iniciativa rola de novo, até desempatar.',
  'rules.order.round':
    'Cada um age uma vez por rodada. Quem caiu, fugiu ou se rendeu é pulado, e quem cai no próprio turno o perde na hora.',
  'rules.order.newcomer': 'Quem entra abaixo de quem está agindo joga nesta rodada; acima, só na próxima.',
  'rules.order.delay':
    'Antes de fazer qualquer coisa, você pode adiar seu turno para depois de alguém que ainda não agiu.',
  'rules.order.skip': 'Um turno pulado pelo mestre conta como turno: o dano por turno acontece e as durações correm.',
  'rules.conditions': 'Condição criada na mesa',
  'rules.conditions.what':
    'Não vem do livro: foi posta pelo mestre ou por uma habilidade. Pode somar ou subtrair em rolagens, e causar ou curar dano no fim de cada turno de quem a tem.',
  'rules.conditions.lasting': 'Dura um número de turnos de alguém, ou até o mestre tirar.',
  'rules.modifier': 'Modificador do mestre',
  'rules.modifier.what': 'O mestre pode dar um bônus ou uma penalidade a uma rolagem, dizendo o motivo. Vale uma vez.',
  'rules.rest': 'Descanso',
  'rules.rest.what': 'Fora da luta, cura quem o mestre escolher. Não repõe itens, nem levanta quem caiu.',
  'rules.gm': 'A última palavra',
  'rules.gm.overrule': 'O mestre pode corrigir qualquer resultado, e a correção aparece no registro.',
  'rules.gm.undo':
    'Desfazer volta uma ação inteira, como um ataque com a sua defesa. Os dados ficam no registro, marcados.',
  'rules.chapter.map': 'O mapa',
  'rules.squares': 'Casas e distância',
  'rules.squares.optional': 'O mapa é opcional. Sem ele, perto e longe ficam na palavra dos jogadores.',
  'rules.squares.distance': 'Um passo reto vale 2 m, e um na diagonal, 3 m. As oito casas em volta são “perto”.',
  'rules.squares.terrain': 'Paredes e portas fechadas barram o passo e a visão. Coberturas e vãos barram só o passo.',
  'rules.sight': 'Visão',
  'rules.sight.line':
    'Vale a reta entre os centros de duas casas. Ela raspa a quina de uma parede, mas não passa entre duas. Combatentes não tapam nada.',
  'rules.sight.attack': 'Atacar pede visão e alcance, menos na emboscada e no ataque que o mestre concede.',
  'rules.walking': 'Andar',
  'rules.walking.path':
    'Dá para passar por aliados e por quem caiu, mas não por inimigos de pé, nem parar onde há alguém de pé. A diagonal não corta a quina de uma parede.',
  'rules.walking.doors': 'Abrir ou fechar uma porta ao lado não custa nada. Ela não fecha em cima de alguém.',
  'rules.walking.hidden': 'Quem esbarra em alguém oculto para antes, paga só o que andou e o revela.',
  'rules.blast': 'Explosões',
  'rules.blast.aim':
    'Miram uma casa à vista e pegam todos de pé no raio e à vista dela, inclusive aliados e quem lançou. Sem mapa, quem ataca marca os alvos.',
  'rules.blast.defence':
    'O ataque é rolado uma vez, e cada um se defende, com a cobertura contada a partir da explosão. Não há crítico, e a luta só acaba depois da última defesa.',
  'rules.mark.house': 'Da casa',
  'rules.mark.house.hint': 'Vem do compêndio do grupo.',
  'rules.limits': 'Limites da ficha inicial',
  'rules.limits.flagged': 'Quem passa deles joga com uma ressalva',
  'rules.house.chapter': '{kinds} da casa',
  'rules.house.untilRemoved': 'até o mestre tirar',
  'rules.house.kinds':
    '{kind, select, occupation {Ocupações} implant {Implantes} weapon {Armas} species {Espécies} class {Classes} attribute {Atributos} skill {Perícias} armour {Armaduras} ability {Habilidades} item {Itens} other {Condições}}',
};

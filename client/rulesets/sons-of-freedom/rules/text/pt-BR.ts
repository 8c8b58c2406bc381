export default {
  'd6.bonus.initiative': '{bonus} na iniciativa.',
  'd6.bonus.intTests': '{bonus} em testes de INT.',
  'd6.bonus.armAttack': '{bonus} ao atacar com soco, lâmina ou arma de choque.',
  'd6.bonus.kick': '{bonus} ao atacar com chute.',
  'd6.bonus.armAbsorb': '{bonus} ao absorver com os braços.',
  'd6.bonus.dodge': '{bonus} na esquiva.',
  'd6.bonus.resistance': '{bonus} de RES contra qualquer ataque.',
  'd6.bonus.alertness': '{bonus} em ataque, esquiva e fuga, depois do primeiro ataque da luta.',
  'd6.bonus.repair': 'Repara {value} de dano a cada {turnsPerRepair} turnos seus.',
  'd6.implant.infrared': 'Enxerga calor. Não muda nenhuma rolagem.',
  'd6.implant.arm-mount': 'Prende uma arma ao braço. O bônus é o da própria arma.',
  'd6.implant.bulletproof': 'Lâminas e armas de fogo perdem o bônus contra você.',
  'd6.implant.missiles': 'Põe o míssil entre as suas armas.',
  'd6.implant.awake': 'Vale na história. Não muda nenhuma rolagem.',

  'd6.effect.attack': '{bonus} no ataque.',
  'd6.effect.dodge': 'O alvo tem {bonus} na esquiva.',
  'd6.effect.soak': 'O alvo atingido tem {bonus} de RES.',
  'd6.effect.wounds': 'Abre uma ferida: {woundDamage} de dano por turno.',
  'd6.effect.shocks': 'Dá choque: {shock} de AGI e de RES.',
  'd6.effect.nearOnly': 'Golpeia só de perto.',
  'd6.effect.throwable': 'Pode ser arremessada, e então se perde.',
  'd6.effect.armPowered': 'Soma a super força dos braços.',
  'd6.effect.stoppable': 'Prova de balas anula o bônus.',
  'd6.effect.pointBlank': 'À queima-roupa, o alvo tem {closeDodge} na esquiva e, se atingido, {closeSoak} de RES.',
  'd6.effect.spent': 'Cada uma serve para um ataque.',
  'd6.rules.chapter.fight': 'A luta',
  'd6.rules.initiative': 'Iniciativa',
  'd6.rules.initiative.roll':
    'Os jogadores combinam quem começa, ou rolam d{sides} + AGI e o maior total vai na frente.',
  'd6.rules.improvise': 'Improviso',
  'd6.rules.improvise.fair': 'No que as regras não preveem, o mestre decide na hora o que é justo.',
  'd6.rules.improvise.how':
    'Você pode gastar o turno descrevendo outra coisa. O mestre diz se dá certo, se falha ou se depende de um teste, e aplica as consequências. No treino não há mestre, nem improviso.',
  'd6.rules.situation': 'Situação',
  'd6.rules.situation.what':
    'Quem ataca pode somar ou tirar até {mostSituation} daquele ataque, dizendo o motivo. Todos veem, e o mestre pode desfazer. Como o dano sai do total, ele muda junto.',
  'd6.rules.turn': 'O turno',
  'd6.rules.turn.choices': 'No seu turno você ataca, tenta fugir ou se rende.',
  'd6.rules.turn.pass': 'Também dá para passar a vez. Resolvida a ação, o turno acaba sozinho.',
  'd6.rules.option.pace.live': 'O resultado vale na hora, narra quem quiser, e o mestre pode desfazer.',
  'd6.rules.option.pace.forum':
    'Como no livro: ataque e defesa são narrados, o mestre dá o veredito e descreve o efeito aos dois, e quem atacou narra o desfecho.',
  'd6.rules.attack': 'Ataque',
  'd6.rules.attack.roll':
    'Diga em quem, com o quê, onde mira e que implantes usa. Só então role d{sides} + FOR + arma + implantes. Armas de fogo também usam FOR.',
  'd6.rules.attack.hit': 'O alvo escolhe entre esquivar e absorver. O ataque acerta se superar a defesa.',
  'd6.rules.attack.tie': 'No empate, a defesa vence.',
  'd6.rules.dodge': 'Esquiva',
  'd6.rules.dodge.roll': 'Role d{sides} + AGI. Se falhar, o dano é o ataque menos a sua RES, sem dado.',
  'd6.rules.absorb': 'Absorção',
  'd6.rules.absorb.roll': 'Role d{sides} + RES. Se falhar, o dano é só o quanto o ataque passou desse total.',
  'd6.rules.damage': 'Dano',
  'd6.rules.damage.down': 'Quem acumula {incapacitatingDamage} de dano está fora de combate.',
  'd6.rules.damage.zero': 'Um acerto que não causa dano ainda fere ou dá choque.',
  'd6.rules.flee': 'Fuga',
  'd6.rules.flee.roll':
    'Quem foge e quem persegue rolam d{sides} + AGI. Com o total maior você escapa; senão, perde o turno.',
  'd6.rules.flee.many': 'Cada adversário decide se persegue, e é preciso superar todos. Bônus de esquiva não contam.',
  'd6.rules.mundus': 'Mundus',
  'd6.rules.mundus.what': 'Na Mundus, o mundo virtual, o que pesa é a INT.',
  'd6.rules.mundus.fight': 'Uma luta lá corre igual, com a INT no lugar de FOR, RES e AGI, sem armas nem implantes.',

  'd6.rules.chapter.conditions': 'Críticos e condições',
  'd6.rules.critical': 'Crítico',
  'd6.rules.critical.when':
    'Acontece quando ataque e defesa ficam a {criticalMargin} ou mais de distância, para qualquer lado.',
  'd6.rules.critical.edge': 'Quem levou a melhor ganha +{criticalBonus} no próximo ataque.',
  'd6.rules.critical.kept':
    'O crítico não aumenta o dano. O bônus não acumula, espera até você atacar e se gasta mesmo errando.',
  'd6.rules.barred': 'Não ataca',
  'd6.rules.barred.what': 'Quem sofre um crítico não pode atacar no seu próximo turno.',
  'd6.rules.barred.rest':
    'Ainda pode se defender, fugir, passar ou se render. Sofrido no próprio turno, o crítico encerra esse turno e vale também para o seguinte.',
  'd6.rules.twice': 'Dois ataques',
  'd6.rules.twice.what':
    'Quem faz um crítico se defendendo tem {attacksAfterCriticalDefence} ataques no próximo turno.',
  'd6.rules.twice.rest':
    'Os alvos podem ser diferentes, mas não dá para fugir depois do primeiro. Não acumula, e se perde num turno em que você não pode atacar.',
  'd6.rules.wound': 'Ferida',
  'd6.rules.wound.what': 'Quem é atingido por lâmina ou arma de fogo sofre {woundDamage} de dano por rodada.',
  'd6.rules.wound.when':
    'O dano vem no fim de cada turno de quem está ferido e ignora a RES. Para quando a luta acaba ou o mestre tira a ferida.',
  'd6.rules.option.wounds.persist': '{woundDamage} de dano por turno, com uma ferida ou com várias.',
  'd6.rules.option.wounds.stack': 'Cada ferida nova soma {woundDamage} ao dano por turno.',
  'd6.rules.option.wounds.once': 'As feridas causam {woundDamage} de dano uma única vez, e fecham.',
  'd6.rules.shock': 'Choque',
  'd6.rules.shock.what': 'Quem leva um choque fica com {shock} de AGI, de RES ou das duas na rodada seguinte.',
  'd6.rules.shock.both':
    'Vale para as duas, de logo após o golpe até o fim do próximo turno de quem atacou (ou da vítima, se quem atacou saiu da luta). Um choque novo substitui o anterior.',

  'd6.rules.chapter.sheet': 'Ficha e testes',
  'd6.rules.points': 'Pontos e ocupação',
  'd6.rules.points.spend': 'Você reparte {attributePoints} pontos entre os atributos, e a ocupação altera o resultado.',
  'd6.rules.points.occupation':
    'Não temos a lista de ocupações do jogo: escolha uma do compêndio, ou escreva o nome e os ajustes da sua.',
  'd6.rules.points.implants':
    'Cabe um implante por região do corpo. Uma ficha fora desses limites joga assim mesmo, com uma ressalva que o mestre vê.',
  'd6.rules.FOR': 'O quanto você bate forte. Entra em todo ataque.',
  'd6.rules.RES': 'O quanto você aguenta. Entra na absorção, e é descontada do dano quando a esquiva falha.',
  'd6.rules.AGI': 'O quanto você é rápido. Entra na iniciativa, na esquiva e na fuga.',
  'd6.rules.INT': 'O que você sabe e como raciocina. Entra nos testes mentais e é o que conta na Mundus.',
  'd6.rules.CAR': 'O quanto você cativa. Entra nos testes para convencer ou enganar.',
  'd6.rules.test': 'Testes',
  'd6.rules.test.roll': 'O mestre diz o atributo e a dificuldade; você rola d{sides} + atributo.',
  'd6.rules.test.tie': 'Igualar a dificuldade já basta, como no exemplo do livro.',
  'd6.rules.test.critical':
    'Passar ou falhar por {criticalMargin} ou mais é um crítico, e o mestre decide o que ele causa.',

  'd6.rules.chapter.weapons': 'Armas',
  'd6.rules.knife.thrown':
    'Arremessada, alcança de longe com o mesmo bônus, sem somar outro, e se perde mesmo errando.',
  'd6.rules.shock.weapon': 'Alcança de perto e de longe. O livro diz AGI “e/ou” RES; aplicamos às duas.',
  'd6.rules.grenade.spent': 'Cada granada serve para um ataque.',
  'd6.rules.missile.count': 'Não acaba, a menos que a ficha dê uma quantidade.',
  'd6.rules.range': 'Queima-roupa',
  'd6.rules.range.close':
    'Contra um tiro dado de perto, o alvo tem {closeDodge} na esquiva, mas {closeSoak} de RES se for atingido.',
  'd6.rules.range.ifHit': 'O que vale “se atingido” mexe só no dano: não decide o acerto nem o crítico.',
  'd6.rules.custom': 'Arma especial',
  'd6.rules.custom.what': 'Uma arma montada na ficha, combinando os efeitos das armas do livro.',

  'd6.rules.chapter.implants': 'Implantes',
  'd6.rules.super-jump.either': 'A RES a mais vale tanto ao absorver quanto depois de uma esquiva que falhou.',
  'd6.rules.bulletproof.rest':
    'Elas também não ferem, nem tiram RES à queima-roupa. Os implantes de quem ataca continuam valendo.',
  'd6.rules.self-repair.when': 'O reparo vem no fim do turno, junto com o dano das feridas. Não levanta quem já caiu.',
  'd6.rules.reflexes.when':
    'Passa a valer quando o primeiro ataque da luta, de quem quer que seja, é resolvido. Conta também ao perseguir.',
  'd6.rules.move': 'Movimento no mapa',
  'd6.rules.move.what':
    'Cada um anda até {metresPerTurn} m por turno, antes da ação ou entre dois ataques, sem provocar ataques nem impedir a fuga. O mapa diz o que é perto e o que é longe. A Mundus não tem mapa.',
  'd6.rules.cover': 'Cobertura',
  'd6.rules.cover.what':
    'No mapa, quem está ao lado de um obstáculo que fica na linha do tiro tem +{coverBonus} na esquiva, se o atacante não estiver perto.',
  'd6.rules.blasts': 'Explosivos',
  'd6.rules.option.blasts.single': 'Granadas e mísseis atingem só o alvo, como no livro.',
  'd6.rules.option.blasts.area': 'Granadas e mísseis pegam todos a até {blastRadius} m, sem crítico.',
  'd6.implant.plain': 'Não muda nenhuma rolagem.',
  'd6.limit.points': 'Uma ficha reparte {value} pontos entre os atributos.',
  'd6.limit.highest': 'Cada atributo leva até {value} pontos, antes da ocupação.',
  'd6.limit.adjustment': 'Uma ocupação escrita à mão ajusta cada atributo em até {value}.',
  'd6.rules.house-implant': 'Implantes da casa',
  'd6.rules.house-implant.what':
    'O compêndio pode trazer outros implantes, com os mesmos efeitos dos do livro. Cada um ocupa uma região e se declara como os demais.',
};

export default {
  'd20.rules.chapter.turn': 'Rodadas e ações',
  'd20.rules.initiative': 'Iniciativa',
  'd20.rules.initiative.order': 'Todos testam iniciativa no começo, e a ordem se repete a cada rodada.',
  'd20.rules.initiative.roll': 'A rolagem é d{sides} + Destreza + o bônus de iniciativa da ficha.',
  'd20.rules.surprise': 'Surpresa',
  'd20.rules.surprise.what':
    'Quem não percebeu os inimigos vai para o fim da ordem, não age na primeira rodada e sofre um ataque de oportunidade.',
  'd20.rules.surprise.how':
    'Esse ataque vem antes da primeira rodada, e o mestre escolhe quem o faz, ou o dispensa. Sob surpresa, ninguém faz ataque de oportunidade.',
  'd20.rules.actions': 'Ações do turno',
  'd20.rules.actions.budget':
    'Você tem {standardActions} ações padrão, uma de movimento e quantas ações livres quiser. Uma ação completa toma o turno todo.',
  'd20.rules.actions.kinds':
    'Atirar ou conjurar é ação padrão. Plantar uma bomba é completa. Falar ou sacar a arma é livre.',
  'd20.rules.actions.full':
    'A ação completa só cabe se nada foi gasto, e ainda permite ações livres. Ações não se trocam nem se guardam, e é você quem encerra o turno.',
  'd20.rules.actions.test':
    'Um teste de perícia no seu turno custa uma ação padrão. Pedido pelo mestre, não custa nada.',
  'd20.rules.actions.tested': 'Uma ação completa pode levar um teste, sem custo a mais.',
  'd20.rules.movement': 'Movimento',
  'd20.rules.movement.speed': 'O normal é andar até {defaultSpeed} m por turno. Vantagens e manobras mudam isso.',
  'd20.rules.movement.split': 'Os metros podem ser repartidos antes, entre e depois das outras ações.',
  'd20.rules.opportunity': 'Ataque de oportunidade',
  'd20.rules.opportunity.what':
    'Quem é surpreendido, ou se move de costas para um inimigo, leva um ataque e se defende com {opportunityPenalty} em Reflexos.',
  'd20.rules.opportunity.once':
    'Não custa ação, pode ser recusado e é resolvido antes do movimento. Cada um faz só um por rodada, fora o da surpresa. O mestre também pode conceder um.',

  'd20.rules.chapter.attack': 'Ataque e defesa',
  'd20.rules.hit': 'Acerto',
  'd20.rules.hit.roll':
    'Role d{sides} + proficiência com a arma + Destreza. Superando os Reflexos do alvo, você rola o dano.',
  'd20.rules.hit.natural':
    'No empate, a defesa vence. O nível não soma, e tirar o menor ou o maior número do dado não tem efeito especial.',
  'd20.rules.situation': 'Situação',
  'd20.rules.situation.what':
    'Quem ataca pode somar ou tirar até {mostSituation} daquele acerto, dizendo o motivo. Todos veem, e o mestre pode desfazer. O dano não muda.',
  'd20.rules.reflex': 'Reflexos',
  'd20.rules.reflex.roll': 'Para evitar um ataque, role d{sides} + proficiência com armadura + Destreza.',
  'd20.rules.option.reflex.free': 'Rolar Reflexos não gasta ação.',
  'd20.rules.option.reflex.action':
    'Cada rolagem tira uma ação padrão do seu próximo turno; sem nenhuma para pagar, o ataque acerta. Contra ataque de oportunidade, é de graça.',
  'd20.rules.damage': 'Dano e pontos de vida',
  'd20.rules.damage.dice': 'Cada arma traz na ficha os seus dados de dano. Sem arma, o dano é {unarmedDamage}.',
  'd20.rules.damage.down': 'Os pontos de vida também vêm da ficha. Quem fica sem nenhum cai, até ser curado.',
  'd20.rules.armour': 'Armadura e Fortitude',
  'd20.rules.armour.roll':
    'Atingido de armadura, você testa Fortitude: d{sides} + proficiência com armadura + Constituição. Passando, a armadura média segura {medium} de dano.',
  'd20.rules.armour.values': 'A leve segura {light} e a pesada, {heavy}. A ficha pode dar outro valor.',
  'd20.rules.armour.last': 'A armadura nunca segura o último ponto de dano.',
  'd20.rules.option.fortitude.difficulty': 'O teste passa com {defaultDifficulty} ou mais.',
  'd20.rules.option.fortitude.attack': 'O teste passa se alcançar o total do ataque.',

  'd20.rules.chapter.tests': 'Perícias',
  'd20.rules.skill': 'Teste de perícia',
  'd20.rules.skill.trained':
    'Com treino: d{sides} + metade do seu nível + {bonusPerRank} por nível na perícia + atributo + vantagens.',
  'd20.rules.skill.untrained': 'Sem treino: só d{sides} + atributo.',
  'd20.rules.skill.halves': 'A metade do nível e a média de atributos arredondam para baixo, cada uma por si.',
  'd20.rules.skill.attribute':
    'A ficha pode dizer o atributo de cada perícia. Num teste de grupo, cada um usa o da sua, a menos que o mestre indique outro. Se a ficha não diz, vem sugerido o último escolhido para essa perícia na mesa.',
  'd20.rules.saves': 'Reflexos e Fortitude como teste',
  'd20.rules.saves.what':
    'O mestre pode pedir Reflexos ou Fortitude, com os mesmos bônus e condições de uma luta. Não gasta ação, e vale a dificuldade, com reviravolta no empate.',
  'd20.rules.difficulty': 'Dificuldade',
  'd20.rules.difficulty.usual':
    'É {defaultDifficulty}, se o mestre não disser outra. Acima dela é sucesso, abaixo é falha, e em cima dela acontece uma reviravolta.',
  'd20.rules.difficulty.exact': 'O exemplo do livro erra por um a face que dá a reviravolta; seguimos a soma.',
  'd20.rules.advantage': 'Vantagens',
  'd20.rules.advantage.what':
    'Um traço do personagem que dá bônus em certos testes ou muda o deslocamento. A ficha diz quanto e em quê.',
  'd20.rules.advantage.untrained': 'Numa perícia sem treino, o bônus não conta.',

  'd20.rules.chapter.sheet': 'Ficha',
  'd20.rules.identity': 'Espécie e classe',
  'd20.rules.identity.free':
    'São texto livre e não mudam nenhuma rolagem: o que elas dão entra na ficha como atributo, vantagem ou habilidade.',
  'd20.rules.strength': 'Entra nos testes de esforço físico.',
  'd20.rules.dexterity': 'Entra no acerto, nos Reflexos e nos testes que pedem agilidade.',
  'd20.rules.constitution': 'Entra na Fortitude, que decide se a armadura segura parte do dano.',
  'd20.rules.attribute': 'Atributo do teste',
  'd20.rules.attribute.mean': 'Vale o atributo que mais pesa na cena, ou a média de dois.',
  'd20.rules.attribute.extra': 'A mesa pode pôr outros atributos na ficha e testá-los do mesmo jeito.',
  'd20.rules.ability': 'Habilidades e itens',
  'd20.rules.ability.mystic': 'Conjurar habilidades é coisa de místico.',
  'd20.rules.ability.custom':
    'Cada habilidade ou item diz na ficha quanto custa, o que rola, que dano, cura ou condição causa, e quantos usos tem.',
  'd20.rules.opportunity.back':
    'No mapa, dá as costas quem sai das casas em volta de um inimigo que o vê. O ataque vem antes desse passo.',
  'd20.rules.opportunity.facing': 'Dado de frente, esse passo custa o dobro e não provoca nada.',
  'd20.rules.range': 'Alcance e área',
  'd20.rules.range.what':
    'No mapa, uma arma ou habilidade alcança só quem está perto, ou tantos metros, ou tudo o que se vê. Sem arma, só perto. Com área, ela explode.',
  'd20.rules.range.ability':
    'Uma habilidade marcada como ataque, ou que causa dano em área, dá Reflexos ao alvo. Ela rola os dados dela, ou d{sides} + Destreza.',
  'd20.rules.cover': 'Cobertura',
  'd20.rules.cover.what':
    'No mapa, quem está ao lado de um obstáculo que fica na linha do tiro tem +{coverBonus} em Reflexos, se o atacante não estiver perto.',
  'd20.limit.none': 'A soma dos atributos é livre.',
  'd20.limit.points': 'Os atributos somam até {value}, mais metade do nível, sem contar espécie e classe.',
  'd20.limit.highest': 'Cada atributo ou perícia vai até {value}, mais metade do nível, sem contar espécie e classe.',
  'd20.limit.adjustment': 'Cada proficiência, vantagem ou bônus de iniciativa vai até {value}, mais metade do nível.',
};

export default {
  'practice.title': 'Treinar',
  'practice.pick': 'Escolha o seu personagem',
  'practice.against': 'contra {name}',
  'practice.level': 'Nível do computador',
  'practice.show': 'Só assistir a uma luta',
  'practice.show.table': 'Computador contra computador',
  'practice.table': 'Treino',
  'practice.seat': 'Desafiante',
  'practice.rematch': 'Revanche',
  'practice.invite': 'Chamar alguém para o outro lado',
  'practice.deserted': 'Sem ninguém com {name}: passar ao computador',
  'practice.double.name': 'Sósia',
  'practice.double': 'contra um sósia',
  'practice.hint.attack.sons-of-freedom':
    'Toque em Atacar e escolha a arma. Você rola um dado, soma os bônus e precisa superar a defesa.',
  'practice.hint.attack.space-d20':
    'Toque em Atacar. Você tem duas ações por turno; quando acabar, toque em Encerrar turno.',
  'practice.hint.defence.sons-of-freedom': 'Se falhar, absorver dói menos que esquivar.',
  'practice.hint.defence.space-d20':
    'Role Reflexos: igualar o ataque basta para escapar. Se falhar, a armadura ainda pode ajudar.',
  'practice.hint.critical.attacker':
    'Crítico: o ataque venceu com folga. Quem apanhou não ataca no próximo turno, e quem bateu ganha um bônus.',
  'practice.hint.critical.defender':
    'Crítico: a defesa venceu com folga. Quem se defendeu ataca duas vezes, e quem atacou perde o próximo ataque.',
};

import flaws from '#shared/audit/text/pt-BR.ts';

export default {
  ...flaws,
  'proof.how':
    'Antes de cada rolagem, o servidor lacra um segredo e mostra o lacre a todos. Na hora de rolar, ele abre o segredo, que decide as faces junto com um número sorteado por quem rolou. O seu navegador confere o lacre, refaz os dados e as somas, e só então marca ✓.',
  'proof.yours': 'Você rolou aqui, e o número usado foi mesmo o que este navegador sorteou.',
  'proof.advice':
    'O servidor, ou algo entre ele e você, alterou o registro; restaurar um backup antigo também causa isso. Avise a mesa e compare o lacre abaixo antes de aceitar o resultado.',
  'proof.more': 'E mais {count}.',
  'proof.commitment': 'Lacre atual',
  'proof.copy': 'Copiar',
  'proof.compare': 'Todos na mesa devem ver o mesmo lacre. Ele muda a cada rolagem pública.',
  'proof.limits':
    'Rolagens secretas nunca recebem ✓, nem depois de reveladas. A prova não impede o servidor de ignorar um comando, nem quem lê o banco de dados de prever as próprias rolagens.',
  'proof.raw': 'Ver a prova',
  'proof.acknowledge': 'Dispensar (as marcas ✗ continuam)',
  'proof.first': 'Primeiro lacre da mesa',
};

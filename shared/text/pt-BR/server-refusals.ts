export default {
  'refusal.bad-key':
    'Este link não abre nenhuma mesa: está incompleto, foi trocado ou a mesa foi apagada. Peça um novo ao mestre.',
  'refusal.invitation-only': 'Este link é um convite. Entre na mesa com seu nome para ganhar o seu próprio link.',
  'refusal.not-an-invitation': 'Este link não dá um novo lugar à mesa. Peça ao mestre o link para jogar.',
  'refusal.spectator': 'Quem assiste não joga nem escreve. Para participar, peça ao mestre o link para jogar.',
  'refusal.rate-limited':
    '{what, select, tables {O limite é de {limit, number} mesas novas por hora. Tente de novo mais tarde.} changes {O limite é de {limit, number} mudanças por minuto. Espere um pouco e tente de novo.} contacts {O limite é de {limit, number} mudanças nos avisos por hora. Tente mais tarde.} keys {Foram mais de {limit, number} links errados em um minuto. Confira o link e tente de novo daqui a pouco.} other {O limite é de {limit, number} comandos por segundo. Espere um instante e tente de novo.}}',
  'refusal.message-too-big': 'A mensagem passa do limite de {limit, number} kB. Envie em partes menores.',
  'refusal.table-full': 'A mesa chegou ao limite de {limit, number} espectadores. Tente de novo quando alguém sair.',
  'refusal.audience-only': 'Só quem está na plateia pode fazer isso.',
  'refusal.audience-off': 'O mestre silenciou a plateia.',
  'refusal.audience-chat-off': 'A conversa da plateia está fechada.',
  'refusal.audience-muted': 'O mestre silenciou você.',
  'refusal.audience-wait':
    'Alguém da sua rede acabou de ser silenciado. Quem chegou depois espera até 15 minutos para escrever.',
  'refusal.audience-too-fast': 'Rápido demais. Espere uns segundos e tente de novo.',
  'refusal.audience-gone': 'Essa pessoa não está mais na conversa.',
  'refusal.picks-closed': 'A torcida se escolhe antes do primeiro golpe.',
  'refusal.too-many-picks': 'Gente demais da sua rede já escolheu um lado.',
  'refusal.bad-nickname': 'No apelido, use só letras, números e espaços.',
  'refusal.nickname-taken': 'Esse apelido lembra alguém da mesa ou da plateia. Escolha outro.',
  'refusal.table-busy': 'Esta mesa tem comandos demais na fila. Espere um instante e tente de novo.',
  'refusal.retry': 'O servidor não pôde confirmar isso agora. Veja se aconteceu e, se não, tente de novo.',
  'refusal.store-failed':
    'O servidor não conseguiu acessar o armazenamento, e nada mudou. Tente de novo; se continuar, avise quem o hospeda: o disco pode estar cheio.',
  'refusal.table-damaged':
    'Esta mesa está danificada no servidor. Avise quem hospeda o servidor: ele pode restaurar uma cópia de segurança e salvar as outras mesas.',
  'refusal.table-deleted': 'Esta mesa foi apagada. Para jogar de novo, crie outra.',
  'refusal.key-replaced': 'Este link foi trocado e não vale mais. Peça o novo ao mestre.',
  'refusal.not-found': 'Não há nada neste endereço. Confira se ele foi copiado inteiro.',
  'refusal.internal': 'Algo deu errado no servidor. Tente de novo; se continuar, avise quem o hospeda.',
  'refusal.seats-only': 'Só quem tem lugar na mesa pode fazer isso.',
  'refusal.not-a-picture': 'A imagem precisa ser PNG, JPEG ou WebP.',
  'refusal.too-many-portraits': 'Esta mesa já guarda {limit} imagens, que é o limite.',
  'refusal.not-an-archive': 'Este não é um arquivo de mesa do Rodada. Use o que o menu da mesa baixa.',
  'refusal.archive-cut-short': 'O arquivo está incompleto ou não é JSON válido. Baixe-o de novo.',
  'refusal.archive-newer':
    'O arquivo é de um Rodada mais novo (formato {format}; este lê até o {known}). Atualize o Rodada.',
  'refusal.archive-not-gm':
    'Só o arquivo baixado por um mestre abre como mesa: o dos outros não tem o histórico completo.',
  'refusal.archive-damaged':
    'O arquivo está danificado{entry, select, 0 {} other { na entrada nº {entry}}} ({field}). Baixe-o de novo.',
  'refusal.archive-unproven': 'Os dados da entrada nº {entry} não conferem com as provas: o arquivo foi alterado.',
  'refusal.archive-too-big': 'O arquivo passa do limite de {limit} MB.',
  'refusal.archive-too-heavy': 'O arquivo tem mais do que o servidor consegue conferir.',
  'refusal.archive-busy': 'O servidor está abrindo outros arquivos. Tente de novo em um minuto.',
  'refusal.too-many-connections':
    'Este lugar foi aberto em mais de {limit} abas, e esta era a mais antiga. Recarregue para usá-la.',
  'refusal.no-room-for-picture':
    'Esta imagem deixaria a mesa com pouco espaço para jogar. Pinte o mapa, ou use a imagem numa mesa nova.',
  'refusal.table-has-no-room':
    'Esta mesa está cheia e não guarda mais nada. O mestre pode baixar o arquivo dela e continuar em outra.',
  'refusal.server-full':
    'Este servidor chegou ao limite de espaço. Avise quem o hospeda, ou apague mesas que não usa mais.',
  'refusal.stored-too-much':
    '{what, select, tables {A sua rede já trouxe {limit} MB de mesas hoje. Tente de novo amanhã.} other {A sua rede já enviou {limit} MB nesta hora. Tente de novo mais tarde.}}',
  'refusal.create-key': 'Este servidor só cria mesas para quem tem a senha. Peça-a a quem o hospeda.',
  'refusal.outbound-off':
    'Este servidor não chama outros serviços, então não há avisos por push nem Discord. Fale com quem o hospeda.',
  'refusal.bad-webhook':
    'Este não é o endereço de um webhook do Discord. Ele começa com https://discord.com/api/webhooks/.',
  'refusal.bad-discord-id': 'Um ID do Discord tem de 17 a 20 algarismos. Não é o nome de usuário.',
  'refusal.unknown-push-service':
    'Este servidor não chama o serviço de push deste navegador. Quem o hospeda pode liberar.',
};

export default {
  'push.switch': 'Avisar neste aparelho',
  'push.switch.hint':
    'Sua vez, um veredito à espera ou um prazo perto do fim. Vale para cada mesa que você abrir aqui.',
  'push.on': 'Os avisos chegam mesmo com o Rodada fechado.',
  'push.sound': 'Som quando for a minha vez',
  'push.denied': 'O navegador bloqueou as notificações. Libere nas permissões do site e ligue de novo.',
  'push.offline': 'O servidor ainda não recebeu o pedido. Ele é refeito na próxima conexão.',
  'push.server': 'Este servidor não envia push, então o aviso só vem com esta aba aberta. Quem o hospeda pode ligar.',
  'push.browser':
    'Este navegador não conseguiu ligar o push, então o aviso só vem com esta aba aberta. Saia da janela anônima, ative o push nos ajustes do navegador ou use outro.',
  'push.service':
    'O servidor não chama o serviço de push deste navegador, então o aviso só vem com esta aba aberta. Use Chrome, Edge, Firefox ou Safari.',
  'push.insecure':
    'Navegadores só dão notificações em endereços https, e este é http. Peça a quem hospeda um endereço https (a tecla I, no terminal do Rodada, cria um). Até lá, só esta página e o Discord avisam.',
  'push.iphone':
    'No iPhone e no iPad, os avisos só chegam ao Rodada instalado na Tela de Início, com iOS 16.4 ou mais novo.',
  'push.iphone.go': 'Pôr na Tela de Início',
  'push.old': 'Este aparelho não dá notificações. No iPhone, atualize para o iOS 16.4 ou mais novo.',
  'push.unsupported':
    'Este navegador não dá notificações. Se o link abriu dentro de outro aplicativo, abra-o no Chrome ou no Firefox.',
  'install.title': 'Rodada na Tela de Início',
  'install.share': 'Sem sair desta página, toque em Compartilhar, no Safari.',
  'install.add': 'Escolha “Adicionar à Tela de Início”. Não envie esta página a ninguém: ela abre o seu lugar.',
  'install.open': 'Abra o Rodada por lá e ligue os avisos, em Menu → Avisos.',
  'install.paste': 'Já instalou, ou o aplicativo abriu sem a mesa? Copie o seu link e cole na página inicial dele.',
  'install.copy': 'Copiar o meu link',
  'install.back': 'Voltar à mesa',
  'discord.none': 'O mestre pode ligar a mesa a um canal do Discord.',
  'discord.linked': 'Um canal recebe cada lance, o resultado e de quem é a vez, como um espectador os vê.',
  'discord.url': 'Endereço do webhook',
  'discord.url.hint':
    'No Discord: Editar canal → Integrações → Webhooks → Copiar URL. Para um tópico, acrescente ?thread_id= e o ID dele. O canal só vê o que é público, e sai da mesa se o seu link pessoal for trocado.',
  'discord.link': 'Ligar',
  'discord.unlink': 'Desligar o canal',
  'discord.unlink.warning': 'O canal deixa de receber mensagens, inclusive as que ainda estão na fila.',
  'discord.user': 'Seu ID do Discord',
  'discord.user.hint':
    'Para ser mencionado na sua vez. No Discord, ative Configurações → Avançado → Modo desenvolvedor e use “Copiar ID do usuário” no seu perfil.',
  'discord.user.saved': 'Você será mencionado na sua vez.',
  'discord.user.removed': 'Você não será mais mencionado.',
  'discord.fault.gone': 'O Discord não conhece mais este webhook, ou o tópico dele. Crie outro e cole o endereço aqui.',
  'discord.fault.needs-thread':
    'Este canal é um fórum. Cole o endereço de novo, com ?thread_id= e o ID de uma postagem no fim.',
  'discord.fault.refused':
    'A última mensagem foi recusada. Confira o endereço e se o tópico ainda existe e está aberto.',
  'discord.fault.unreachable': 'O Discord não está respondendo. Cada mensagem é tentada de novo por um dia.',
};

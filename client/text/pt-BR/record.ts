export default {
  'proof.title': 'Conferência dos dados',
  'proof.proven': 'Dados conferidos',
  'proof.failed': 'Não confere',
  'proof.alarm': 'Os dados desta mesa não passaram na conferência.',
  'proof.details': 'Ver o motivo',
  'export.open': 'Exportar',
  'export.exchange': 'Exportar este lance',
  'archive.download': 'Baixar o arquivo da mesa',
  'archive.open': 'Abrir um arquivo de mesa',
  'archive.opening': 'Conferindo o arquivo…',
  'archive.opened': 'Mesa aberta. Em Pessoas, gere um link novo para cada jogador.',
  'archive.saved':
    '{role, select, gm {Arquivo baixado. Ele inclui os segredos do mestre.} other {Arquivo baixado, com o que você pode ver.}}',
  'archive.tooBigToOpen': 'Arquivo baixado, mas ele passa dos {limit} MB que um servidor abre.',
};

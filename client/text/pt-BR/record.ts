export default {
  'proof.title': 'Conferência dos dados',
  'proof.proven': 'Dados conferidos',
  'proof.failed': 'Não confere',
  'proof.alarm': 'Os dados desta mesa não passaram na conferência.',
  'proof.details': 'Ver o motivo',
};

export default {
  'proof.entry': 'Entrada nº {seq, number, ::group-off}',
  'proof.flaw.broken-link': 'a rolagem não continua a anterior. A prova foi trocada, ou falta uma rolagem antes dela.',
  'proof.flaw.wrong-face': 'a prova não dá as faces que declara.',
  'proof.flaw.other-face': 'as faces mostradas não são as da prova.',
  'proof.flaw.wrong-total': 'o total não é a soma dos dados e dos modificadores.',
  'proof.flaw.no-proof': 'uma rolagem pública veio sem prova legível.',
  'proof.flaw.wrong-nonce': 'a sua rolagem não usou o número que este navegador sorteou.',
  'proof.flaw.missing-roll':
    'as rolagens até aqui não chegam ao lacre esperado. Falta uma rolagem, ou a última foi trocada.',
  'proof.flaw.withheld-roll': 'houve uma rolagem pública aqui, mas ela não aparece.',
  'proof.flaw.unexpected-import': 'a sequência de rolagens recomeçou onde não podia.',
};

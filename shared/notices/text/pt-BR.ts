export default {
  'notice.move': 'Sua vez',
  'notice.defence': 'Defenda-se',
  'notice.test': 'O mestre pede um teste',
  'notice.verdict': 'Um veredito espera por você',
  'notice.deadline': 'Seu prazo está acabando',
  'notice.deserted': 'A mesa pausou: três prazos seguidos passaram',
  'notice.until': 'Prazo:',
  'notice.linked': 'Este canal agora acompanha <b>{table}</b> no Rodada.',
  'notice.awaits':
    '{kind, select, defence {<b>{names}</b>: hora de se defender} test {<b>{names}</b>: hora do teste} verdict {Falta o veredito do <b>mestre</b>} deserted {A mesa espera o <b>mestre</b>} other {Vez de <b>{names}</b>}}',
};

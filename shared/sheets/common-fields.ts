import type { Field } from '../reading/reading.ts';

const name: Field = {
  kind: 'text',
  title: 'term.name',
  labels:
    'nome, nome completo, nome e sobrenome, personagem, combatente, name, full name, character, character name, fighter',
};

/** What any sheet may hold, whatever its rule book. */
export const commonFields: Record<string, Field> = {
  name,
  surname: { kind: 'text', labels: 'sobrenome, surname, last name' },
  colour: { kind: 'text', labels: 'cor, colour, color' },
  title: {
    kind: 'heading',
    labels:
      'ficha, fichas, fichas de personagens, personagens, dados, dados pessoais, dados básicos, dados gerais, ' +
      'informações, informações básicas, informações gerais, informações pessoais, identidade, identificação, perfil, ' +
      'sobre o personagem, sobre a personagem, on, in game, combate, character sheet, character sheets, sheet, characters',
  },
  story: {
    kind: 'story',
    labels:
      'história, histórico, biografia, bio, passado, prelúdio, trajetória, aparência, descrição, visual, físico, ' +
      'características físicas, personalidade, psicológico, comportamento, objetivo, objetivos, motivação, motivações, ' +
      'medos, gostos, desgostos, gosta de, não gosta de, ama, odeia, hobbies, sonho, sonhos, traumas, manias, curiosidades, família, relações, vestimenta, roupas, ' +
      'story, history, background, backstory, biography, lore, appearance, looks, description, personality, goals',
  },
  detail: {
    kind: 'detail',
    labels:
      'idade, altura, peso, sexo, gênero, orientação, sexualidade, apelido, alcunha, codinome, origem, nacionalidade, ' +
      'naturalidade, nascimento, data de nascimento, aniversário, signo, tipo sanguíneo, facção, afiliação, alinhamento, ' +
      'tendência, cor dos olhos, cabelo, cabelos, pele, tatuagem, tatuagens, cicatrizes, frase, citação, lema, photoplayer, ' +
      'age, height, weight, gender, nickname, hair, quote',
  },
  remark: {
    kind: 'remark',
    labels:
      'observações, observação, obs, notas, anotações, extras, outros, desvantagens, desvantagem, defeitos, fraquezas, notes, flaws',
  },
  player: {
    kind: 'player',
    labels:
      'seu nome, sobre você, fora do jogo, fora do personagem, nome real, idade real, mensagens, data de inscrição, ' +
      'dados do jogador, dados do player, informações do jogador, sobre o jogador, ' +
      'jogador, jogadora, nome do jogador, nome da jogadora, nome do player, idade do jogador, off, usuário, nick, contato, ' +
      'whatsapp, whats, telefone, celular, e-mail, email, discord, facebook, instagram, disponibilidade, player, player name',
  },
};

/** These are only read in a spreadsheet. In a post they would be about an item, or the story. */
export const columnFields: Record<string, Field> = {
  name: {
    ...name,
    labels: `${name.labels}, npc, npcs, pj, nome do npc, inimigo, monstro, criatura, lutador, enemy, monster`,
  },
  copies: {
    kind: 'number',
    title: 'sheets.field.copies',
    labels: 'cópias, quantidade, qtd, qtde, quant, quantos, copies, quantity, qty, count, amount',
  },
  side: { kind: 'text', title: 'term.side', labels: 'lado, time, equipe, side, team' },
};

/** Words after a label that leave its meaning alone, as in `Arma principal` and `PV máx`. */
export const qualifiers =
  'principal, principais, primária, primário, secundária, secundário, secundárias, reserva, inicial, iniciais, ' +
  'escolhido, escolhida, escolhidos, escolhidas, instalado, instalados, equipada, equipadas, equipados, atuais, ' +
  'treinadas, conhecidas, especiais, cibernético, cibernéticos, raciais, básicos, base, máx, máximo, máxima, máximos, total, totais, final, ' +
  'racial, do char, do pj, do personagem, da personagem, de personagem, main, primary, secondary, starting, maximum';

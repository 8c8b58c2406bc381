// Writes a known sheet as someone on a forum might: in any layout, with any headings, decoration and story.
import { seededRandom } from '#shared/dice/seeded.ts';

export type Block = { label: string; value: string } | { label: string; items: string[] };

const stories = [
  'Força nunca lhe faltou.',
  'Armas sempre foram sua paixão, desde pequeno.',
  'Odeia pistolas e granadas.',
  'Aos 12 anos perdeu a espada do pai, e jurou que um dia teria super velocidade.',
  'Carisma: nenhum, segundo os vizinhos.',
  'Rolou 1d6 num cassino e saiu com +3 dívidas.',
  'Vida difícil, a dele. Nível de estresse sempre alto.',
  'Ele disse: pegue a faca e corra para longe daqui.',
  'Nome de guerra nunca teve.',
];

export function dresser(seed: number) {
  const random = seededRandom(seed);
  const pick = <T>(...options: T[]) => options[Math.floor(random() * options.length)] as T;
  const chance = (odds: number) => random() < 1 / odds;
  const shuffled = <T>(items: T[]) =>
    items
      .map((item) => ({ item, key: random() }))
      .sort((a, b) => a.key - b.key)
      .map(({ item }) => item);
  const wrap = (...pairs: string[]) => {
    const pair = pick(...pairs);
    return (text: string) => pair.replace('%', text);
  };

  const cased = pick(
    String,
    String,
    (text: string) => text.toUpperCase(),
    (text: string) => text.toLowerCase(),
  );
  const label = wrap(
    '%:',
    '[b]%:[/b]',
    '[color=#f00][b]%[/b][/color]:',
    '**%:**',
    '*%*:',
    '➤ %:',
    ':star: %:',
    '% -',
    '% »',
    '<b>%</b>',
    '【%】',
    '% →',
  );
  const heading = wrap(
    '%',
    '%:',
    '[b]%[/b]',
    '[center][size=18]%[/size][/center]',
    '## %',
    '═══ % ═══',
    '~ % ~',
    '<h3>%</h3>',
    '⚔️ % ⚔️',
    '**%**',
  );
  const item = wrap('%', '- %', '• %', '[*]%', '➥ %', '[i]%[/i]', '[b]%[/b]', '* %', '<li>%</li>');
  const fold = pick(
    '[spoiler=%]$[/spoiler]',
    '[spoiler="%"]\n$\n[/spoiler]',
    '[quote="%"]$[/quote]',
    '<details><summary>%</summary>$</details>',
  );
  const [between, apart] = [pick('\n', '\n', '\n\n'), pick('\n', '\n\n', '\n\n──────\n', '\n[hr]\n')];

  function list(title: string, items: string[], joiner = pick(', ', '; ', ' | ')) {
    const lines = items.map(item).join(between);
    return pick(
      `${label(cased(title))} ${items.join(joiner)}`,
      `${heading(cased(title))}${between}${lines}`,
      `${heading(cased(title))}${between}${lines}`,
      fold.replace('%', title).replace('$', () => lines),
    );
  }

  function story() {
    const [title, text] = [
      pick('História', 'Personalidade', 'Aparência', 'Biografia', 'Como tudo começou'),
      shuffled(stories).slice(0, 3).join(between),
    ];
    return pick(
      `${heading(cased(title))}${between}${text}`,
      fold.replace('%', title).replace('$', text),
      `${heading(title)}\n[quote]${text}[/quote]`,
      `${label(title)} ${text}`,
    );
  }

  const below = chance(5);
  const blockText = (block: Block) =>
    'items' in block
      ? list(block.label, block.items)
      : `${label(cased(block.label))}${below ? '\n' : ' '}${block.value}`;

  /** `top` keeps its order, and the `lists` are shuffled among stories and things that the character lacks. */
  function post(top: Block[], lists: Block[], lacked: string[]) {
    const player = [
      heading('Dados do jogador'),
      blockText({ label: 'Nome', value: 'Rafael' }),
      blockText({ label: 'Idade', value: '19' }),
      '',
      heading('Dados do personagem'),
    ];
    const details = [
      { label: 'Idade', value: '24 anos' },
      { label: 'Altura', value: '1,80 m' },
      { label: 'Planeta natal', value: 'Terra' },
    ].filter(() => chance(2));
    const [name, ...rest] = top;
    const extras = [story(), story(), list(pick('Lista de desejos', 'Coisas perdidas', 'Para depois'), lacked)].filter(
      () => chance(3),
    );
    return [
      ...(chance(3) ? [heading('Ficha de personagem')] : []),
      ...(chance(4) ? [player.join('\n')] : []),
      [name, ...details, ...rest].map(blockText).join(between),
      ...shuffled([
        ...lists.filter((block) => !('items' in block) || block.items.length > 0).map(blockText),
        ...extras,
      ]),
    ].join(apart);
  }

  return { pick, chance, shuffled, post };
}

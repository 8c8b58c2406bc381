// What a format button does to the text in a box. It writes BBCode, which also works inside a word and across lines.

export type Tag = 'b' | 'i' | 'u' | 's' | 'quote' | 'url';

/** Puts `text` in place of `from` to `to`, and then selects `selected`. */
export interface Edit {
  from: number;
  to: number;
  text: string;
  selected: [start: number, end: number];
}

/** Puts the tag around the selection, or takes it away if it is there already. */
export function toggled(value: string, start: number, end: number, tag: Tag): Edit {
  const words = value.slice(start, end);
  const needsAddress = tag === 'url' && words !== '' && !/^https?:\/\//i.test(words);
  const [open, close] = [needsAddress ? '[url=]' : `[${tag}]`, `[/${tag}]`];
  const isLast = value.startsWith(close, end);
  if (isLast && value.endsWith(open, start)) {
    const from = start - open.length;
    return { from, to: end + close.length, text: words, selected: [from, from + words.length] };
  }
  // At the end of the marked words, it lets the writing go on unmarked.
  if (isLast && !words) return { from: end, to: end, text: '', selected: [end + close.length, end + close.length] };
  const inside = start + open.length;
  const selected: Edit['selected'] = needsAddress ? [inside - 1, inside - 1] : [inside, inside + words.length];
  return { from: start, to: end, text: open + words + close, selected };
}

export function format(area: HTMLTextAreaElement, tag: Tag): void {
  const { from, to, text, selected } = toggled(area.value, area.selectionStart, area.selectionEnd, tag);
  area.focus();
  area.setSelectionRange(from, to);
  // Only the old command lets the browser undo it.
  if ((text || from < to) && !document.execCommand('insertText', false, text)) {
    area.setRangeText(text);
    area.dispatchEvent(new Event('input', { bubbles: true }));
  }
  area.setSelectionRange(...selected);
}

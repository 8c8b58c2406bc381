// Web addresses in what people type.

/** A run of the characters that an address is made of. None of them can end a tag or a link in any export. */
export const addressPattern = String.raw`https?://[\p{L}\p{N}\-._~/?#@!$&+,;=%:*()]+`;

const wholeAddress = new RegExp(`^${addressPattern}$`, 'iu');
/** A user name before the host, or a letter of another alphabet in it, would make it look like some other site. */
const plainHost = /^https?:\/\/[a-z\d][a-z\d.-]*(:\d{1,5})?([/?#]|$)/i;

export const isLink = (address: string): boolean => wholeAddress.test(address) && plainHost.test(address);

/** The address without the sentence's punctuation after it, nor the `marks` that it stands between. */
export function withoutEnding(address: string, marks: string[]): string {
  let unopened = address.split(')').length - address.split('(').length;
  let end = address.length;
  for (; end > 0; end -= 1) {
    const last = address.charAt(end - 1);
    if (last === ')' && unopened > 0) unopened -= 1;
    else if (!'.,;:!?'.includes(last) && !marks.includes(last)) break;
  }
  return address.slice(0, end);
}

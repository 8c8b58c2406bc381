const alphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export function toBase64url(bytes: Uint8Array): string {
  let text = '';
  for (let bit = 0; bit < bytes.length * 8; bit += 6) {
    const pair = ((bytes[bit >> 3] ?? 0) << 8) | (bytes[(bit >> 3) + 1] ?? 0);
    text += alphabet.charAt((pair >> (10 - (bit % 8))) & 63);
  }
  return text;
}

/** Expects unpadded base64url that the caller has checked. */
export function fromBase64url(text: string): Uint8Array {
  const sextet = (index: number): number => alphabet.indexOf(text.charAt(index));
  return Uint8Array.from({ length: Math.floor((text.length * 6) / 8) }, (_, byte) => {
    const first = Math.floor((byte * 8) / 6);
    return (((sextet(first) << 6) | sextet(first + 1)) >> (4 - ((byte * 8) % 6))) & 255;
  });
}

/** Without control characters, and cut to a number of code points. */
export function cleaned(text: unknown, maxCodePoints = 256): string | undefined {
  if (typeof text !== 'string') return undefined;
  const printable = text.replace(/\p{Cc}+/gu, '');
  if (printable.length <= maxCodePoints) return printable;
  return [...printable.slice(0, 2 * maxCodePoints)].slice(0, maxCodePoints).join('');
}

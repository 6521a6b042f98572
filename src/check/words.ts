import { closest, distance } from 'fastest-levenshtein';

const MAX_SHOWN = 200;

/** Text that can neither move a terminal's cursor nor reorder its line. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '\uFFFD');

/** Text from the input, short and safe to print. It is copied: a slice would keep its source alive. */
export const shown = (text: string): string =>
  printable(text.length > MAX_SHOWN ? `${[...text.slice(0, MAX_SHOWN)].join('')}…` : text);

export const quoted = (value: unknown): string => `"${shown(String(value))}"`;

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

/** A name without its case and punctuation. */
export const letters = (name: string): string => name.toLowerCase().replace(/[\s._/-]/g, '');

/** The known name of which `name` looks like a misspelling. */
export function nearest(name: string, known: readonly string[]): string | undefined {
  if (name.length > MAX_SHOWN || known.length === 0) return undefined;
  const lower = name.toLowerCase();
  const best = closest(lower, known);
  return distance(lower, best) <= Math.min(3, Math.ceil(name.length / 8)) ? best : undefined;
}

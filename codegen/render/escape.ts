// Every text from the spec passes through one of these on its way into a file.

const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}\s]+/gu, ' ').trim();

/** A value as TypeScript source. */
export const literal = (value: unknown): string =>
  JSON.stringify(value).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (character) =>
    character
      .split('')
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      .join(''),
  );

export const memberName = (name: string): string => (/^[A-Za-z]\w*$/.test(name) ? name : literal(name));

/** Text for inside a comment, where it can neither end the comment nor pose as a tag. */
export const commentText = (text: string): string =>
  oneLine(text)
    .replaceAll('*/', '*\\/')
    .replace(/(^|[\s{])@/g, '$1\\@');

export interface Doc {
  readonly paragraphs: readonly (string | undefined)[];
  readonly deprecated?: string;
}

export function docComment({ paragraphs, deprecated }: Doc): string {
  const lines = paragraphs.flatMap((text) => (text ? [commentText(text)] : []));
  if (deprecated !== undefined) lines.push(`@deprecated ${commentText(deprecated)}`);
  if (lines.length <= 1) return lines.length === 0 ? '' : `/** ${lines[0]} */`;
  return `/**\n * ${lines.join('\n *\n * ')}\n */`;
}

/** A Markdown code span. */
export const code = (text: string | number | boolean): string =>
  `\`${oneLine(String(text)).replaceAll('`', "'")}\``;

/** Text for a page or a table cell: code spans stay, and nothing else is markup. */
export const markdownText = (text: string): string =>
  oneLine(text)
    .replace(/`[^`]+`|[\\`<>[\]*#]/g, (match) => (match.length > 1 ? match : `\\${match}`))
    .replaceAll('|', '\\|');

import type { Location } from '../resolve/facts';
import { SpecError } from '../spec-error';

const wordsOf = (id: string): string[] => id.split(/[^A-Za-z0-9]+/).filter(Boolean);

export const capitalise = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
export const pascalCase = (id: string): string => wordsOf(id).map(capitalise).join('');
export const constantCase = (id: string): string => wordsOf(id).join('_').toUpperCase();
export const kebabCase = (name: string): string =>
  wordsOf(name.replace(/([a-z0-9])([A-Z])/g, '$1 $2'))
    .join('-')
    .toLowerCase();

/** An id in camel case, without the prefixes, wherever one starts a segment. */
export function camelName(id: string, prefixes: readonly string[]): string {
  const bare = prefixes.reduce((rest, prefix) => rest.replaceAll(`.${prefix}`, '.'), `.${id}`);
  const pascal = pascalCase(bare);
  return pascal.charAt(0).toLowerCase() + pascal.slice(1);
}

const RESERVED_WORDS = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends
   false finally for function if implements import in instanceof interface let new null package private protected
   public return static super switch this throw true try typeof undefined var void while with yield`.split(
    /\s+/,
  ),
);

const isIdentifier = (name: string): boolean => /^[A-Za-z]\w*$/.test(name) && !RESERVED_WORDS.has(name);

/** The TypeScript names given out in one scope. */
export class Names {
  private readonly owners = new Map<string, string>();

  constructor(reserved: Readonly<Record<string, string>> = {}) {
    for (const [name, owner] of Object.entries(reserved)) this.owners.set(name, owner);
  }

  isFree(name: string): boolean {
    return isIdentifier(name) && !this.owners.has(name);
  }

  claim(name: string, owner: string, at: Location): string {
    if (!isIdentifier(name)) {
      throw new SpecError(at, `${owner} gives ${JSON.stringify(name)}, which is not a TypeScript name`);
    }
    const earlier = this.owners.get(name);
    if (earlier !== undefined) {
      throw new SpecError(at, `name clash: ${owner} and ${earlier} are both called ${name}`);
    }
    this.owners.set(name, owner);
    return name;
  }
}

import { basename } from 'node:path';
import { type InterfaceDeclaration, Node, type Project, type TypeNode } from 'ts-morph';
import { collect } from './items';

/** A public name: an export, or a member of an exported interface. */
interface Declared {
  readonly owner?: string;
  readonly name: string;
  /** The members of its union; for a constant, its value. */
  readonly accepts: readonly string[];
  readonly required: boolean;
}

export type Surface = ReadonlyMap<string, Declared>;

/** The tables behind the SDK's object, by the way that users reach their members. */
const TABLES: Readonly<Record<string, string>> = {
  BuilderDefinitions: 'genai',
  MetricDefinitions: 'genai.metrics',
  EventDefinitions: 'genai.events',
};

/** Generated modules and interfaces that only the runtime reads. */
const isInternal = (path: string): boolean =>
  /\/(definitions|fields|model|translations)\.ts$|\/gateway\/spans\b/.test(path);
const isWiring = (name: string): boolean => /(Types|Definitions)$/.test(name);

/** The names in generated code that users write against. */
export function surfaceOf(project: Project): Surface {
  const surface = new Map<string, Declared>();

  for (const file of project.getSourceFiles().filter((source) => !isInternal(source.getFilePath()))) {
    // The gateway's names are another entry's, and may equal the conventions' own.
    const scope = file.getFilePath().includes('/gateway/') ? 'gateway/' : '';
    const declare = (name: string, accepts: readonly string[] = []): void => {
      surface.set(scope + name, { name, accepts, required: false });
    };
    if (basename(file.getFilePath()) === 'attributes.ts') {
      for (const constant of file.getVariableDeclarations()) {
        declare(constant.getName(), [constant.getInitializer()?.getText() ?? '']);
      }
    }
    for (const alias of file.getTypeAliases()) declare(alias.getName(), unionOf(alias.getTypeNode()));

    const interfaces = new Map(
      file.getInterfaces().map((declaration) => [declaration.getName(), declaration]),
    );
    for (const [owner, declaration] of interfaces) {
      const table = TABLES[owner];
      if (table) for (const member of declaration.getProperties()) declare(`${table}.${member.getName()}`);
      if (isWiring(owner)) continue;
      declare(owner);
      for (const member of withInherited(declaration, interfaces)) {
        const name = member.getName();
        const accepts = unionOf(member.getTypeNode());
        surface.set(`${owner}.${name}`, { owner, name, accepts, required: !member.hasQuestionToken() });
      }
    }
  }
  return surface;
}

function withInherited(
  declaration: InterfaceDeclaration | undefined,
  interfaces: ReadonlyMap<string, InterfaceDeclaration>,
): ReturnType<InterfaceDeclaration['getProperties']> {
  if (!declaration) return [];
  const bases = declaration.getExtends().map((base) => interfaces.get(base.getExpression().getText()));
  return [...bases.flatMap((base) => withInherited(base, interfaces)), ...declaration.getProperties()];
}

/** Type arguments only pass `Custom` along, and the layout is the formatter's. */
function unionOf(type: TypeNode | undefined): string[] {
  const members = Node.isUnionTypeNode(type) ? type.getTypeNodes() : [type];
  return members.map((member) => (member?.getText() ?? '').replace(/<Custom>|\s/g, ''));
}

/** Names that code written against `before` can no longer use as it did. */
export interface ApiBreak {
  readonly what: 'Removed' | 'Changed' | 'Now required';
  /** The interfaces that have `names` as members; empty for exports. */
  readonly owners: readonly string[];
  readonly names: readonly string[];
}

export function apiBreaks(before: Surface, after: Surface): ApiBreak[] {
  const broken: Record<ApiBreak['what'], Declared[]> = { Removed: [], Changed: [], 'Now required': [] };
  const isInBoth = (owner: string | undefined) =>
    owner === undefined || (before.has(owner) && after.has(owner));

  for (const [path, old] of before) {
    const now = after.get(path);
    if (!now) {
      if (isInBoth(old.owner)) broken.Removed.push(old);
    } else if (now.required && !old.required) broken['Now required'].push(now);
    else if (isNarrowed(old, now)) broken.Changed.push(now);
  }
  for (const [path, now] of after) {
    if (now.required && !before.has(path) && isInBoth(now.owner)) broken['Now required'].push(now);
  }
  return (Object.keys(broken) as ApiBreak['what'][]).flatMap((what) => grouped(what, broken[what]));
}

/** An empty interface is written as an alias, so a name may turn from one into the other. */
const isNarrowed = (old: Declared, now: Declared): boolean =>
  now.accepts.length > 0 &&
  !now.accepts.includes('unknown') &&
  old.accepts.some((type) => !now.accepts.includes(type));

/** One line for the exports, and one for each set of interfaces that lost the same members. */
function grouped(what: ApiBreak['what'], declared: readonly Declared[]): ApiBreak[] {
  const ownersByMember = new Map<string, string[]>();
  const namesByOwners = new Map<string, string[]>();
  for (const { owner, name } of declared) {
    if (owner === undefined) collect(namesByOwners, '', name);
    else collect(ownersByMember, name, owner);
  }
  for (const [name, owners] of ownersByMember) collect(namesByOwners, owners.join(' '), name);
  return [...namesByOwners].map(([owners, names]) => ({
    what,
    owners: owners.split(' ').filter(Boolean),
    names,
  }));
}

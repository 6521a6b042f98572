import { posix } from 'node:path';
import type { Attribute, Model, Signal } from '../model/model';
import { literal } from './escape';

/** A model, and the folder under `generated/` that it is written to. */
export interface Registry {
  readonly model: Model;
  readonly folder: string;
}

/** Hands out the names by which one file refers to the others, and writes the imports for those used. */
export class Imports {
  private readonly namespaces = new Map<string, string>();
  private readonly named = {
    import: new Map<string, Set<string>>(),
    'import type': new Map<string, Set<string>>(),
  };

  constructor(
    readonly file: string,
    readonly registry: Registry,
  ) {}

  field(attribute: Attribute): string {
    const alias = this.registry.model.attributes.includes(attribute) ? 'field' : 'pinned';
    return this.throughNamespace(alias, this.moduleOf(attribute, 'fields'), attribute.property);
  }

  signal(kind: 'metric' | 'event', signal: Signal): string {
    return this.throughNamespace(kind, posix.join(this.registry.folder, `${kind}s`), signal.name);
  }

  value(module: string, name: string): string {
    return this.add('import', posix.join(this.registry.folder, module), name);
  }

  type(module: string, name: string): string {
    return this.add('import type', posix.join(this.registry.folder, module), name);
  }

  enumType(attribute: Attribute, name: string): string {
    return this.add('import type', this.moduleOf(attribute, 'enums'), name);
  }

  contentType(attribute: Attribute, name: string): string {
    return this.add('import type', this.moduleOf(attribute, 'content'), name);
  }

  definitionType(name: string): string {
    return this.add('import type', 'definitions', name);
  }

  lines(): string[] {
    const from = (module: string): string => {
      const path = posix.relative(posix.dirname(this.file), module);
      return literal(path.startsWith('.') ? path : `./${path}`);
    };
    return [
      ...[...this.namespaces].map(([alias, module]) => `import * as ${alias} from ${from(module)};`),
      ...Object.entries(this.named).flatMap(([keyword, modules]) =>
        [...modules].map(
          ([module, names]) => `${keyword} { ${[...names].join(', ')} } from ${from(module)};`,
        ),
      ),
    ];
  }

  private moduleOf(attribute: Attribute, module: string): string {
    return this.registry.model.attributes.includes(attribute)
      ? posix.join(this.registry.folder, module)
      : module;
  }

  private throughNamespace(alias: string, module: string, name: string): string {
    this.namespaces.set(alias, module);
    return `${alias}.${name}`;
  }

  private add(keyword: keyof Imports['named'], module: string, name: string): string {
    const modules = this.named[keyword];
    modules.set(module, (modules.get(module) ?? new Set()).add(name));
    return name;
  }
}

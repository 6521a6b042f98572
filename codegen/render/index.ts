import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import Handlebars from 'handlebars';
import type { Model } from '../model/model';
import type { CheckerOverlay } from '../overlay/checker';
import type { Settings } from '../overlay/schema';
import type { Pin } from '../resolve';
import { constantsView, enumsView, fieldsView } from './attribute-views';
import { ContentTypes } from './content-types';
import { code, commentText, docComment, literal, markdownText } from './escape';
import { exportsView } from './exports-view';
import { Imports, type Registry } from './imports';
import { modelView } from './model-view';
import { eventsPageView, indexPageView, metricsPageView, spanPage, spanPageView } from './reference-views';
import { entitiesView, eventsView, metricsView, translationsView } from './signal-views';
import { spanIndexView, spanModule, spanView } from './span-views';

export const CODE_FOLDER = 'generated';
export const PAGES_FOLDER = 'docs/reference';

export interface Models {
  readonly pin: Pin;
  readonly settings: Settings;
  readonly checker: CheckerOverlay;
  readonly conventions: Model;
  readonly gateway: Model;
}

/** File contents by their path from the project's root. */
export type Files = Map<string, string>;

const PARTIALS = ['members', 'content-member', 'levels'];

function createRenderer(): (template: string, view: object) => string {
  const handlebars = Handlebars.create();
  const read = (name: string): string =>
    readFileSync(new URL(`../templates/${name}.hbs`, import.meta.url), 'utf8');
  handlebars.registerHelper({
    literal: (value) => literal(value),
    doc: (doc) => (doc ? docComment(doc) : ''),
    text: (text) => markdownText(text ?? ''),
    code: (text) => markdownText(code(text)),
  });
  for (const name of PARTIALS) handlebars.registerPartial(name, read(`partials/${name}`));

  const compiled = new Map<string, Handlebars.TemplateDelegate>();
  return (name, view) => {
    const template = compiled.get(name) ?? handlebars.compile(read(name), { noEscape: true });
    compiled.set(name, template);
    return template(view);
  };
}

export function render(models: Models): Files {
  const { pin, settings, conventions, gateway } = models;
  const files: Files = new Map();
  const fill = createRenderer();
  const source = commentText(`${pin.repository} at ${pin.commit.slice(0, 12)}`);

  const writeModule = (
    registry: Registry,
    module: string,
    template: string,
    view: (imports: Imports) => object,
  ): void => {
    const imports = new Imports(posix.join(registry.folder, module), registry);
    const body = fill(template, view(imports));
    const header = `// Generated from spec/ by \`npm run generate\`. Do not edit.\n// Pin: ${source}.`;
    files.set(`${CODE_FOLDER}/${imports.file}.ts`, [header, imports.lines().join('\n'), body].join('\n\n'));
  };
  const writePage = (page: string, template: string, view: object): void => {
    const header = '<!-- Generated from spec/ by `npm run generate`. Do not edit. -->';
    files.set(`${PAGES_FOLDER}/${page}`, `${header}\n\n${fill(template, view).trim()}\n`);
  };

  const main: Registry = { model: conventions, folder: '' };
  for (const registry of [main, { model: gateway, folder: 'gateway' }]) {
    const { model } = registry;
    writeModule(registry, 'attributes', 'attributes.ts', () => constantsView(model));
    writeModule(registry, 'enums', 'enums.ts', () => enumsView(model));
    writeModule(registry, 'fields', 'fields.ts', (imports) => fieldsView(model, imports));
    writeModule(registry, 'spans', 'spans.ts', (imports) => spanIndexView(model, imports));
    for (const span of model.spans)
      writeModule(registry, spanModule(span), 'span.ts', (imports) => spanView(span, imports));
  }
  writeModule(main, 'definitions', 'definitions.ts', () => ({ pin, prefixes: settings.prefixes }));
  writeModule(main, 'content', 'content.ts', () => ({
    declarations: new ContentTypes(conventions.attributes).declarations,
  }));
  writeModule(main, 'metrics', 'signals.ts', (imports) => metricsView(conventions, imports));
  writeModule(main, 'events', 'signals.ts', (imports) => eventsView(conventions, imports));
  writeModule(main, 'entities', 'signals.ts', (imports) => entitiesView(conventions, imports));
  writeModule(main, 'translations', 'translations.ts', (imports) => translationsView(conventions, imports));
  const publicModules = [
    'content',
    'enums',
    'metrics',
    'events',
    'entities',
    ...conventions.spans.map(spanModule),
  ];
  writeModule(main, 'types', 'types.ts', () =>
    exportsView(
      new Map(publicModules.map((module) => [module, files.get(`${CODE_FOLDER}/${module}.ts`) ?? ''])),
    ),
  );
  writeModule(main, 'model', 'model.ts', () => modelView(models));

  writePage('README.md', 'reference.md', { ...indexPageView(conventions), pin });
  writePage('metrics.md', 'signals.md', metricsPageView(conventions));
  writePage('events.md', 'signals.md', eventsPageView(conventions));
  for (const span of conventions.spans) writePage(spanPage(span), 'span.md', spanPageView(span));
  return files;
}

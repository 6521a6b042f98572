import { Project, ts } from 'ts-morph';
import type { Files } from './render';

/** The TypeScript among `files` as a project in memory. */
export function projectOf(files: Files): Project {
  const project = new Project({
    useInMemoryFileSystem: true,
    compilerOptions: {
      strict: true,
      noUnusedLocals: true,
      skipLibCheck: true,
      lib: ['lib.es2022.d.ts'],
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.ESNext,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
    },
  });
  for (const [path, text] of files) {
    if (path.endsWith('.ts')) project.createSourceFile(path, text);
  }
  return project;
}

export function assertCompiles(files: Files): void {
  const faults = projectOf(files)
    .getPreEmitDiagnostics()
    .map((diagnostic) => {
      const text = ts.flattenDiagnosticMessageText(diagnostic.compilerObject.messageText, ' ');
      return `${diagnostic.getSourceFile()?.getFilePath().slice(1)}:${diagnostic.getLineNumber()}: ${text}`;
    });
  if (faults.length > 0) throw new Error(`The output would not compile:\n${faults.slice(0, 20).join('\n')}`);
}

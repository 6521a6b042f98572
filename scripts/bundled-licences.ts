// The last step of the build: credits the libraries that it bundled.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The licence of each library whose code the build put into `folder`, found by the bundler's source comments. */
function bundledLicences(folder: string): string {
  const code = readdirSync(folder)
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('\n');
  const packages = new Set(code.match(/(?<=^\/\/ )(?:node_modules\/(?:@[^/]+\/)?[^/]+\/)+/gm));
  return [...packages]
    .sort()
    .map((path) => {
      const { name, version, license, author } = JSON.parse(readFileSync(join(path, 'package.json'), 'utf8'));
      const file = readdirSync(path).find((entry) => /^licen[cs]e/i.test(entry));
      const text = file ? readFileSync(join(path, file), 'utf8') : `By ${author?.name ?? author}.`;
      return `${name} ${version} (${license})\n\n${text.trim()}\n`;
    })
    .join(`\n${'-'.repeat(80)}\n\n`);
}

writeFileSync('dist/THIRD-PARTY-LICENSES.txt', bundledLicences('dist'));

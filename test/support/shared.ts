import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A path in the folder beside the checkout that holds upstream's model and the recorded traffic. */
export const sharedPath = (path = '') => fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));

/** Guard with `describe.skipIf(!hasShared)`, and read the files inside the tests. */
export const hasShared = existsSync(sharedPath('upstream'));

import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { sharedPath } from './shared';

const FOLDERS = { pin: 'genai-pin/model/gen-ai', 'v1.41': 'core-1.41.1/docs/gen-ai' };
const validators = new Map();

/** Errors of a content value against upstream's own JSON schema for the attribute; empty when valid. */
export function upstreamSchemaErrors(key, value, conventions = 'pin') {
  const path = sharedPath(`upstream/${FOLDERS[conventions]}/${key.replace(/[._]/g, '-')}.json`);
  if (!validators.has(path)) {
    const ajv = new Ajv({ strict: false, validateFormats: false });
    validators.set(path, ajv.compile(JSON.parse(readFileSync(path, 'utf8'))));
  }
  const validate = validators.get(path);
  return validate(value) ? [] : validate.errors;
}

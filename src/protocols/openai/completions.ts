import { fields, oneOrMany } from '../core/json';
import type { Mapper } from '../core/mapper';
import { textPart } from '../core/parts';
import { Prompt } from '../core/prompt';
import { readChoices } from './choices';
import { readSampling, routeOf } from './common';

/** OpenAI's older Completions API. */
export const openaiCompletions: Mapper = {
  name: 'openai-completions',
  operation: 'textCompletion',
  provider: 'openai',

  match(method, url) {
    const known = method === 'POST' && /(?<!\/chat|\/v1\/agents)\/completions\/?$/.test(url.pathname);
    return known ? routeOf(url, ['model', 'prompt']) : undefined;
  },

  readRequest: readSampling,

  readPrompt(body, options) {
    const prompt = new Prompt(options);
    const given = fields(body).prompt;
    prompt.clean = typeof given === 'string';
    // A prompt of token numbers has no text to record.
    for (const part of oneOrMany(given).flatMap((entry) => textPart(entry) ?? [])) {
      prompt.addMessage('user', [part]);
    }
    return prompt;
  },

  readResponse: readChoices,
  readEvent: readChoices,
  fragmentPaths: [['choices', 0, 'text']],
};

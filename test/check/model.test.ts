import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { model } from '../../generated/model';
import { chat, findingsOn, nestedSpans, verdicts } from './samples';

it("agrees with upstream's schemas, read by another validator, on which content is valid", () => {
  const scalar = fc.constantFrom('x', 1, null, {}, []);
  const part = fc.record(
    { type: fc.constantFrom('text', 'tool_call', 'blob', 'chart', 1), content: scalar, name: scalar },
    { requiredKeys: [] },
  );
  const message = fc.record({
    role: fc.constantFrom('user', 'critic', 1),
    parts: fc.array(fc.oneof(part, scalar), { maxLength: 2 }),
  });
  const isValid = new Ajv({ strict: false, logger: false }).compile(
    JSON.parse(readFileSync('spec/schemas/gen-ai-input-messages.json', 'utf8')),
  );
  fc.assert(
    fc.property(fc.array(message, { maxLength: 2 }), (messages) => {
      const found = verdicts(findingsOn(chat({ 'gen_ai.input.messages': JSON.stringify(messages) })));
      expect(found.includes('violation content-schema')).toBe(!isValid(messages));
    }),
  );
});

it('follows a pin that deprecates an attribute and adds a span type', async () => {
  const moved = structuredClone(model);
  moved.attributes['gen_ai.request.seed'].deprecated = 'gen_ai.request.random_seed';
  moved.spans.rerank = {
    selector: { key: model.operation, values: [] },
    kinds: ['client'],
    names: [`{${model.operation}}`],
    attributes: { [model.operation]: 'required', 'server.address': 'required' },
  };
  vi.resetModules();
  vi.doMock('../../generated/model', () => ({ model: moved }));
  const { checkSpans } = await import('genai-conventions/testing');
  const rerank = { name: 'rerank', attributes: { [model.operation]: 'rerank' } };
  expect(checkSpans(nestedSpans(chat({ 'gen_ai.request.seed': 1 }), rerank))).toMatchObject([
    { id: 'deprecated', level: 'warning', fix: 'Use gen_ai.request.random_seed.' },
    { id: 'missing-required', attribute: 'server.address' },
  ]);
});

it('takes any entry of a required template for the attribute', async () => {
  const key = 'gen_ai.prompt.variable';
  const moved = structuredClone(model);
  moved.spans['gen_ai.client.inference'].attributes[key] = 'required';
  vi.resetModules();
  vi.doMock('../../generated/model', () => ({ model: moved }));
  const { checkSpans } = await import('genai-conventions/testing');
  expect(checkSpans(nestedSpans(chat({ [`${key}.city`]: 'Oslo' })))).toEqual([]);
  expect(checkSpans(nestedSpans(chat()))).toMatchObject([{ id: 'missing-required', attribute: key }]);
});

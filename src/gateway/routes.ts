// Which kind of request a path stands for, and which protocol it speaks.

import type { OperationName } from '../../generated/enums';
import type { Operation } from '../../generated/gateway/enums';
import { allMappers } from '../protocols/all';
import { parseUrl } from '../protocols/client/model-call';
import { fitsRoute, type Mapper, type ProtocolName, type Route, recognise } from '../protocols/core/mapper';
import type { Body } from '../protocols/gateway/body';
import { ModelSubject } from '../protocols/gateway/model';
import { OtherSubject } from '../protocols/gateway/other';
import { A2aSubject, McpSubject } from '../protocols/gateway/rpc';
import type { Subject } from '../protocols/gateway/subject';
import type { GatewayOptions } from './types';

const FIXED_ROUTES: Readonly<Record<string, Operation | null>> = {
  '/livez': null,
  '/readyz': null,
  '/mcp': 'mcp',
  '/v1/models': null,
  '/v1/chat/completions': 'chat',
  '/v1/completions': 'completions',
  '/v1/embeddings': 'embeddings',
  '/v1/messages': 'messages',
  '/v1/messages/count_tokens': 'count_tokens',
  '/v1/responses': 'responses',
  '/v1/rerank': 'rerank',
  '/v1/images/generations': 'image_generation',
  '/v1/images/edits': 'image_edit',
  '/v1/audio/transcriptions': 'transcription',
  '/v1/audio/translations': 'translation',
  '/v1/audio/speech': 'speech',
  '/v1/videos': 'video_generation',
  '/v1/realtime': 'realtime',
  '/v1/files': 'files',
  '/v1/batches': 'batches',
  '/v1/fine_tuning/jobs': 'fine_tuning',
};

/** Paths with an id or a name in them have a kind, but are no route. */
const PREFIXES: readonly (readonly [string, Operation])[] = [
  ['/mcp/', 'mcp'],
  ['/a2a/', 'a2a'],
  ['/passthrough/', 'passthrough'],
  ['/v1/files/', 'files'],
  ['/v1/batches/', 'batches'],
  ['/v1/fine_tuning/', 'fine_tuning'],
  ['/v1/videos/', 'video_generation'],
];

/** The kind of request that speaks each protocol. The first protocol of a kind is its usual one. */
const KINDS: Readonly<Record<ProtocolName, Operation>> = {
  'openai-chat': 'chat',
  'openai-responses': 'responses',
  'openai-completions': 'completions',
  'openai-embeddings': 'embeddings',
  'anthropic-messages': 'messages',
  gemini: 'generate_content',
  'gemini-embeddings': 'embeddings',
  'gemini-interactions': 'chat',
  'bedrock-converse': 'chat',
};

const usualMapper = (kind: unknown): Mapper | undefined =>
  allMappers.find(({ name }) => KINDS[name] === kind);

function operationNameOf(kind: Operation): OperationName {
  if (kind === 'messages' || kind === 'responses') return 'chat';
  return kind === 'completions' ? 'text_completion' : kind;
}

/** Other names that a protocol goes by. */
const ALIASES: readonly (readonly [RegExp, string])[] = [
  [/^(?:google|vertex(?:-ai)?|(?:gemini-)?generate-?content)$/, 'gemini'],
  [/^(?:converse|(?:aws|amazon)-bedrock)$/, 'bedrock'],
  [/^(?:openai-)?chat-?completions?$/, 'chat'],
  [/^azure(?:-?openai)?$/, 'openai'],
];

/** The mapper for an upstream's protocol. A vendor's name alone leaves a caller of that vendor in its own. */
export function upstreamMapper(given: string, kind: Operation | undefined): Mapper | undefined {
  const id = given.toLowerCase().replace(/[\s._/]/g, '-');
  const protocol = ALIASES.find(([names]) => names.test(id))?.[1] ?? id;
  const vendors = allMappers.filter(({ name }) => name.split('-')[0] === protocol);
  return (
    vendors.find(({ name }) => KINDS[name] === kind && kind !== 'chat') ??
    vendors[0] ??
    allMappers.find(({ name }) => name === protocol) ??
    usualMapper(protocol)
  );
}

/** A request, as far as its kind depends on it. */
export interface Arrival {
  readonly method: string;
  readonly path: string;
  readonly query: string | undefined;
  readonly body: Body;
}

/** The protocol that a provider would speak at this path. */
function recognised({ method, path, query, body }: Arrival): { mapper: Mapper; route: Route } | undefined {
  const url = parseUrl(`http://gateway${path.startsWith('/') ? '' : '/'}${path}?${query ?? ''}`);
  const found = url && recognise(allMappers, method, url);
  return found && fitsRoute(found.route, body.value, !body.isPartial) ? found : undefined;
}

export class Routes {
  readonly #kinds: ReadonlyMap<string, Operation | null>;

  constructor(more: GatewayOptions['routes'] = []) {
    const added = Array.isArray(more)
      ? more.map((path: string) => [path, FIXED_ROUTES[path] ?? null] as const)
      : Object.entries(more);
    this.#kinds = new Map([...Object.entries(FIXED_ROUTES), ...added]);
  }

  isFixed(path: string): boolean {
    return this.#kinds.has(path);
  }

  kindOf(arrival: Arrival): Operation | undefined {
    const { path } = arrival;
    const known = this.#kinds.get(path) ?? PREFIXES.find(([prefix]) => path.startsWith(prefix))?.[1];
    if (known) return known;
    const mapper = recognised(arrival)?.mapper;
    return mapper && KINDS[mapper.name];
  }

  subjectOf(kind: Operation | undefined, arrival: Arrival): Subject {
    const { method, body } = arrival;
    if (kind === 'mcp') return new McpSubject(body, method);
    if (kind === 'a2a') return new A2aSubject(body);
    if (kind === 'passthrough') return new OtherSubject(kind, body, method, recognised(arrival)?.mapper);
    const usual = usualMapper(kind);
    if (!kind || !usual) return new OtherSubject(kind, body, method);
    const found = FIXED_ROUTES[arrival.path] === kind ? undefined : recognised(arrival);
    const { mapper, route } =
      found && KINDS[found.mapper.name] === kind ? found : { mapper: usual, route: {} };
    return new ModelSubject(mapper, route, body, operationNameOf(kind));
  }
}

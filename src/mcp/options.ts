import type { NetworkTransport } from '../../generated/enums';
import { serverOf } from '../protocols/client/providers';
import { A_POSITIVE_INTEGER, A_STRING, checkOptions, oneOf } from '../runtime/option-rules';

/** Each is detected for the MCP SDK's own transports where they show it. */
export interface Connection {
  networkTransport?: NetworkTransport | undefined;
  networkProtocolName?: string | undefined;
  networkProtocolVersion?: string | undefined;
  /** The other end's host: `server.address` for a client, `client.address` for a server. */
  peerAddress?: string | undefined;
  peerPort?: number | undefined;
}

export interface TransportOptions extends Connection {
  /** Which end of the MCP session this is. Both ends send and receive requests. */
  role: 'client' | 'server';
}

/** The MCP SDK's transports do not say what they are, so their members have to. */
function detectConnection(transport: object): Connection {
  if ('_stdin' in transport || ('pid' in transport && 'stderr' in transport)) {
    return { networkTransport: 'pipe' };
  }
  if ('_url' in transport && transport._url instanceof URL) {
    const url = new URL(transport._url.href.replace(/^ws/, 'http'));
    const { serverAddress, serverPort } = serverOf(url);
    const networkProtocolName = url.protocol === transport._url.protocol ? 'http' : 'websocket';
    return { networkTransport: 'tcp', networkProtocolName, peerAddress: serverAddress, peerPort: serverPort };
  }
  const servesHttp = 'handleRequest' in transport || 'handlePostMessage' in transport;
  return servesHttp ? { networkTransport: 'tcp', networkProtocolName: 'http' } : {};
}

/** Throws on a bad option. */
export function readOptions(transport: object, options: TransportOptions): TransportOptions {
  checkOptions('instrumentTransport', options, {
    role: oneOf('client', 'server'),
    networkTransport: A_STRING,
    networkProtocolName: A_STRING,
    networkProtocolVersion: A_STRING,
    peerAddress: A_STRING,
    peerPort: A_POSITIVE_INTEGER,
  });
  if (!options.role) throw new TypeError('instrumentTransport: "role" is required');
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return { ...detectConnection(transport), ...Object.fromEntries(given), role: options.role };
}

import { type Context, context, type Link, propagation, trace } from '@opentelemetry/api';
import type { JsonObject } from '../protocols/core/json';
import { newAnchor } from '../runtime/clock';
import { Frame, frameOf, withFrame } from '../runtime/frame';
import { extractContext } from './trace-context';

/** The active context; without an active span, the one that the caller wrote into `_meta` by hand. */
export function parentOfSent(params: JsonObject): Context {
  const active = context.active();
  return trace.getSpan(active) ? active : extractContext(active, params);
}

/**
 * The sender's span is the parent, and the span that is active here, such as an HTTP server's, a link.
 * Over a standing connection, that one is left over from when the connection was opened, and means nothing.
 */
export function parentOfReceived(
  params: JsonObject,
  isStanding: boolean,
): { context: Context; links: Link[] } {
  const active = context.active();
  const frame = frameOf(active);
  const ambient = isStanding ? propagation.deleteBaggage(trace.deleteSpan(active)) : active;
  const parent = extractContext(ambient, params);
  const local = trace.getSpanContext(ambient);
  const links = local && local.spanId !== trace.getSpanContext(parent)?.spanId ? [{ context: local }] : [];
  if (!frame) return { context: parent, links };

  // What the receiver does is no call of the sender's agent, even if both share a process.
  const anchor = frame.isOpen ? frame.anchor : newAnchor();
  const boundary = new Frame(anchor, undefined, false);
  return { context: withFrame(parent, boundary), links };
}

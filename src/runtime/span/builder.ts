import { context, type SpanKind } from '@opentelemetry/api';
import type { BuilderDefinition } from '../../../generated/definitions';
import { report } from '../guard';
import type { Runtime } from '../runtime';
import type { StartOptions } from '../types/api';
import type { Values } from '../types/content';
import { follow } from './follow';
import { LiveSpan } from './live-span';
import { SpanPlan } from './plan';

export function createBuilder(runtime: Runtime, definition: BuilderDefinition): object {
  const plan = new SpanPlan(runtime, definition);

  function start(values: Values, options?: StartOptions<SpanKind>): LiveSpan {
    try {
      return new LiveSpan(plan, values, options);
    } catch (fault) {
      // Only unusable options get this far, such as a `context` that is none.
      report(fault);
      return new LiveSpan(plan, values, undefined);
    }
  }

  function run(values: Values, work: (span: LiveSpan) => unknown, options?: StartOptions<SpanKind>): unknown {
    const span = start(values, options);
    let result: unknown;
    try {
      result = context.with(span.context, work, undefined, span);
    } catch (error) {
      span.fail(error);
      throw error;
    }
    return follow(result, {
      resolved(value) {
        span.end();
        return value;
      },
      rejected: (error) => span.fail(error),
      abandoned: (endTime) => span.cancel(undefined, { endTime }),
    });
  }

  return { start, run };
}

import { model } from '../../generated/model';
import type { Conventions } from '../../generated/translations';
import { A_BOOLEAN, checkOptions, oneOf } from '../runtime/option-rules';
import { allDialects, type Dialect, isOurs } from './dialect';
import { countViolations, type Fault, type Finding, isViolation, violation, warning } from './finding';
import { Nesting, type Stash } from './nesting';
import type { Inspection } from './rules/attributes';
import { checkGatewaySpan, gatewayNamespaceOf } from './rules/gateway';
import { checkEvent, checkMetric, checkResource } from './rules/signals';
import { checkSpan, isGenAISpan } from './rules/spans';
import type { Item, SpanData } from './telemetry';
import { counted, shown } from './words';

export interface CheckOptions {
  /**
   * Which spelling to hold the telemetry to. Default: `'auto'`, the one that its scope's schema URL names,
   * or else whichever fits each span, metric and event.
   */
  conventions?: 'auto' | 'pin' | Conventions | undefined;
  /** Also reports missing recommended attributes. */
  advice?: boolean | undefined;
  /** Lets input without any GenAI telemetry pass. */
  allowEmpty?: boolean | undefined;
}

/** How much GenAI telemetry was checked, and how much other telemetry was passed over. */
export interface Tally {
  spans: number;
  metricPoints: number;
  events: number;
  other: number;
}

const TALLIED = { span: 'spans', metric: 'metricPoints', event: 'events' } as const;

export const conventionsNames = (): string[] => ['auto', ...allDialects().map(({ name }) => name)];

/** Checks telemetry item by item, and hands each finding on at once. */
export class Checker {
  readonly tally: Tally = { spans: 0, metricPoints: 0, events: 0, other: 0 };
  readonly #nesting: Nesting;
  readonly #chosen: Dialect | undefined;

  constructor(
    readonly options: CheckOptions,
    readonly report: (finding: Finding) => void,
    stash?: Stash,
  ) {
    const names = conventionsNames();
    checkOptions('The checker', options, {
      conventions: oneOf(...names),
      advice: A_BOOLEAN,
      allowEmpty: A_BOOLEAN,
    });
    this.#nesting = new Nesting(stash);
    this.#chosen = allDialects().find(({ name }) => name === options.conventions);
  }

  add(item: Item, source?: string): void {
    const faults = item.signal === 'span' ? this.#faultsOfSpan(item) : this.#faultsOfOther(item);
    if (item.signal === 'span') this.#nesting.add(item, faults !== undefined, source);
    if (item.signal !== 'resource') this.tally[faults ? TALLIED[item.signal] : 'other']++;
    for (const fault of faults ?? []) {
      const ids =
        'spanId' in item && item.spanId
          ? { traceId: shown(item.traceId ?? ''), spanId: shown(item.spanId) }
          : {};
      this.report({
        ...fault,
        signal: item.signal,
        name: shown(item.name),
        ...ids,
        ...(source && { source }),
      });
    }
  }

  /** Reports what only the whole input shows. Of a part of it, nobody can say that it has no GenAI telemetry. */
  finish({ isPartial = false } = {}): void {
    for (const finding of this.#nesting.findings()) this.report(finding);
    const { spans, metricPoints, events, other } = this.tally;
    if (spans + metricPoints + events > 0 || this.options.allowEmpty || isPartial) return;
    this.report(
      violation(
        'no-telemetry',
        'there is no GenAI telemetry in the input',
        'See that the instrumentation is on, and that its spans are ended and exported.',
        { detail: `${counted(other, 'other item')} passed over` },
      ),
    );
  }

  /** Nothing for a span that is not ours. */
  #faultsOfSpan(span: SpanData): Fault[] | undefined {
    const asOrdinary = (): Fault[] | undefined =>
      isGenAISpan(span)
        ? this.#faultsOf((inspection) => checkSpan(span, inspection), span.schemaUrl)
        : undefined;
    const namespace = gatewayNamespaceOf(span);
    if (namespace === undefined) return asOrdinary();
    const asGateway = this.#faultsOf(
      (inspection) => checkGatewaySpan(span, namespace, inspection),
      span.schemaUrl,
    );
    if (namespace === model.gateway.namespace || !asGateway.some(isViolation)) return asGateway;
    // Under any other namespace, the keys may be an application's own that only look like a gateway's.
    const ordinary = asOrdinary();
    return countViolations(ordinary ?? []) <= countViolations(asGateway) ? ordinary : asGateway;
  }

  #faultsOfOther(item: Exclude<Item, SpanData>): Fault[] | undefined {
    const rule = ruleFor(item);
    return rule && this.#faultsOf(rule, item.schemaUrl);
  }

  #faultsOf(rule: Rule, schemaUrl: string | undefined): Fault[] {
    const faultsIn = (dialect: Dialect): Fault[] => {
      const faults: Fault[] = [];
      rule({ dialect, faults, wantsAdvice: this.options.advice ?? false });
      return faults;
    };
    const declared = this.#chosen ?? allDialects().find((dialect) => dialect.schemaUrl === schemaUrl);
    if (declared) return faultsIn(declared);

    const [pin, ...older] = allDialects();
    const pinned = faultsIn(pin);
    if (!pinned.some(isViolation)) return pinned;
    for (const dialect of older) {
      const faults = faultsIn(dialect);
      if (!fitsBetter(faults, pinned)) continue;
      const isGone = (fault: Fault): boolean => !faults.some(({ message }) => message === fault.message);
      return [
        ...faults,
        ...pinned
          .filter(isViolation)
          .filter(isGone)
          .map((fault) => excused(fault, dialect)),
      ];
    }
    return pinned;
  }
}

type Rule = (inspection: Inspection) => void;

const isStranger = (faults: readonly Fault[]): boolean =>
  faults.some(({ id }) => id === 'unknown-metric' || id === 'outdated-metric');

/** A metric that only one of the two has is that one's, however many faults it has there. */
const fitsBetter = (older: readonly Fault[], pinned: readonly Fault[]): boolean =>
  !isStranger(older) && (isStranger(pinned) || countViolations(older) < countViolations(pinned));

const excused = ({ message, fix, attribute }: Fault, dialect: Dialect): Fault =>
  warning('older-conventions', `this follows ${dialect.label}; in the pinned conventions, ${message}`, fix, {
    attribute,
  });

/** Nothing for telemetry that is not ours. */
function ruleFor(item: Exclude<Item, SpanData>): Rule | undefined {
  switch (item.signal) {
    case 'metric':
      return isOurs(item.name) ? (inspection) => checkMetric(item, inspection) : undefined;
    case 'event':
      return isOurs(item.name) ? (inspection) => checkEvent(item, inspection) : undefined;
    case 'resource':
      return (inspection) => checkResource(item, inspection);
  }
}

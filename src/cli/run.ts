import { Checker, type CheckOptions } from '../check/checker';
import { InputError, otlpItems } from '../check/otlp-json';
import { Report } from '../check/report';
import { counted, printable } from '../check/words';
import { createDiskStash } from './stash';

export const EXIT = { conforms: 0, violations: 1, unreadable: 2, interrupted: 130 } as const;

const MAX_LISTED_ERRORS = 20;

/** One run of the command: what was read, what was found and what could not be read. */
export class Run {
  readonly report = new Report();
  readonly checker: Checker;
  readonly errors: { source: string; message: string }[] = [];
  errorCount = 0;
  isInterrupted = false;

  constructor(options: CheckOptions) {
    this.checker = new Checker(options, (finding) => this.report.add(finding), createDiskStash());
  }

  /** Checks the export request that `read` gives. If it cannot be read, notes and returns the cause. */
  check(source: string, read: () => unknown): string | undefined {
    try {
      for (const item of otlpItems(read())) this.checker.add(item, source);
      return undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return this.refuse(source, error.message);
    }
  }

  refuse(source: string, cause: string): string {
    const message = printable(cause);
    if (this.errorCount++ < MAX_LISTED_ERRORS) this.errors.push({ source, message });
    return message;
  }

  /** What has been checked so far, in words. */
  get amounts(): string {
    const { spans, metricPoints, events } = this.checker.tally;
    return `${counted(spans, 'GenAI span')}, ${counted(metricPoints, 'metric point')} and ${counted(events, 'event')}`;
  }

  finish(): void {
    this.checker.finish({ isPartial: this.errorCount > 0 || this.isInterrupted });
  }

  get exitCode(): number {
    if (this.isInterrupted) return EXIT.interrupted;
    if (this.errorCount > 0) return EXIT.unreadable;
    return this.report.counts.violation > 0 ? EXIT.violations : EXIT.conforms;
  }
}

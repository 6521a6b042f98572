import { counted } from '../check/words';
import { EXIT, type Run } from './run';

function summary(run: Run): string {
  const { violation, warning, advice } = run.report.counts;
  const { spans, metricPoints, events } = run.checker.tally;
  const found = [
    violation > 0 ? counted(violation, 'violation') : 'no violations',
    warning > 0 && counted(warning, 'warning'),
    advice > 0 && counted(advice, 'hint'),
  ];
  return [
    spans + metricPoints + events > 0
      ? `Checked ${run.amounts}: ${found.filter(Boolean).join(', ')}.`
      : 'No GenAI telemetry was found.',
    run.errorCount > 0 && `${counted(run.errorCount, 'part')} of the input could not be read.`,
    run.isInterrupted && 'Interrupted before the end of the input.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function printReport(run: Run, asJson: boolean): void {
  const { report, errors, errorCount } = run;
  for (const { source, message } of errors) process.stderr.write(`${source}: ${message}\n`);
  const data = {
    ok: run.exitCode === EXIT.conforms,
    checked: run.checker.tally,
    counts: { ...report.counts, unlisted: report.unlisted, unreadable: errorCount },
    findings: report.groups(),
    errors,
  };
  const text = asJson ? JSON.stringify(data, null, 2) : [...report.paragraphs(), summary(run)].join('\n\n');
  process.stdout.write(`${text}\n`);
}

const PROGRESS_INTERVAL_MS = 250;
const CLEAR_LINE = '\r\x1b[K';

/** Keeps one line up to date, on a terminal only. Returns the way to remove it. */
export function showProgress(describe: () => string): () => void {
  const { stderr } = process;
  if (!stderr.isTTY) return () => {};
  const draw = (): boolean => stderr.write(CLEAR_LINE + describe().slice(0, (stderr.columns || 80) - 1));
  const timer = setInterval(draw, PROGRESS_INTERVAL_MS);
  return () => {
    clearInterval(timer);
    stderr.write(CLEAR_LINE);
  };
}

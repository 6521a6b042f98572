import { type Figure, format, ratio } from './figure';

type Line = readonly string[];

/** Lines by table; a table goes by its heading. */
const tables = new Map<Line, Line[]>();

export function addLine(heading: Line, line: Line): void {
  tables.set(heading, [...(tables.get(heading) ?? []), line]);
}

const TARGETS = ['What', 'Ours', 'Against', 'Ratio', 'Target', 'Met'];

export interface Comparison {
  readonly what: string;
  readonly unit: string;
  readonly ours: Figure;
  readonly against: readonly [name: string, figure: Figure];
  /** The highest ratio that meets the target. */
  readonly target: number;
}

export function compare({ what, unit, ours, against: [name, theirs], target }: Comparison): void {
  const measured = ratio(ours, theirs);
  addLine(TARGETS, [
    what,
    `${format(ours)} ${unit}`,
    `${name}, ${format(theirs)} ${unit}`,
    format(measured, 2),
    String(target),
    measured.value <= target ? 'yes' : '**no**',
  ]);
}

/** A target that is a fact and no ratio. The caller has asserted it. */
export function confirm(what: string, measured: string, target: string): void {
  addLine(TARGETS, [what, measured, '', '', target, 'yes']);
}

/** The tables, as Markdown. */
export function printTables(): void {
  for (const [heading, lines] of tables) {
    const widths = heading.map((_, column) =>
      Math.max(...[heading, ...lines].map((line) => line[column]?.length ?? 0)),
    );
    const print = (line: Line): void =>
      console.log(`| ${widths.map((width, column) => (line[column] ?? '').padEnd(width)).join(' | ')} |`);
    console.log();
    for (const line of [heading, widths.map((width) => '-'.repeat(width)), ...lines]) print(line);
  }
}

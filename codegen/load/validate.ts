import type { core, ZodType } from 'zod';
import type { Location } from '../resolve/facts';
import { SpecError } from '../spec-error';

export type Path = readonly PropertyKey[];
export type Locate = (path: Path) => Location;

type Issue = core.$ZodIssue;

/** Checks `value`, which stands at `base` in its file, and throws the first fault at its line. */
export function validate<T>(schema: ZodType<T>, value: unknown, locate: Locate, base: Path = []): T {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const issue = under(base, mostTelling(result.error.issues));
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  throw new SpecError(locate(path), describe(issue));
}

/** Quotes a value from a file, so that it stays on one line and sends nothing to the terminal. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? String(value);
  return (text.length > 120 ? `${text.slice(0, 120)}…` : text).replace(
    /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu,
    '\uFFFD',
  );
}

/** A misspelt key also leaves a key missing, and a union fails once for each branch: find the real cause. */
function mostTelling(issues: readonly Issue[]): Issue {
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? (issues[0] as Issue);
  if (issue.code !== 'invalid_union') return issue;
  const branches = issue.errors;
  const rightShape = branches.filter((branch) => !branch.some(isWrongShape));
  const branch = rightShape.sort((a, b) => a.length - b.length)[0] ?? branches[0];
  return branch ? under(issue.path, mostTelling(branch)) : issue;
}

const under = (base: Path, issue: Issue): Issue => ({ ...issue, path: [...base, ...issue.path] });

const isWrongShape = ({ code, path, input }: Issue): boolean =>
  path.length === 0 && (code === 'invalid_type' || (code === 'invalid_value' && typeof input === 'object'));

const SHAPES: Readonly<Record<string, string>> = {
  object: 'a mapping',
  record: 'a mapping',
  array: 'a list',
};

function describe(issue: Issue): string {
  const field = issue.path.findLast((step) => typeof step === 'string');
  const name = field === undefined ? 'the file' : quote(field);
  const subject = typeof issue.path.at(-1) === 'number' ? `an item of ${name}` : name;
  switch (issue.code) {
    case 'unrecognized_keys':
      return `unknown key ${quote(issue.keys[0])}${field === undefined ? '' : ` in ${subject}`}`;
    case 'invalid_type':
      if (issue.input === undefined) return `${subject} is missing`;
      if (issue.input === null) return `${subject} is empty`;
      return `${subject} must be ${SHAPES[issue.expected] ?? `a ${issue.expected}`}, not ${quote(issue.input)}`;
    case 'invalid_value':
      if (issue.input === undefined) return `${subject} is missing`;
      return `unknown ${field ?? 'value'} ${quote(issue.input)}; expected ${issue.values.join(', ')}`;
    case 'invalid_format':
      return `${subject} is ${quote(issue.input)}: ${issue.message}`;
    default:
      return `${subject}: ${issue.message}`;
  }
}

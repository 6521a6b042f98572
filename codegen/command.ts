/** Text from the spec, without the characters that would steer a terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n]|\p{Cf}/gu, '\uFFFD');

/** Runs a command. What it throws is printed without a stack, and the exit code is 1. */
export function runCommand(command: () => void): void {
  try {
    command();
  } catch (error) {
    for (const fault of error instanceof AggregateError ? error.errors : [error]) {
      console.error(printable(fault instanceof Error ? fault.message : String(fault)));
    }
    process.exitCode = 1;
  }
}

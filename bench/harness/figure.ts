/** A measurement, and the half width of its 95% interval. */
export interface Figure {
  readonly value: number;
  readonly noise: number;
}

const BLOCKS = 12;

const mean = (values: readonly number[]): number => values.reduce((sum, item) => sum + item) / values.length;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return mean(sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1));
}

/** The median of the means of a few blocks: a mean keeps the cost of rare collections, a median drops disturbances. */
export function figureOf(samples: readonly number[]): Figure {
  const count = Math.min(BLOCKS, samples.length);
  const edge = (block: number): number => Math.round((block * samples.length) / count);
  const means = Array.from({ length: count }, (_, block) =>
    mean(samples.slice(edge(block), edge(block + 1))),
  );
  const value = median(means);
  const deviation = 1.4826 * median(means.map((item) => Math.abs(item - value)));
  return { value, noise: (1.96 * 1.2533 * deviation) / Math.sqrt(count) };
}

export const exactly = (value: number): Figure => ({ value, noise: 0 });

export const difference = (a: Figure, b: Figure): Figure => ({
  value: a.value - b.value,
  noise: Math.hypot(a.noise, b.noise),
});

export function ratio(a: Figure, b: Figure): Figure {
  const value = a.value / b.value;
  return { value, noise: Math.abs(value) * Math.hypot(a.noise / a.value, b.noise / b.value) };
}

export function format({ value, noise }: Figure, decimals = Math.abs(value) < 100 ? 1 : 0): string {
  const text = (number: number): string =>
    number.toLocaleString('en-US', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
  return noise > 0 ? `${text(value)} ±${text(noise)}` : text(value);
}

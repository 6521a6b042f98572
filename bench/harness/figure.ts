/** A measurement, and the half width of its 95% interval. */
export interface Figure {
  readonly value: number;
  readonly noise: number;
}

/** The median, with the interval that the ranks around it give. */
export function figureOf(samples: readonly number[]): Figure {
  const sorted = samples.toSorted((a, b) => a - b);
  const last = sorted.length - 1;
  const at = (rank: number): number => sorted[Math.min(Math.max(rank, 0), last)] ?? Number.NaN;
  const around = (reach: number): [number, number] => [
    at(Math.floor(last / 2 - reach)),
    at(Math.ceil(last / 2 + reach)),
  ];
  const [[below, above], [low, high]] = [around(0), around(0.98 * Math.sqrt(sorted.length))];
  return { value: (below + above) / 2, noise: (high - low) / 2 };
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

import { model } from '../../../generated/model';
import { violation } from '../finding';
import type { Attributes } from '../telemetry';
import type { Inspection } from './attributes';

export function countOf(attributes: Attributes, key: string): number | undefined {
  const value = attributes.get(key);
  return typeof value === 'number' ? value : undefined;
}

/** Token counts are not negative, and shares fit into their totals, one by one and together. */
export function checkUsage(attributes: Attributes, { dialect, faults }: Inspection): void {
  const tooLarge = new Set<string>();
  const exceed = (parts: readonly string[], sum: number, total: string): boolean => {
    const limit = countOf(attributes, total);
    if (limit === undefined || limit < 0 || sum <= limit) return false;
    const message = `${parts.join(' + ')} is more than ${total}, of which it is a share`;
    const particulars = { attribute: parts[0], detail: `${sum} of ${limit}` };
    faults.push(violation('token-subset', message, `Count these tokens in ${total} too.`, particulars));
    return true;
  };

  for (const [key, count] of attributes) {
    if (typeof count !== 'number') continue;
    const totals = dialect.attributes.get(key)?.within ?? [];
    if (count < 0 && (totals.length > 0 || model.usage.totals.includes(key))) {
      faults.push(
        violation('wrong-value', `${key} is negative`, 'Leave an unknown count out.', { attribute: key }),
      );
    }
    if (totals.some((total) => exceed([key], count, total))) tooLarge.add(key);
  }
  for (const { total, parts } of model.usage.disjoint) {
    if (!attributes.has(total)) continue;
    const present = parts.map((key) => dialect.spell(key)).filter((key) => attributes.has(key));
    if (present.length < 2 || present.some((key) => tooLarge.has(key))) continue;
    exceed(
      present,
      present.reduce((sum, key) => sum + (countOf(attributes, key) ?? 0), 0),
      total,
    );
  }
}

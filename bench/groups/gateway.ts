import { race } from '../harness/race';
import { compare } from '../harness/report';
import { assertSameTelemetry } from '../harness/same';
import { LARGE, type Size, SMALL, STREAM } from '../workloads/conversation';

const row = (title: string, size: Size) => async (): Promise<void> => {
  const { ours, byHand } = await race('gateway', {
    ours: { size, candidate: 'gateway' },
    byHand: { size, candidate: 'by-hand' },
  });
  assertSameTelemetry(byHand.emitted, ours.emitted);
  const what = `Gateway, with metrics: ${title}`;
  compare({ what, unit: 'µs', ours: ours.added, against: ['by hand', byHand.added], target: 1.25 });
};

export const gatewayRows = {
  small: row('small chat', SMALL),
  large: row('100 KB', LARGE),
  stream: row('1,000 chunks', STREAM),
};

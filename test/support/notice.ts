import { hasShared } from './shared';

export default function announceSkips() {
  if (!hasShared) {
    console.warn(
      'Notice: ../shared is absent, so the tests on upstream files and recorded traffic are skipped.',
    );
  }
}

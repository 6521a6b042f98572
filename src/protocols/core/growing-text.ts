const FRAGMENTS_PER_RUN = 16;

/**
 * Text that arrives in small fragments. They are joined a few at a time, while they are still in the processor's
 * cache: a thousand scattered ones are slow to join, and take several times the room of their characters.
 */
export class GrowingText {
  length = 0;
  private joined = '';
  private recent: string[] = [];

  add(fragment: string): void {
    this.length += fragment.length;
    if (this.recent.push(fragment) === FRAGMENTS_PER_RUN) this.joinRecent();
  }

  get value(): string {
    this.joinRecent();
    return this.joined;
  }

  private joinRecent(): void {
    this.joined += this.recent.join('');
    this.recent = [];
  }
}

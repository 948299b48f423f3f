/** Builds a stream's events, and keeps track of where the middle of the last part is. */
export class EventLog<Event extends object> {
  readonly content: Event[];
  midway: number;

  constructor(...opening: Event[]) {
    this.content = opening;
    this.midway = opening.length;
  }

  add(...events: Event[]): void {
    this.content.push(...events);
  }

  /** Adds the event that opens a part. A part that has no deltas is cut right after it. */
  begin(event: Event): void {
    this.midway = this.content.push(event);
  }

  /** Adds `text` as two deltas, split between characters. */
  deltas(text: string, delta: (piece: string) => Event): void {
    let middle = Math.floor(text.length / 2);
    if ((text.codePointAt(middle - 1) ?? 0) > 0xffff) middle -= 1;
    if (middle > 0) this.add(delta(text.slice(0, middle)));
    this.midway = this.content.length;
    if (text) this.add(delta(text.slice(middle)));
  }
}

/** A server-sent event, named after its `type` if it has one. */
export function serverSentEvent(event: object): string {
  return `${'type' in event ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`;
}

const MIN_PIECE_LENGTH = 256;
const MAX_PIECES = 8;

function piecesOf(text: string): string[] {
  const length = Math.max(MIN_PIECE_LENGTH, Math.ceil(text.length / MAX_PIECES));
  const pieces: string[] = [];
  for (let from = 0, to = length; from < text.length; from = to, to += length) {
    if ((text.codePointAt(to - 1) ?? 0) > 0xffff) to += 1;
    pieces.push(text.slice(from, to));
  }
  return pieces;
}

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

  /** Adds `text` as two deltas, or more if it is long, split between characters. */
  deltas(text: string, delta: (piece: string) => Event): void {
    let middle = Math.floor(text.length / 2);
    if ((text.codePointAt(middle - 1) ?? 0) > 0xffff) middle -= 1;
    // The judge assumes that a stream which breaks midway has sent some output.
    if (middle === 0) middle = [...text][0]?.length ?? 0;
    this.add(...piecesOf(text.slice(0, middle)).map(delta));
    this.midway = this.content.length;
    this.add(...piecesOf(text.slice(middle)).map(delta));
  }
}

/** A server-sent event, named after its `type` if it has one. */
export function serverSentEvent(event: object): string {
  return `${'type' in event ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`;
}

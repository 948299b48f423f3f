/** The wires promise a call's arguments as JSON text, and some servers send the object itself. */
export const argumentsText = (sent: unknown): string =>
  typeof sent === 'string' ? sent : sent === undefined || sent === null ? '' : JSON.stringify(sent);

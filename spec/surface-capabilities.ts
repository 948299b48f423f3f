/**
 * What the reference offers around the loop, by id. Only the project's tests can check these, and no fixture can,
 * so they are not in the catalogue and no runtime declares them over the protocol.
 */
export const surfaceCapabilities: ReadonlyMap<string, string> = new Map(
  Object.entries({
    'provider.presets': "A provider's name is enough to choose its wire, address and key variable.",
    'provider.named-credential': 'Uses the credential that the operator names, and keeps it out of records.',
    'provider.secrets-store': "Reads a key from the system's secrets store, and only when asked to.",
    'cli.tools': 'Lists what a run would be offered and what is withheld, with no model.',
    'cli.profiles': 'Takes settings from layered profiles, and records which shaped a run.',
    'cli.default-scope': 'With writing on, `.git` and `.harness` are denied unless a rule names them.',
    'cli.context-files': 'Adds named files to the instruction, and refuses to run without one of them.',
    'cli.json-events': 'Prints a run as one JSON event a line.',
    'bridge.tool-round-trip': "A client's own tool is called through the app-server bridge.",
    'bridge.method-inventory': 'The app-server bridge serves a stated set of methods, and refuses the rest.',
    'bridge.external-client': "Someone else's client works with a bridge.",
    'bridge.acp': 'An editor controls a run over the Agent Client Protocol.',
  }),
);

/** What `--quick` runs: one case for each kind of fault that real agents have shown, and none that waits for a hang. */
export const QUICK_SELECTION: readonly string[] = [
  'core/tool-round',
  'core/each-result-to-its-call',
  'core/cut-inside-a-string',
  'core/early-end-in-text',
  'cancel/during-approval',
  'follow-up/cancel-keeps-finished-rounds',
  'acp/stdio-server',
  'acp/provider-error',
  'acp/token-limit',
];

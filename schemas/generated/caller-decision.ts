// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * One line of stdin under `harness run --approve caller`. It answers an `approval-required` event.
 */
export interface CallerDecision {
  /**
   * The call that is waiting.
   */
  call_id: string;
  /**
   * Whether it runs.
   */
  decision: "allow" | "deny";
  /**
   * What the model is told of a denial.
   */
  reason?: string;
}

// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * The front matter of a pack's HARNESS.md.
 */
export interface PackSkillHeader {
  /**
   * The skill's name, usually the pack's id.
   */
  name?: string;
  /**
   * When an agent should read this skill.
   */
  description: string;
  /**
   * The licence of the pack.
   */
  license?: string;
  /**
   * Anything else that the author wants to record.
   */
  metadata?: {
    [k: string]: string;
  };
}

// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * Opens `NAME/SKILL.md`. Other keys are common there and are ignored.
 */
export interface SkillFrontMatter {
  /**
   * The folder's name if absent.
   */
  name?: string;
  /**
   * When to use the skill.
   */
  description: string;
  /**
   * If true the model is not offered the skill.
   */
  "disable-model-invocation"?: boolean;
}

/**
 * Opens `NAME.md`. An unknown key is refused, since it may have been meant to restrict the agent.
 */
export interface AgentFrontMatter {
  /**
   * The file's name if absent.
   */
  name?: string;
  /**
   * When to use the agent.
   */
  description: string;
  /**
   * The tools that it keeps, as a list or with commas between them. All if absent.
   */
  tools?: string | string[];
  /**
   * Another model. `inherit` is the same as none.
   */
  model?: string;
  /**
   * Another reasoning effort.
   */
  effort?: string;
  /**
   * Ignored.
   */
  color?: string;
}

/**
 * Opens `ID.md`.
 */
export interface MemoryFrontMatter {
  /**
   * What sort of thing it records.
   */
  kind: import("./run.js").MemoryKind;
  /**
   * In the instruction while the memory is active.
   */
  summary: string;
  /**
   * No memory has been reviewed.
   */
  trust?: "unreviewed";
  /**
   * `active` if absent.
   */
  status?: import("./run.js").MemoryStatus;
  /**
   * The id of the memory that it replaces.
   */
  supersedes?: string;
}

/**
 * `.claude-plugin/plugin.json`. Other keys are ignored.
 */
export interface PluginManifest {
  /**
   * Comes before the names of its skills and agents.
   */
  name: string;
}

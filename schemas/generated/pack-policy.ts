// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * A pack's policy.json: what is allowed.
 */
export interface PackPolicy {
  /**
   * Where an editor finds this schema.
   */
  $schema?: string;
  /**
   * The format's version, which is 1.
   */
  schema_version: 1;
  /**
   * A rule for each command of the surface.
   */
  commands?: {
    [k: string]: PackCommandRule;
  };
  /**
   * A rule for each trigger of the surface.
   */
  triggers?: {
    [k: string]: PackTriggerRule;
  };
}

/**
 * An audience: the principal alone, a space with others, or anyone.
 */
export type PackLand = "private" | "shared" | "public";

/**
 * What one command may do.
 */
export interface PackCommandRule {
  /**
   * read or write: the grant that it needs. A read sees the workspace read-only.
   */
  access: "read" | "write";
  /**
   * The widest audience that its result may reach: private, shared or public.
   */
  land: PackLand;
  /**
   * Whether a person must confirm each call.
   */
  confirm: boolean;
  /**
   * Lets an http read use a method other than GET or HEAD, as a search by POST does.
   */
  any_method?: boolean;
  /**
   * Marks a write that deletes or overwrites. A person is asked about each call, whatever `confirm` says, and is told that it is destructive.
   */
  destructive?: boolean;
}

/**
 * What one trigger may do.
 */
export interface PackTriggerRule {
  /**
   * A trigger only reads.
   */
  access?: "read";
  /**
   * The widest audience that its events may reach: private, shared or public.
   */
  land: PackLand;
  /**
   * Nobody is there to confirm a trigger.
   */
  confirm?: false;
}

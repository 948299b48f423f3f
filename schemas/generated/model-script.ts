// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * What the scripted model answers when it is served alone. It is the part of a loop fixture that concerns the model, and has that format's version.
 */
export interface ModelScript {
  /**
   * The version of the fixture format. 1 if absent.
   */
  version?: 1;
  /**
   * The dialect to play, and the contested rules to enforce.
   */
  server?: import("./loop-fixture.js").ScriptedServer;
  /**
   * The replies, in order.
   */
  model: import("./loop-fixture.js").ScriptedTurn[];
}

// Generated from the JSON Schemas by `npm run types`. Do not edit.
export type * from './conversation.js';

export interface Shapes {
  WireName: import('./conversation.js').WireName;
  Item: import('./conversation.js').Item;
  UserItem: import('./conversation.js').UserItem;
  TextItem: import('./conversation.js').TextItem;
  CallItem: import('./conversation.js').CallItem;
  ResultItem: import('./conversation.js').ResultItem;
  OpaqueItem: import('./conversation.js').OpaqueItem;
  Usage: import('./conversation.js').Usage;
}

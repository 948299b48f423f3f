import Sdk from 'openai';
import { isolatedClient, type Post } from './dialect.js';

// The class's name is the user agent.
class OpenAI extends Sdk {
  /** The SDK discards an error body that has no `error` field, and other servers send such bodies. */
  protected override makeStatusError(
    status: number,
    body: object,
    text: string | undefined,
    headers: Headers,
  ) {
    return super.makeStatusError(status, { error: body, ...body }, text, headers);
  }
}

export function postToOpenai<Event>(path: string, post: Post): Promise<AsyncIterable<Event>> {
  return isolatedClient(OpenAI, post, {}).post<AsyncIterable<Event>>(path, {
    body: post.json,
    stream: true,
    headers: {
      'content-type': 'application/json',
      authorization: post.credential ? `Bearer ${post.credential.secret}` : null,
    },
  });
}

import Sdk from 'openai';
import type { Post } from './dialect.js';
import { isolatedClient, streamingPost } from './sdk-client.js';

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

const client = isolatedClient((options) => new OpenAI(options));

export function postToOpenai<Event>(path: string, post: Post): Promise<AsyncIterable<Event>> {
  const authorization = post.credential ? `Bearer ${post.credential.secret}` : null;
  return client.post<AsyncIterable<Event>>(...streamingPost(path, post, { authorization }));
}

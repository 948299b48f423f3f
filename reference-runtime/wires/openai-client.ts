import OpenAI from 'openai';
import { isolatedClient, type Post } from './dialect.js';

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

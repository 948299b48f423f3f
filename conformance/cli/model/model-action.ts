import { startModel } from '../../standalone/index.js';
import { logLine, type ServingFlags, serveUntilStopped } from './serving.js';

const greeting = (url: string): string =>
  [
    `The scripted model is at ${url}. Stop it with Ctrl-C.`,
    `  For OpenAI's SDK:    OPENAI_BASE_URL=${url}/v1`,
    `  For Anthropic's SDK: ANTHROPIC_BASE_URL=${url}`,
    `  For Google's SDK:    GOOGLE_GEMINI_BASE_URL=${url}`,
    `  What it received:    ${url}/control/report`,
  ].join('\n');

export function modelAction(script: string | undefined, flags: ServingFlags): Promise<void> {
  const log = (line: string, isProblem: boolean): void => {
    if (isProblem || !flags.json) logLine(line);
  };
  return serveUntilStopped(startModel(script, { port: flags.port, log }), flags, greeting);
}

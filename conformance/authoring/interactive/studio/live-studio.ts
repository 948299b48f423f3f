// The studio's server. It keeps the last spec that loaded, so a broken save is an error above a working page.
import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { RequestListener } from 'node:http';
import { extname } from 'node:path';
import { formatDiagnostic } from '../../../../schemas/load/diagnostic.js';
import { pack, type Recording } from '../recordings/recording.js';
import { publishedRecordings } from '../recordings/store.js';
import { isClone, onEachSave } from '../source/clone.js';
import { diagnosticsOf, runJob } from '../source/job.js';
import { rebuild, savedSinceBuild } from '../source/rebuild.js';
import { bundlePage } from './bundle-page.js';
import { PAGE_FILES } from './page-files.js';
import type { StudioData, StudioStatus } from './studio-data.js';
import type { StudioInput, StudioMessage } from './studio-job.js';

export interface StudioOptions {
  /** Fixtures besides the suite's own. */
  readonly paths: readonly string[];
  /** The ids of the fixtures in `paths`. */
  readonly named: readonly string[];
  readonly opened: readonly Recording[];
  /** The id of the recording to show at the start. */
  readonly first?: string;
  log(line: string): void;
}

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
};
/** A request for any other host is DNS rebinding by another site. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

export class LiveStudio {
  readonly #changes = new EventEmitter().setMaxListeners(0);
  readonly #recordings = new Map(publishedRecordings().map((recording) => [recording.id, recording]));
  #status: StudioStatus = { revision: randomUUID(), errors: [], unplayed: 0 };
  #data: StudioData | undefined;
  #script = this.#builtScript();
  #unbuilt = isClone ? savedSinceBuild() : [];

  constructor(private readonly options: StudioOptions) {}

  /** Loads the spec, and in a clone goes on to follow its saves until the signal. */
  follow(signal: AbortSignal): Promise<void> {
    const onError = (error: unknown): void => {
      const errors = diagnosticsOf(error).map(formatDiagnostic);
      for (const line of errors) this.options.log(`error: ${line}`);
      this.#updateStatus({ errors, unplayed: 0 });
    };
    return isClone
      ? onEachSave(this.#load.bind(this), onError, signal)
      : this.#load([], signal).catch(onError);
  }

  readonly serve: RequestListener = ({ url = '/', headers }, response) => {
    const name = url.replace(/^\/|\?.*/g, '') || 'index.html';
    if (!OWN_HOST.test(headers.host ?? '')) return void response.writeHead(403).end('Use 127.0.0.1.');
    if (name === 'status') {
      const send = (): void => void response.write(`data: ${JSON.stringify(this.#status)}\n\n`);
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      response.on('close', () => this.#changes.off('change', send));
      this.#changes.on('change', send);
      return send();
    }
    if (!Object.hasOwn(PAGE_FILES, name)) return void response.writeHead(404).end('Not found.');
    const { named, opened, first } = this.options;
    const live = { revision: this.#status.revision, named, opened, first };
    response.writeHead(200, {
      'content-type': `${TYPES[extname(name)]}; charset=utf-8`,
      'cache-control': 'no-store',
      'cross-origin-resource-policy': 'same-origin',
    });
    const content = { data: this.#data, recordings: [...this.#recordings.values()], live };
    response.end(name === 'studio.js' ? this.#script : PAGE_FILES[name]?.(content));
  };

  #builtScript(): string | undefined {
    return PAGE_FILES['studio.js']?.({ data: undefined, recordings: [] });
  }

  #updateStatus(change: Partial<StudioStatus>): void {
    this.#status = { ...this.#status, ...change };
    this.#changes.emit('change');
  }

  async #load(files: readonly string[], signal: AbortSignal): Promise<void> {
    const saved = [...this.#unbuilt, ...files];
    if (isClone) {
      await rebuild(saved, this.options.log);
      await bundlePage();
    }
    const input: StudioInput = {
      paths: this.options.paths,
      recordings: pack([...this.#recordings.values()]),
    };
    await runJob(new URL('studio-job.js', import.meta.url), input, this.#receive.bind(this), signal);
    if (!signal.aborted) this.#unbuilt = [];
  }

  #receive(message: StudioMessage): void {
    if (message.kind === 'described') {
      this.#data = message.data;
      this.#script = this.#builtScript();
      this.#updateStatus({ revision: randomUUID(), errors: [], unplayed: 0 });
    } else if (message.kind === 'listed') {
      const ids = new Set(message.ids);
      for (const id of this.#recordings.keys()) if (!ids.has(id)) this.#recordings.delete(id);
      this.#updateStatus({ unplayed: message.unplayed, recordings: randomUUID() });
    } else {
      const { id } = message.recording;
      const unplayed = this.#status.unplayed - 1;
      this.#recordings.set(id, message.recording);
      this.#updateStatus({
        unplayed,
        ...((unplayed === 0 || id === this.options.first) && { recordings: randomUUID() }),
      });
    }
  }
}

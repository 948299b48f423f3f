// What the page's other scripts have left for it, and what a server tells it later.
import { useEffect, useState } from 'preact/hooks';
import { type PackedRecordings, type Recording, unpack } from '../../recordings/recording.js';
import type { PageContent } from '../page-files.js';
import type { StudioStatus } from '../studio-data.js';

declare const studio: Pick<PageContent, 'data' | 'live'>;
declare const studioRecordings: PackedRecordings;

export const { data, live } = studio;

export function useServer(): { status: StudioStatus | undefined; isLost: boolean; fixtures: Recording[] } {
  const [status, setStatus] = useState<StudioStatus>();
  const [isLost, setLost] = useState(false);
  const [fixtures, setFixtures] = useState(() => unpack(studioRecordings));
  useEffect(() => {
    if (!live) return;
    const source = new EventSource('status');
    source.onerror = () => setLost(true);
    source.onmessage = (message) => {
      const next: StudioStatus = JSON.parse(message.data);
      if (next.revision !== live?.revision) return location.reload();
      setLost(false);
      setStatus(next);
    };
  }, []);
  useEffect(() => {
    if (!status?.recordings) return;
    const script = Object.assign(document.createElement('script'), {
      src: `recordings.js?${status.recordings}`,
      async: false,
    });
    script.onload = () => setFixtures(unpack(studioRecordings));
    document.head.append(script);
  }, [status?.recordings]);
  return { status, isLost, fixtures };
}

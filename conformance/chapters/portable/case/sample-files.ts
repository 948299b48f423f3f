// The bytes of a fixture's images and documents. Each has random content, so no runtime can know it beforehand.
import { randomBytes } from 'node:crypto';
import { crc32, deflateSync } from 'node:zlib';

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function pngChunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

/** Grey stripes. Every row is the same, so a large image is still a small file. */
export function samplePng(width: number, height: number): Buffer {
  const row = Buffer.concat([Buffer.of(0), randomBytes(width)]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    pngChunk('IHDR', Buffer.concat([uint32(width), uint32(height), Buffer.of(8, 0, 0, 0, 0)])),
    pngChunk('IDAT', deflateSync(Buffer.alloc(row.length * height, row))),
    pngChunk('IEND', Buffer.alloc(0)),
  ]);
}

/** One empty page. */
export function samplePdf(): Buffer {
  const objects = [
    '/Type/Catalog/Pages 2 0 R',
    '/Type/Pages/Kids[3 0 R]/Count 1',
    '/Type/Page/Parent 2 0 R/MediaBox[0 0 72 72]',
  ];
  let text = `%PDF-1.4\n%${randomBytes(48).toString('hex')}\n`;
  let table = 'xref\n0 4\n0000000000 65535 f \n';
  for (const [index, object] of objects.entries()) {
    table += `${String(text.length).padStart(10, '0')} 00000 n \n`;
    text += `${index + 1} 0 obj\n<<${object}>>\nendobj\n`;
  }
  return Buffer.from(`${text}${table}trailer\n<</Size 4/Root 1 0 R>>\nstartxref\n${text.length}\n%%EOF\n`);
}

export const damagedImage = (): Buffer => Buffer.concat([Buffer.from('\0damaged\0'), randomBytes(200)]);

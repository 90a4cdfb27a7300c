import { concat } from '../../support/bytes.js';
import type { Encoders } from '../format.js';

/** Any text as a PDF string that can hold no syntax: UTF-16 in hex. */
export function pdfText(text: string): string {
  return `<feff${utf16Hex(text)}>`;
}

export function utf16Hex(text: string): string {
  return text.replace(/[\s\S]/g, (unit) => unit.charCodeAt(0).toString(16).padStart(4, '0'));
}

export const short = (value: number): number => Math.round(1000 * value) / 1000;

/** The numbered objects of a PDF. Each method gives the next bytes of the file, which must be written in that order. */
export class PdfObjects {
  /** Where each object begins; object 0 is the head of the free list. */
  private readonly offsets = [0];
  private written = 0;

  constructor(private readonly deflate: Encoders['deflate']) {}

  /** A reference to an object that is still to be written. */
  reserve(): string {
    return `${this.offsets.push(0) - 1} 0 R`;
  }

  header(): Uint8Array {
    return this.bytes('%PDF-1.6\n%\xe2\xe3\xcf\xd3\n');
  }

  object(reference: string, ...body: (string | Uint8Array)[]): Uint8Array {
    const number = Number.parseInt(reference, 10);
    this.offsets[number] = this.written;
    return this.bytes(`${number} 0 obj\n`, ...body, '\nendobj\n');
  }

  stream(reference: string, content: string | Uint8Array, entries = ''): Uint8Array {
    const packed = this.deflate(typeof content === 'string' ? new TextEncoder().encode(content) : content, 3);
    return this.object(
      reference,
      `<< /Length ${packed.length} /Filter /FlateDecode ${entries} >>\nstream\n`,
      packed,
      '\nendstream',
    );
  }

  trailer(root: string, info: string): Uint8Array {
    const { length } = this.offsets;
    const rows = this.offsets.map(
      (offset, number) => `${String(offset).padStart(10, '0')} ${number ? '00000 n' : '65535 f'} \n`,
    );
    return this.bytes(
      `xref\n0 ${length}\n${rows.join('')}trailer\n<< /Size ${length} /Root ${root} /Info ${info} >>\nstartxref\n${this.written}\n%%EOF\n`,
    );
  }

  private bytes(...parts: (string | Uint8Array)[]): Uint8Array {
    const bytes = concat(...parts);
    this.written += bytes.length;
    return bytes;
  }
}

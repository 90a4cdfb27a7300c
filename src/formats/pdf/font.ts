import type { Font, Glyph, Subset } from 'fontkit';
import { bigEndian, concat } from '../../support/bytes.js';
import { type PdfObjects, short, utf16Hex } from './objects.js';

const hex = (code: number): string => code.toString(16).padStart(4, '0');
/** The format's limit on one list of characters. */
const CHARACTERS_PER_LIST = 100;

/** A TrueType font within a PDF, cut down to the glyphs that were used. Lengths are in thousandths of its size. */
export class PdfFont {
  private readonly subset: Subset;
  private readonly scale: number;
  /** The glyphs used, by their numbers in the subset. */
  private readonly used = new Map<number, Pick<Glyph, 'advanceWidth' | 'codePoints'>>();
  /** For unseen text: the number of each character. */
  private readonly numbers = new Map<string, number>();

  /** Unshaped, a letter is a glyph: shaping thousands of labels is slow, and turns the cell x12 into a multiplication.
   * Unseen text is only for searching, so any character has a number, and all stand for one glyph. */
  constructor(
    private readonly font: Font,
    private readonly setting: 'plain' | 'shaped' | 'unseen',
    readonly reference: string,
  ) {
    this.subset = this.font.createSubset();
    this.scale = 1000 / this.font.unitsPerEm;
  }

  /** The operator that shows a text, and its width. */
  set(text: string): { operator: string; width: number } {
    const { font, scale } = this;
    if (this.setting === 'unseen') return this.setUnseen(text);
    const run = this.setting === 'shaped' ? font.layout(text) : undefined;
    const glyphs = run?.glyphs ?? Array.from(text, (letter) => font.glyphForCodePoint(letter.codePointAt(0) as number));
    let shown = '';
    let width = 0;
    glyphs.forEach((glyph, i) => {
      const code = Number(this.subset.includeGlyph(glyph));
      const { xAdvance = glyph.advanceWidth, xOffset = 0, yOffset = 0 } = run?.positions[i] ?? {};
      const [before, after] = [-xOffset, glyph.advanceWidth + xOffset - xAdvance].map((shift) =>
        shift ? `>${short(scale * shift)}<` : '',
      );
      const placed = before + hex(code) + after;
      this.used.set(code, glyph);
      shown += yOffset ? `>] TJ ${short(yOffset / font.unitsPerEm)} Ts [<${placed}>] TJ 0 Ts [<` : placed;
      width += scale * xAdvance;
    });
    return { operator: `[<${shown}>] TJ`, width };
  }

  private setUnseen(text: string): { operator: string; width: number } {
    const advanceWidth = this.font.unitsPerEm / 2;
    const codes = Array.from(text, (letter) => {
      const code = this.numbers.get(letter) ?? this.numbers.size + 1;
      this.numbers.set(letter, code);
      this.used.set(code, { advanceWidth, codePoints: [letter.codePointAt(0) as number] });
      return hex(code);
    });
    return { operator: `<${codes.join('')}> Tj`, width: this.scale * advanceWidth * codes.length };
  }

  *objects(pdf: PdfObjects, tag: string): Generator<Uint8Array> {
    const { font, scale } = this;
    const [file, descriptor, glyphs, characters] = [0, 1, 2, 3].map(() => pdf.reserve());
    const name = `/${tag}+${font.postscriptName}`;
    const standIn =
      this.setting === 'unseen' ? Number(this.subset.includeGlyph(font.glyphForCodePoint(0x6e))) : undefined;
    const map = standIn === undefined ? '/Identity' : pdf.reserve();
    if (standIn !== undefined) yield pdf.stream(map, concat(bigEndian(2, 0, ...Array(this.used.size).fill(standIn))));
    const program = this.subset.encode();
    const { minX, minY, maxX, maxY } = font.bbox;
    const [ascent, descent, capHeight, ...box] = [
      font.ascent,
      font.descent,
      font.capHeight,
      minX,
      minY,
      maxX,
      maxY,
    ].map((length) => short(scale * length));
    const widths = [...this.used].map(([code, glyph]) => `${code} [${short(scale * glyph.advanceWidth)}]`);
    yield pdf.stream(file, program, `/Length1 ${program.length}`);
    yield pdf.object(
      descriptor,
      `<< /Type /FontDescriptor /FontName ${name} /Flags 4 /FontBBox [${box.join(' ')}] /ItalicAngle 0 /StemV 0`,
      ` /Ascent ${ascent} /Descent ${descent} /CapHeight ${capHeight} /FontFile2 ${file} >>`,
    );
    yield pdf.object(
      glyphs,
      `<< /Type /Font /Subtype /CIDFontType2 /BaseFont ${name} /FontDescriptor ${descriptor} /CIDToGIDMap ${map}`,
      ` /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> /W [${widths.join(' ')}] >>`,
    );
    yield pdf.stream(characters, this.characterMap());
    yield pdf.object(
      this.reference,
      `<< /Type /Font /Subtype /Type0 /BaseFont ${name} /Encoding /Identity-H /DescendantFonts [${glyphs}] /ToUnicode ${characters} >>`,
    );
  }

  /** Lets a reader search and copy the text. */
  private characterMap(): string {
    const pairs = [...this.used].map(
      ([code, { codePoints }]) => `<${hex(code)}> <${utf16Hex(String.fromCodePoint(...codePoints))}>`,
    );
    const lists = Array.from({ length: Math.ceil(pairs.length / CHARACTERS_PER_LIST) }, (_, list) => {
      const some = pairs.slice(list * CHARACTERS_PER_LIST, (list + 1) * CHARACTERS_PER_LIST);
      return `${some.length} beginbfchar\n${some.join('\n')}\nendbfchar`;
    });
    return [
      '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
      '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def /CMapName /Adobe-Identity-UCS def /CMapType 2 def',
      '1 begincodespacerange <0000> <ffff> endcodespacerange',
      ...lists,
      'endcmap CMapName currentdict /CMap defineresource pop end end',
    ].join('\n');
  }
}

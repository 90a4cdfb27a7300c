import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readList } from '../../src/make/edition/list.ts';
import { fileOfBytes } from '../../src/support/input-file.ts';
import { worded } from '../../src/support/messages.ts';
import { workspace } from '../support/command.js';

async function read(content, options = {}, name = 'list.csv') {
  const file = fileOfBytes(name, typeof content === 'string' ? strToU8(content) : content);
  const { rows, messages } = await readList(file, { source: '6x6', options }, false, () => undefined);
  return {
    captions: rows.map(({ request }) => (request.options ? request.options.caption : worded(request))),
    told: messages.map((each) => worded(each)).join('\n'),
  };
}

const SHOPIFY = 'Name,Lineitem quantity,Lineitem name,Notes\n#1001,1,Heart,Ann & Bo\n#1001,2,Star,\n#1002,1,Heart,Cy';

test.each([
  ['Ann\nBob\nBoard\nGuest\nheart', undefined, ['Ann', 'Bob', 'Board', 'Guest', 'heart'], /^$/],
  ['Guest\nAnn\nBob', undefined, ['Ann', 'Bob'], /Took "Guest" for the heading/],
  ['Our wedding\n\nGuest\nAnn', undefined, ['Ann'], /row 1, "Our wedding", for a title/],
  ['Guests;;\nWho;Seat;Meal\nAnn;1;fish', '{Who}, {seat}', ['Ann, 1'], /"Meal".*not used/],
  ['First name,Last name\nAnn,Lee\nBo,', undefined, ['Ann Lee', 'Bo'], /^$/],
  ['First name,Last name\nAnn,Lee', 'Dear {First Name}', ['Dear Ann'], /^$/],
  [
    'Name,Qty\nAnn,2\nBo,0\nCy,\nDi,two',
    undefined,
    ['Ann', 'Ann', 'Cy', 'Its quantity must be a whole number, not "two".'],
    /Row 3, "Bo", has a quantity of 0/,
  ],
  ['Order,Name,Start\n7,Ann,May', '{name} {order} {start}', ['Ann 7 May'], /^$/],
  [SHOPIFY, '{Notes}', ['Ann & Bo', 'Ann & Bo', 'Ann & Bo', 'Cy'], /order numbers/],
  [SHOPIFY, '{Name}', ['#1001', '#1001', '#1001', '#1002'], /not used/],
  [
    'Buyer,Quantity,Variations\nx,1,"Size:A4,Personalization:Time: 4, at Mo&#39;s"',
    '{Personalization} ({Size})',
    ["Time: 4, at Mo's (A4)"],
    /Buyer/,
  ],
])('the list %j with the caption %j', async (list, caption, captions, told) => {
  const result = await read(list, { caption });
  expect(result.captions).toEqual(captions);
  expect(result.told).toMatch(told);
});

test.each([
  ['Ann\nBo', '{name} {date}', /fills \{date\}/],
  ['Name,Date\nAnn,', '{date}', /fills \{date\}/],
  ['Name,Seat,seat\nAnn,1,2', undefined, /two columns.*"seat"/],
  ['Name,Quantity\nAnn,999999999', undefined, /from 1 to 10,000/],
])('the list %j with the caption %j is refused', (list, caption, problem) =>
  expect(read(list, { caption })).rejects.toThrow(problem),
);

test('a workbook shows dates and numbers as its sheet does', async () => {
  const text = (place, value) => `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const parts = {
    'xl/workbook.xml':
      '<workbook><sheets><sheet name="Old" state="hidden" r:id="a"/><sheet name="Guests" r:id="b"/><sheet name="Costs" r:id="c"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': '<Relationships><Relationship Id="b" Target="worksheets/two.xml"/></Relationships>',
    'xl/sharedStrings.xml': '<sst><si><r><t>Zoë </t></r><r><t>&amp; Bo</t></r></si></sst>',
    'xl/styles.xml':
      '<s><numFmts><numFmt numFmtId="164" formatCode="d mmmm yyyy"/><numFmt numFmtId="165" formatCode="000"/></numFmts><cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></s>',
    'xl/worksheets/two.xml': `<w><row r="2">${text('A2', 'Name')}${text('C2', 'Day')}${text('D2', 'Seat')}</row><row r="3"><c r="A3" t="s"><v>0</v></c><c r="C3" s="1"><v>46187</v></c><c r="D3" s="2"><v>7</v></c></row></w>`,
  };
  const book = zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
  const { captions, told } = await read(book, { caption: '{Name}, {Day}, {Seat}' }, 'list.xlsx');
  expect([captions, /not "Costs"/.test(told)]).toEqual([['Zoë & Bo, 14 June 2026, 007'], true]);
  await expect(read(book.subarray(0, 300), {}, 'list.xlsx')).rejects.toThrow(/not an Excel workbook/);
});

test('a seller can match each print to its order, and an emoji costs no print', () => {
  const { run, write, read: readFile } = workspace();
  write('orders.csv', 'Order ID,Id,Words\n0042,=1+1,Posy 👩🏽‍🌾 ♥\n');
  const { status, stdout, stderr } = run(
    'edition 6x6 --list orders.csv --format svg -o out --json --caption {Words} --name',
    '{Order ID}',
  );
  expect([status, stderr]).toEqual([0, expect.stringMatching(/Left out the emoji/)]);
  const [file] = JSON.parse(stdout).prints[0].files;
  expect(file).toMatch(/01-0042-/);
  expect(readFile(file, 'utf8')).toContain('>Posy ♥<');
  expect(readFile('out/edition.csv', 'utf8')).toMatch(/problem,Order ID,list Id,Words\r\n1,.*,0042,'=1\+1,Posy/);
});

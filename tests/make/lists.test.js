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

const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
const number = (value, style) => `<c s="${style}"><v>${value}</v></c>`;
const FORMATS = ['d mmmm yyyy', '000', 'dd.mm.yyyy', '[$-407]d. mmmm yyyy', '£#,##0.00'];

/** A workbook whose second sheet has these rows. Style n has the nth of the formats. */
function workbookOf(rows) {
  const TYPES = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const links = (...targets) =>
    `<Relationships>${targets.map(([type, target], at) => `<Relationship Id="r${at}" Type="${TYPES}/${type}" Target="${target}"/>`).join('')}</Relationships>`;
  const sheets = ['Old', 'Guests', 'Costs'];
  const parts = {
    '_rels/.rels': links(['officeDocument', 'xl/workbook.xml']),
    'xl/workbook.xml': `<workbook><sheets>${sheets.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"${at ? '' : ' state="hidden"'}/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links(...sheets.map((name) => ['worksheet', `worksheets/${name}.xml`]), [
      'styles',
      'styles.xml',
    ]),
    'xl/styles.xml': `<styleSheet><numFmts>${FORMATS.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${code}"/>`).join('')}</numFmts><cellXfs><xf/>${FORMATS.map((_, at) => `<xf numFmtId="${164 + at}"/>`).join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      sheets.map((name) => [
        `xl/worksheets/${name}.xml`,
        `<worksheet><sheetData>${name === 'Guests' ? rows : ''}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
const row = (at, cells, attributes = '') => `<row r="${at}"${attributes}>${cells}</row>`;

test('a workbook is read as its first visible sheet shows it', async () => {
  const values = [
    number(46187, 1),
    number(7, 2),
    number(46187, 3),
    number(46187, 4),
    number(1234.5, 5),
    '<c t="d" s="1"><v>2026-06-14T00:00:00Z</v></c>',
  ];
  const empty = Array.from({ length: 5000 }, (_, at) => row(at + 20, '<c s="1"/>')).join('');
  const book = workbookOf(
    row(2, text('Name') + text('Value')) +
      values.map((cell, at) => row(at + 3, text('Zo_x00EB_ &amp; Bo') + cell)).join('') +
      empty,
  );
  const { captions, told } = await read(book, { caption: '{Name}: {Value}' }, 'list.xlsx');
  expect(captions).toEqual(
    ['14 June 2026', '007', '14.06.2026', '14. Juni 2026', '£1,234.50', '14 June 2026'].map(
      (value) => `Zoë & Bo: ${value}`,
    ),
  );
  expect(told).toMatch(/not "Costs"/);
  await expect(read(book.subarray(0, 300), {}, 'list.xlsx')).rejects.toThrow(/not an Excel workbook/);
});

test('hidden rows and failed formulas are never printed, and each is told', async () => {
  const rows = [
    row(1, text('Name') + text('Cost')),
    row(2, `${text('Ann')}<c t="e"><v>#REF!</v></c>`),
    row(3, text('Bo'), ' hidden="1"'),
    row(4, text('Cy'), ' hidden="true"'),
    row(5, text('Di'), ' hidden="false"'),
    row(6, '<c t="e"><f>NA()</f><v>#N/A</v></c>'),
    row(7, '<c><f>A2</f><v/></c>'),
  ];
  const { captions, told } = await read(workbookOf(rows.join('')), {}, 'list.xlsx');
  expect(captions).toEqual([
    'Ann',
    'Di',
    expect.stringMatching(/error #N\/A/),
    expect.stringMatching(/never calculated/),
  ]);
  expect(told).toMatch(/2 rows .* hides/);
});

test.each([
  ['Name\nAnn\n#WERT!\n#YOLO!', undefined, ['Ann', 'It shows the error #WERT!. Mend its formula.', '#YOLO!'], /^$/],
  [
    'Order ID,Variations\n1,Personalization:Ann\n2,Personalization:Not requested on this item.',
    '{Personalization}',
    ['Ann', ''],
    /Order ID/,
  ],
  [
    'Name,Financial Status,Lineitem quantity,Notes,Cancelled at\n#1,paid,1,Ann,\n#2,paid,1,Bo,2026-01-05\n#2,,1,,\n#3,voided,1,Cy,',
    '{Notes}',
    ['Ann'],
    /Row 3.*cancelled.*\n.*Row 4.*cancelled.*\n.*Row 5.*voided/,
  ],
  ['Order Status,Name\nwc-completed,Ann\nwc-refunded,Bo', undefined, ['Ann'], /refunded/],
  [SHOPIFY, '{Notes}', ['Ann & Bo', 'Ann & Bo', 'Ann & Bo', 'Cy'], /2 for "Heart", 2 for "Star"/],
])("a shop's export prints only what was ordered: %#", async (list, caption, wanted, notice) => {
  const { captions, told } = await read(list, { caption });
  expect([captions, told]).toEqual([wanted, expect.stringMatching(notice)]);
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

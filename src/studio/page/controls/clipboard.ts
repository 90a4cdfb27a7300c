/** Copies a text that is still to come, and says whether that worked. Safari allows it only if it begins within the click. */
export async function copied(text: Promise<string>): Promise<boolean> {
  const content = text.then((whole) => new Blob([whole], { type: 'text/plain' }));
  const written = navigator.clipboard?.write([new ClipboardItem({ 'text/plain': content })]).then(
    () => true,
    () => false,
  );
  await content;
  return (await written) ?? false;
}

/** A key's name, with letters in lower case. Where an input method or a layout gives no Latin letter, its place does. */
export function keyName(event: KeyboardEvent): string {
  if (/^[a-z]$/i.test(event.key)) return event.key.toLowerCase();
  const latin = event.key.length === 1 && event.key < "\u0080";
  return event.code.startsWith("Key") && !latin ? event.code.slice(3).toLowerCase() : event.key;
}

/** An address may give each of these several times. Its values then share one text, with a line for each. */
const REPEATABLE = ["wall", "empty", "same"];

export function readQuery(query: string): Record<string, string> {
  const given = new URLSearchParams(query);
  const whole = (name: string, last: string) => (REPEATABLE.includes(name) ? given.getAll(name).join("\n") : last);
  return Object.fromEntries([...given].map(([name, value]) => [name, whole(name, value)]));
}

/** Names and values as an address has them, without the names that have no value. */
export function queryEntries(params: object): [string, string][] {
  return Object.entries(params).flatMap(([name, value]) => {
    if (value == null) return [];
    const values = REPEATABLE.includes(name) ? String(value).split("\n") : [String(value)];
    return values.map((one): [string, string] => [name, one]);
  });
}

export function writeQuery(params: object): string {
  return new URLSearchParams(queryEntries(params)).toString();
}

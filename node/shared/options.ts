/** Refuses anything but an object of those keys, so that a misspelt option is never ignored. */
export function checkOptions(options: object, what: string, keys: readonly string[]): void {
  if (typeof options !== 'object' || options === null) {
    throw new TypeError(`${what} must be an object with some of: ${keys.join(', ')}`);
  }
  for (const key of Object.keys(options)) {
    if (!keys.includes(key))
      throw new TypeError(`${what} has no '${key}'; choose from ${keys.join(', ')}`);
  }
}

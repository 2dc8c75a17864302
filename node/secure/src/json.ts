// Inputs, choices and outcomes, to and from the text that the journal keeps.

/** Describes a value that JSON would turn into something else. It does not look inside. */
function misfit(value: unknown, inArray: boolean): string | undefined {
  switch (typeof value) {
    case 'number':
      return Number.isFinite(value) ? undefined : String(value);
    case 'undefined':
      return inArray ? 'undefined in an array' : undefined;
    case 'object': {
      const kind = Object.prototype.toString.call(value).slice('[object '.length, -1);
      return kind === 'Object' || kind === 'Array' || kind === 'Null' ? undefined : `a ${kind}`;
    }
    case 'string':
    case 'boolean':
      return undefined;
    default:
      return `a ${typeof value}`;
  }
}

/** JSON, or nothing for undefined. Throws a TypeError for a value that JSON would alter. */
export function encode(value: unknown, what: string): string {
  function keep(this: Record<string, unknown>, key: string, part: unknown): unknown {
    const found =
      part === null && this[key] instanceof Date
        ? 'an invalid Date'
        : misfit(part, Array.isArray(this));
    if (found === undefined) return part;
    throw new TypeError(`${what} holds ${found}, which JSON cannot record`);
  }
  // A replacer is slow, and most values need none.
  return JSON.stringify(value, isPlain(value, 0) ? undefined : keep) ?? '';
}

/** True only for a value that is surely fit for JSON. A circular one ends at the limit of depth. */
function isPlain(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return misfit(value, depth > 0) === undefined;
  if (depth > 32) return false;
  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) return false;
  for (const part of Array.isArray(value) ? value : Object.values(value)) {
    if (!isPlain(part, depth + 1)) return false;
  }
  return true;
}

/** Text that is not JSON, which a C++ game may have recorded, stays text. */
export function decode(text: string | undefined): unknown {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    return text;
  }
}

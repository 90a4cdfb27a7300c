/** Remembers its last result, for as long as it is given the very same things. */
export function memoizeLast<Given extends unknown[], Result>(
  work: (...given: Given) => Result,
): (...given: Given) => Result {
  let last: { given: Given; result: Result } | undefined;
  return (...given) => {
    if (!last?.given.every((each, index) => each === given[index])) last = { given, result: work(...given) };
    return last.result;
  };
}

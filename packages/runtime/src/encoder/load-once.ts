/** Callers that ask for a key at the same time share one load. A load that fails is forgotten, and so tried again. */
export function loadOnce<Value>(
  loads: Map<string, Promise<Value>>,
  key: string,
  load: () => Promise<Value>,
): Promise<Value> {
  const known = loads.get(key);
  if (known) return known;
  const loading = load();
  loads.set(key, loading);
  loading.catch(() => loads.delete(key));
  return loading;
}

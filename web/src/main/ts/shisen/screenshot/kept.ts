/** The latest screenshot. It is too large for local storage, so IndexedDB keeps it. */
interface Kept {
  id: string;
  type: string;
  /** Safari's private windows cannot store a Blob. */
  bytes: ArrayBuffer;
}

const STORE = "screenshot";
const KEY = "latest";

/** Serves this tab even where storage is blocked or full. */
let inMemory: { id: string; file: Blob } | undefined;

function inStore<Result>(act: (store: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("tsume-screenshot");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, "readwrite");
      const request = act(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  });
}

/** Replaces the last one, and gives the new one's id. `lasting` is whether it will outlast this tab. */
export async function keep(file: Blob): Promise<{ id: string; lasting: boolean }> {
  const id = Date.now().toString(36);
  inMemory = { id, file };
  const kept: Kept = { id, type: file.type, bytes: await file.arrayBuffer() };
  const lasting = await inStore((store) => store.put(kept, KEY)).then(Boolean, () => false);
  return { id, lasting };
}

export async function fetchKept(id: string): Promise<Blob | undefined> {
  if (inMemory?.id === id) return inMemory.file;
  const kept = await inStore<Kept | undefined>((store) => store.get(KEY)).catch(() => undefined);
  return kept?.id === id ? new Blob([kept.bytes], { type: kept.type }) : undefined;
}

export async function forget(): Promise<void> {
  inMemory = undefined;
  await inStore((store) => store.clear()).catch(() => undefined);
}

/** The CircuitPython file that was chosen, which a browser's own picker forgets at a reload. */

/**
 * Where IndexedDB is refused, it resolves to nothing.
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<{ name: string, bytes: ArrayBuffer } | void>}
 */
function transact(ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("pocket-rainbow form");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("files", "readwrite");
      const request = ask(transaction.objectStore("files"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => {});
}

/** @param {File | undefined} file */
export async function keep(file) {
  const kept = file && { name: file.name, bytes: await file.arrayBuffer() };
  await transact((store) => store.put(kept, "circuitpython"));
}

/** As an input's `files`. */
export async function recall() {
  const [kept, list] = [await transact((store) => store.get("circuitpython")), new DataTransfer()];
  if (kept) list.items.add(new File([kept.bytes], kept.name));
  return list.files;
}

/** One store of IndexedDB, for what is too large for the browser's plain storage. */

/**
 * Rejects where IndexedDB is refused or full. No other tab can come between the steps of `ask`.
 * @param {string} name
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<any>}
 */
export function transact(name, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(`pocket-rainbow ${name}`);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("files", "readwrite");
      const request = ask(transaction.objectStore("files"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  });
}

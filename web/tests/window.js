// As much of a browser's window as the store needs. Import it before the store.

const events = new EventTarget();

/** Its `room` is how many characters of text it holds. */
class Storage {
  #room = Infinity;

  set room(room) {
    this.#room = room;
  }

  getItem(name) {
    return this[name] ?? null;
  }

  setItem(name, text) {
    if (Object.values({ ...this, [name]: text }).join("").length > this.#room) throw new Error("It is full.");
    this[name] = text;
  }

  removeItem(name) {
    delete this[name];
  }
}

for (const [name, value] of Object.entries({
  location: { href: "https://example.org/pysky/" },
  navigator: { userAgent: "", language: "en-GB" },
  localStorage: new Storage(),
  addEventListener: events.addEventListener.bind(events),
})) {
  Object.defineProperty(globalThis, name, { value });
}

export const nameOf = (key) => `pysky@3 /pysky/ ${key}`;

export function storeInAnotherTab(key, text) {
  if (text === null) localStorage.removeItem(nameOf(key));
  else localStorage.setItem(nameOf(key), text);
  events.dispatchEvent(Object.assign(new Event("storage"), { key: nameOf(key) }));
}

// The printed text and pictures of the cards in view, where the site's owner has loaded them.
const NAMES_AT_ONCE = 40;

export class Printed {
  // With no address the site has none, and nothing is asked.
  constructor(address) {
    this.address = address;
    this.known = new Map();
  }

  get = (name) => this.known.get(name);

  // They are asked for ahead of a tap, so that a close-up never changes its size under a finger.
  learn(names) {
    const unknown = this.address ? [...new Set(names)].filter((name) => name && !this.known.has(name)) : [];
    for (const name of unknown) this.known.set(name, undefined);
    while (unknown.length) this.ask(unknown.splice(0, NAMES_AT_ONCE));
  }

  async ask(names) {
    const url = new URL(this.address, location.href);
    for (const name of names) url.searchParams.append("name", name);
    try {
      for (const [name, printed] of Object.entries(await (await fetch(url)).json())) this.known.set(name, printed);
    } catch {
      for (const name of names) this.known.delete(name);
    }
  }
}

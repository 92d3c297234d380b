// Stands in for Web Serial. `usb(text)` is the test's, and leads to a simulated device.
{
  globalThis.portsChosen = 0;
  const port = {
    readable: null,
    writable: null,
    async open() {
      let incoming;
      this.readable = new ReadableStream({ start: (controller) => void (incoming = controller) });
      this.writable = new WritableStream({
        async write(bytes) {
          const { text, pulled } = await globalThis.usb(new TextDecoder().decode(bytes));
          const answer = new TextEncoder().encode(text);
          for (let at = 0; at < answer.length; at += 256) incoming.enqueue(answer.slice(at, at + 256));
          if (pulled) setTimeout(() => incoming.error(new DOMException("The device has been lost.", "NetworkError")), 50);
        },
      });
    },
    async close() {
      if (this.readable.locked || this.writable.locked) throw new Error("a stream is still locked");
      this.readable = this.writable = null;
    },
  };
  const serial = {
    getPorts: async () => [],
    async requestPort() {
      globalThis.portsChosen++;
      return port;
    },
  };
  Object.defineProperty(navigator, "serial", { value: serial });
}

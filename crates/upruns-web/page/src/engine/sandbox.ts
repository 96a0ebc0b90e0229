// A worker that can reach neither the network nor the page's storage.
//
// A worker that is loaded from a server takes its policy from that server's headers, which a plain
// server does not send. One that is made from a blob takes the policy and the origin of its maker.
// So a hidden frame makes it, which has an origin of its own and a policy that allows no request.

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

/** The frame gets the worker's script, a port for the worker, and a port on which to report. */
const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  addEventListener("message", ({ source, data, ports: [toWorker, failures] }) => {
    if (source !== parent) return;
    const script = new Blob([data], { type: "text/javascript" });
    window.worker = new Worker(URL.createObjectURL(script));
    worker.onerror = () => failures.postMessage(null);
    worker.postMessage(null, [toWorker]);
  });
  addEventListener("pagehide", () => window.worker?.terminate());
</script>`;

export class Sandbox {
  /** Leads to the worker. A program can steer the worker, so what comes back is never trusted. */
  readonly port: MessagePort;
  /** Settles if the worker's script throws. */
  readonly failure: Promise<unknown>;
  private readonly frame = document.createElement("iframe");
  private readonly failures = new MessageChannel();

  constructor(script: string) {
    const { frame, failures } = this;
    const messages = new MessageChannel();
    this.port = messages.port1;
    this.port.start();
    this.failure = new Promise((resolve) => (failures.port1.onmessage = resolve));

    frame.hidden = true;
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = FRAME;
    const send = () =>
      frame.contentWindow?.postMessage(script, "*", [messages.port2, failures.port2]);
    frame.addEventListener("load", send, { once: true });
    document.body.append(frame);
  }

  /** Ends the worker, whatever it is doing. */
  close(): void {
    this.port.close();
    this.frame.remove();
  }
}

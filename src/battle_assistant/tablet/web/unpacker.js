// Unpacks the bundles for worker.js, on another core while that starts Python. The page makes both,
// as a worker's own workers are a late addition to Safari.
import { decompress } from "./runtime/fzstd.js";

function unpack({ data: packed, ports: [asker] }) {
  try {
    const bundle = decompress(new Uint8Array(packed));
    asker.postMessage({ bundle }, [bundle.buffer]);
  } catch (error) {
    asker.postMessage({ error: String(error) });
  }
}

onmessage = ({ ports: [port] }) => (port.onmessage = unpack);
